#include <stdio.h>
int seen[601];
int main(void) {
    int n, w, x;
    scanf("%d %d", &n, &w);
    for (int p = 1; p <= n; p++) {
        scanf("%d", &x);
        seen[x]++;
        int k = p * w / 100 < 1 ? 1 : p * w / 100, s = 601;
        while (k > 0) k -= seen[--s];
        printf("%d ", s);
    }
    return 0;
}

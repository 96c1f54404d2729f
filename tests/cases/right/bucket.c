#include <stdio.h>
int main(void) {
    int tong[601] = {0};
    int n, w, i, j, x, k, total;
    scanf("%d %d", &n, &w);
    for (i = 1; i <= n; i++) {
        scanf("%d", &x);
        tong[x] += 1;
        k = i * w / 100;
        if (k < 1) k = 1;
        total = 0;
        for (j = 600; j >= 0; j--) {
            total += tong[j];
            if (total >= k) break;
        }
        printf("%d ", j);
    }
    return 0;
}

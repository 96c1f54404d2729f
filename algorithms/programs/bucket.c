// Count each score, and scan down from the top.
#include <stdio.h>

#define MAX_SCORE 600
int counts[MAX_SCORE + 1];  // A global array starts as zeros.

int main(void) {
    int n, percent;
    scanf("%d %d", &n, &percent);
    for (int p = 1; p <= n; p++) {
        int score;
        scanf("%d", &score);
        int quota = p * percent / 100;
        if (quota < 1) quota = 1;

        counts[score]++;
        int cutoff = MAX_SCORE, reached = counts[cutoff];
        while (reached < quota) {
            cutoff--;
            reached += counts[cutoff];
        }
        printf(p < n ? "%d " : "%d\n", cutoff);
    }
    return 0;
}

// Count each score, and keep a cursor on the cutoff.
#include <stdio.h>

#define MAX_SCORE 600
int counts[MAX_SCORE + 1];

int main(void) {
    int n, percent;
    scanf("%d %d", &n, &percent);
    int cutoff = MAX_SCORE, above = 0;  // `above` scores beat the cutoff.
    for (int p = 1; p <= n; p++) {
        int score;
        scanf("%d", &score);
        int quota = p * percent / 100;
        if (quota < 1) quota = 1;

        counts[score]++;
        if (score > cutoff) above++;
        while (above >= quota) {
            cutoff++;
            above -= counts[cutoff];
        }
        while (above + counts[cutoff] < quota) {
            above += counts[cutoff];
            cutoff--;
        }
        printf(p < n ? "%d " : "%d\n", cutoff);
    }
    return 0;
}

// Count each score, and keep a cursor on the cutoff.
// With only 601 scores it can walk over the empty ones, so it needs no list of occupied scores.
#include <algorithm>
#include <cstdio>
using namespace std;

const int MAX_SCORE = 600;
int counts[MAX_SCORE + 1];

int main() {
    int n, percent;
    scanf("%d %d", &n, &percent);
    int cutoff = MAX_SCORE, above = 0;  // `above` scores beat the cutoff.
    for (int p = 1; p <= n; p++) {
        int score;
        scanf("%d", &score);
        int quota = max(1, p * percent / 100);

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
}

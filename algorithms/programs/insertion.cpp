// Slide each new score into a list that is already sorted, highest first.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

int main() {
    int n, percent;
    scanf("%d %d", &n, &percent);
    vector<int> ranking(n);
    for (int p = 1; p <= n; p++) {
        int score;
        scanf("%d", &score);
        int quota = max(1, p * percent / 100);

        int gap = p - 1;
        while (gap > 0 && ranking[gap - 1] < score) {
            ranking[gap] = ranking[gap - 1];
            gap--;
        }
        ranking[gap] = score;
        int cutoff = ranking[quota - 1];
        printf(p < n ? "%d " : "%d\n", cutoff);
    }
}

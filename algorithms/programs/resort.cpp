// Sort everything again after each score. Right, but too slow for 100 points.
#include <algorithm>
#include <cstdio>
#include <functional>
#include <vector>
using namespace std;

int main() {
    int n, percent;
    scanf("%d %d", &n, &percent);
    vector<int> ranking;
    for (int p = 1; p <= n; p++) {
        int score;
        scanf("%d", &score);
        int quota = max(1, p * percent / 100);

        ranking.push_back(score);
        sort(ranking.begin(), ranking.end(), greater<int>());
        int cutoff = ranking[quota - 1];
        printf(p < n ? "%d " : "%d\n", cutoff);
    }
}

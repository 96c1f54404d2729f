// Keep the counts in a Fenwick tree. Bucket 1 counts 600, and bucket 601 counts 0.
#include <algorithm>
#include <cstdio>
using namespace std;

const int MAX_SCORE = 600, BUCKETS = MAX_SCORE + 1;
int tree[BUCKETS + 1];

void insert(int score) {
    for (int cell = BUCKETS - score; cell <= BUCKETS; cell += cell & -cell) tree[cell]++;
}

int kth_highest(int k) {
    int passed = 0;
    for (int jump = 512; jump > 0; jump /= 2) {
        int cell = passed + jump;
        if (cell <= BUCKETS && tree[cell] < k) {
            k -= tree[cell];
            passed = cell;
        }
    }
    return MAX_SCORE - passed;
}

int main() {
    int n, percent;
    scanf("%d %d", &n, &percent);
    for (int p = 1; p <= n; p++) {
        int score;
        scanf("%d", &score);
        int quota = max(1, p * percent / 100);

        insert(score);
        int cutoff = kth_highest(quota);
        printf(p < n ? "%d " : "%d\n", cutoff);
    }
}

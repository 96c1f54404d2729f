// Split the scores at the cutoff, into two heaps.
#include <algorithm>
#include <cstdio>
#include <functional>
#include <queue>
#include <vector>
using namespace std;

int main() {
    int n, percent;
    scanf("%d %d", &n, &percent);
    priority_queue<int, vector<int>, greater<int>> top;  // A min-heap.
    priority_queue<int> rest;                            // A max-heap.
    for (int p = 1; p <= n; p++) {
        int score;
        scanf("%d", &score);
        int quota = max(1, p * percent / 100);

        top.push(score);
        rest.push(top.top());
        top.pop();
        if ((int)top.size() < quota) {
            top.push(rest.top());
            rest.pop();
        }
        int cutoff = top.top();
        printf(p < n ? "%d " : "%d\n", cutoff);
    }
}

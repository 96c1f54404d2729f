#include <algorithm>
#include <cstdio>
#include <list>
#include <set>
using namespace std;
int n, w, x, k, j, sorted[100005];
list<int> chain;
multiset<int> tree;
int main() {
    scanf("%d %d", &n, &w);
    for (int p = 1; p <= n; p++) {
        scanf("%d", &x);
        k = max(1, p * w / 100);
        BODY
        printf("%d ", x);
    }
}

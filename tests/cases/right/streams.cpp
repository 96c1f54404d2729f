#include <cstdio>
#include <iostream>
int n, w, x, seen[601];
int cutoff(int k) {
    int s = 601;
    while (k > 0) k -= seen[--s];
    return s;
}
int main() {
    freopen("live.in", "r", stdin);
    freopen("live.out", "w", stdout);
    std::ios::sync_with_stdio(false);
    std::cin >> n >> w;
    for (int p = 1; p <= n; p++) {
        std::cin >> x;
        seen[x]++;
        std::cout << cutoff(std::max(1, p * w / 100)) << ' ';
    }
}

#include <algorithm>
#include <iostream>
#include <vector>
int main() {
    int n, w;
    std::cin >> n >> w;
    std::vector<int> v;
    for (int i = 1; i <= n; i++) {
        int s;
        std::cin >> s;
        v.insert(std::upper_bound(v.begin(), v.end(), s), s);
        int m = std::max(1, i * w / 100);
        std::cout << v[i - m] << " ";
    }
}

#include <iostream>
#include <queue>
#include <vector>
using namespace std;
priority_queue<int> da;  // 大根堆
priority_queue<int, vector<int>, greater<int> > xiao;  // 小根堆
int main() {
    int n, w;
    cin >> n >> w;
    for (int p = 1; p <= n; p++) {
        int a;
        cin >> a;
        int k = max(1, p * w / 100);
        if (!xiao.empty() && a > xiao.top()) xiao.push(a);
        else da.push(a);
        while ((int)xiao.size() < k) {
            xiao.push(da.top());
            da.pop();
        }
        while ((int)xiao.size() > k) {
            da.push(xiao.top());
            xiao.pop();
        }
        cout << xiao.top() << ' ';
    }
}

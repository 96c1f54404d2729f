#include <bits/stdc++.h>
using namespace std;
typedef long long ll;
const int V = 601;
ll c[V + 1];
void add(int x) {
    for (; x <= V; x += x & -x) c[x]++;
}
ll ask(int x) {
    ll s = 0;
    for (; x > 0; x -= x & -x) s += c[x];
    return s;
}
int main() {
    ll n, w;
    scanf("%lld %lld", &n, &w);
    for (ll i = 1; i <= n; i++) {
        int x;
        scanf("%d", &x);
        add(V - x);
        ll k = max(1LL, i * w / 100);
        int l = 1, r = V;
        while (l < r) {
            int mid = (l + r) / 2;
            if (ask(mid) >= k) r = mid;
            else l = mid + 1;
        }
        printf("%d ", V - l);
    }
}

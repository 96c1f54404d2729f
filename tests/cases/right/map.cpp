#include <iostream>
#include <map>
using namespace std;
map<int, int, greater<int> > people;
int findLine(int places) {
    int seen = 0;
    for (auto &entry : people) {
        seen += entry.second;
        if (seen >= places) return entry.first;
    }
    return 0;
}
int main() {
    int n, w, score;
    cin >> n >> w;
    for (int p = 1; p <= n; p++) {
        cin >> score;
        people[score]++;
        cout << findLine(max(1, p * w / 100)) << " ";
    }
}

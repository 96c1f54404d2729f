"""Model-written programs with one or two small faults each, for measuring the search for an edit.

Each is a right program in some style, with one or two pieces of text replaced.
"""

RIGHT = {
    "bucket.cpp": """#include<bits/stdc++.h>
using namespace std;
int t[605],n,w;
int main(){
	cin>>n>>w;
	for(int i=1;i<=n;i++){
		int x;
		cin>>x;
		t[x]++;
		int sum=0;
		for(int j=600;j>=0;j--){
			sum+=t[j];
			if(sum>=max(1,i*w/100)){
				cout<<j<<" ";
				break;
			}
		}
	}
	return 0;
}
""",
    "files.cpp": """#include <cstdio>
#define MAXN 100010
int score[MAXN], cnt[601];
int main()
{
    freopen("live.in", "r", stdin);
    freopen("live.out", "w", stdout);
    int n, w;
    scanf("%d%d", &n, &w);
    for (int i = 0; i < n; ++i) scanf("%d", &score[i]);
    for (int i = 0; i < n; ++i)
    {
        ++cnt[score[i]];
        int plan = (i + 1) * w / 100;
        if (plan == 0) plan = 1;
        int line = 601;
        while (plan > 0)
        {
            --line;
            plan -= cnt[line];
        }
        printf("%d ", line);
    }
    return 0;
}
""",
    "heaps.cpp": """#include <iostream>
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
""",
    "fenwick.cpp": """#include <bits/stdc++.h>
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
""",
    "vector.cpp": """#include <algorithm>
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
""",
    "sorting.cpp": """#include<iostream>
#include<algorithm>
using namespace std;
int a[100005];
bool cmp(int x,int y){
    return x>y;
}
int main(){
    int n,w;
    cin>>n>>w;
    for(int i=1;i<=n;i++){
        cin>>a[i];
        sort(a+1,a+i+1,cmp);
        int k=max(1,i*w/100);
        cout<<a[k]<<" ";
    }
    return 0;
}
""",
    "map.cpp": """#include <iostream>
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
""",
    "bucket.c": """#include <stdio.h>
int main(void) {
    int tong[601] = {0};
    int n, w, i, j, x, k, total;
    scanf("%d %d", &n, &w);
    for (i = 1; i <= n; i++) {
        scanf("%d", &x);
        tong[x] += 1;
        k = i * w / 100;
        if (k < 1) k = 1;
        total = 0;
        for (j = 600; j >= 0; j--) {
            total += tong[j];
            if (total >= k) break;
        }
        printf("%d ", j);
    }
    return 0;
}
""",
    "heaps.py": """import heapq
n, w = map(int, input().split())
a = list(map(int, input().split()))
win = []
lose = []
ans = []
for i in range(n):
    heapq.heappush(win, a[i])
    heapq.heappush(lose, -heapq.heappop(win))
    k = max(1, (i + 1) * w // 100)
    while len(win) < k:
        heapq.heappush(win, -heapq.heappop(lose))
    ans.append(win[0])
print(*ans)
""",
    "cursor.py": """import sys

def main():
    n, w, *scores = map(int, sys.stdin.read().split())
    count = [0] * 601
    line, above = 600, 0
    out = []
    for p, s in enumerate(scores, 1):
        count[s] += 1
        if s > line:
            above += 1
        need = max(1, p * w // 100)
        while above >= need:
            line += 1
            above -= count[line]
        while above + count[line] < need:
            above += count[line]
            line -= 1
        out.append(line)
    print(" ".join(map(str, out)))

main()
""",
    "sorting.py": """n,w=map(int,input().split())
s=list(map(int,input().split()))
b=[]
for i in range(1,n+1):
    b.append(s[i-1])
    b.sort(reverse=True)
    k=max(1,i*w//100)
    print(b[k-1],end=" ")
""",
    "Main.java": """import java.io.*;
public class Main {
    public static void main(String[] args) throws IOException {
        StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));
        in.nextToken();
        int n = (int) in.nval;
        in.nextToken();
        int w = (int) in.nval;
        int[] count = new int[601];
        StringBuilder out = new StringBuilder();
        for (int p = 1; p <= n; p++) {
            in.nextToken();
            count[(int) in.nval]++;
            int k = Math.max(1, p * w / 100), seen = 0;
            for (int s = 600; s >= 0; s--) {
                seen += count[s];
                if (seen >= k) {
                    out.append(s).append(" ");
                    break;
                }
            }
        }
        System.out.println(out);
    }
}
""",
}

# By the right program: each entry is a piece of text and its replacement, once or twice over.
FAULTS = {
    "bucket.cpp": [
        ("j>=0", "j>0"),
        ("t[605]", "t[600]"),
        ("sum>=max", "sum>max"),
        ("i*w/100", "(int)(i*(w*0.01))"),
        ("\t\t\t\tbreak;\n", "\t\t\t\t\n"),
        ('<<" "', "<<endl"),
        ("int sum=0;", "int sum;"),
        ("t[x]++", "t[i]++"),
        ("i<=n", "i<n", "j=600", "j=599"),
        ("cin>>x;", "cin>>x"),
    ],
    "files.cpp": [
        ("100010", "10010"),
        ("(i + 1) * w", "i * w"),
        ("plan == 0", "plan = 0"),
        ('"live.out"', '"live.ans"'),
        ("&score[i]", "score[i]"),
        ("plan > 0", "plan >= 0"),
        ("        if (plan == 0) plan = 1;", "", '"%d "', '"%d\\n"'),
    ],
    "heaps.cpp": [
        ("a > xiao.top()", "a < xiao.top()"),
        ("            da.pop();", ""),
        ("priority_queue<int, vector<int>, greater<int> >", "priority_queue<int>"),
        ("cout << xiao.top()", "cout << da.top()"),
        ("max(1, p * w / 100)", "p * w / 100"),
        ("size() > k", "size() >= k", "p * w", "n * w"),
    ],
    "fenwick.cpp": [
        ("x <= V", "x < V", "int l = 1, r = V", "int l = 1, r = V - 1"),
        ("l = mid + 1", "l = mid"),
        ("ll s = 0;", "ll s;"),
        ("    return s;", ""),
        ("i * w / 100", "i / 100 * w"),
        ("V - l);", "l);"),
    ],
    "vector.cpp": [
        ("v[i - m]", "v[i - m - 1]"),
        ("v[i - m]", "v[m - 1]"),
        ("i * w / 100", "(i * w + 99) / 100"),
        ("std::cin >> n >> w", "std::cin >> w >> n"),
    ],
    "sorting.cpp": [
        ("x>y", "x<y"),
        ("a+i+1", "a+i"),
        ("a+i+1,cmp", "a+i+1", "a[k]", "a[k-1]"),
        ("max(1,i*w/100)", "min(1,i*w/100)"),
    ],
    "map.cpp": [
        (", greater<int> >", ">"),
        ("seen += entry", "seen = entry"),
        ("people[score]++", "people[score] = 1"),
        ("entry.first", "entry.second"),
        ("        people[score]++;", '        people[score]++; cout << "p=" << p << endl;'),
    ],
    "bucket.c": [
        ("        total = 0;", "", "k, total;", "k, total = 0;"),
        (" = {0};", ";"),
        ("if (total >= k) break;", "if (total >= k); break;"),
        ("total >= k", "total == k"),
        ("i * w / 100;", "i * (w / 100);"),
        ("j = 600; j >= 0; j--", "j = 0; j <= 600; j++"),
        ("return 0;", "return 1;", "&n, &w", "&n, w"),
    ],
    "heaps.py": [
        ("max(1, (i + 1) * w // 100)", "(i + 1) * w // 100"),
        ("(i + 1) * w // 100", "int((i + 1) * (w / 100))"),
        ("(lose, -heapq", "(lose, heapq"),
        ("print(*ans)", "print(ans)"),
        ("len(win) < k", "len(win) <= k"),
        ("    ans.append", "        ans.append"),
        ("range(n)", "range(1, n)", "print(*ans)", 'print(*ans, sep=",")'),
    ],
    "cursor.py": [
        ("* 601", "* 600"),
        ("s > line", "s >= line"),
        ("enumerate(scores, 1)", "enumerate(scores)"),
        ("map(str, out)", "out"),
        ("while above + count", "if above + count"),
        ("p * w // 100", "round(p * w / 100)", "line -= 1", "line += 1"),
    ],
    "sorting.py": [
        ("reverse=True", ""),
        ("list(map(int,input().split()))", "input().split()"),
        ("i*w//100", "i*w/100"),
        (',end=" "', ""),
        ("b[k-1]", "b[k]", "n+1", "n"),
        ("input().split())\ns", 'input("n w:").split())\ns'),
    ],
    "Main.java": [
        ("s >= 0", "s > 0"),
        ("new int[601]", "new int[600]"),
        ("p * w / 100", "(int) (p * 0.01 * w)"),
    ],
}


def faulty_programs():
    """Yield each program's file name, its source, and the lines at fault."""
    for name, faults in FAULTS.items():
        for number, pieces in enumerate(faults, 1):
            source = RIGHT[name]
            for old, new in zip(pieces[::2], pieces[1::2], strict=True):
                assert old in source, old
                source = source.replace(old, new, 1)
            pairs = enumerate(zip(source.split("\n"), RIGHT[name].split("\n"), strict=True), 1)
            lines = [line for line, (ours, right) in pairs if ours != right]
            # A statement that was left out belongs between its neighbours, so either is its line.
            gaps = [line for line in lines if not source.split("\n")[line - 1].strip()]
            lines += [line + step for line in gaps for step in (-1, 1)]
            stem, suffix = name.split(".")
            yield f"{stem}-{suffix}-{number:02}.{suffix}", source, lines

"""Model-written programs with one or two small faults each, for measuring the search for an edit.

Each is a right program in some style, with one or two pieces of text replaced.
"""

from tests.support import case_text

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
RIGHT = {name: case_text(name) for name in FAULTS}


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

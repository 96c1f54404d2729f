import sys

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

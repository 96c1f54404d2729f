"""Live Award with a cursor on the cutoff, as a whole program. Needs Python 3.8 or later."""

import sys

MAX_SCORE = 600


def main() -> None:
    _, percent, *scores = map(int, sys.stdin.read().split())
    counts = [0] * (MAX_SCORE + 1)
    cutoff, above = MAX_SCORE, 0  # `above` scores beat the cutoff.
    cutoffs = []
    for p, score in enumerate(scores, 1):
        quota = max(1, p * percent // 100)
        counts[score] += 1
        if score > cutoff:
            above += 1
        while above >= quota:
            cutoff += 1
            above -= counts[cutoff]
        while above + counts[cutoff] < quota:
            above += counts[cutoff]
            cutoff -= 1
        cutoffs.append(cutoff)
    print(" ".join(map(str, cutoffs)))


if __name__ == "__main__":
    main()

"""The code that goes with a hint. Each piece can be pasted into a program."""

from dataclasses import dataclass

from algorithms.text.language import later


@dataclass(frozen=True)
class Example:
    legend: str  # What its letters stand for, or where it goes.
    code: dict[str, str]  # By language.

    def needs(self, language: str) -> str:
        """Return the line that it needs at the top of the file, if there is one."""
        code = self.code[language]
        if "sys." in code:
            return "import sys"
        return "#include <stdio.h>" if "printf(" in code or "freopen(" in code else ""


def _code(c: str, python: str, java: str = "") -> dict[str, str]:
    return {"C++": c, "C": c, "Python": python, "Java": java or c}


QUOTA = Example(
    later("p is how many scores have been read, w is the percent, and k is the quota."),
    _code("int k = p * w / 100;\nif (k < 1) k = 1;", "k = max(1, p * w // 100)"),
)
SCAN = Example(
    later("This is the first line of the scan. s is each possible score in turn."),
    _code("for (int s = 600; s >= 0; s--)", "for s in range(600, -1, -1):"),
)
NUMBERS = Example(
    later("This reads the line of scores."),
    {"Python": "scores = list(map(int, input().split()))"},
)
PRINT = Example(
    later("s is the cutoff."),
    _code('printf("%d ", s);', 'print(s, end=" ")', 'System.out.print(s + " ");'),
)
DEBUG = Example(
    later("k is the number that you want to see."),
    _code('fprintf(stderr, "%d ", k);', "print(k, file=sys.stderr)", "System.err.println(k);"),
)
FILES = Example(
    later("This must come before anything is read."),
    _code(
        'freopen("live.in", "r", stdin);\nfreopen("live.out", "w", stdout);',
        'sys.stdin = open("live.in")\nsys.stdout = open("live.out", "w")',
        "try {\n"
        '    System.setIn(new java.io.FileInputStream("live.in"));\n'
        '    System.setOut(new java.io.PrintStream("live.out"));\n'
        "} catch (java.io.IOException error) {\n"
        "    throw new RuntimeException(error);\n"
        "}",
    ),
)

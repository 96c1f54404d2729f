import pytest

from tests.support import INPUTS, write
from tests.verify.judge.programs import PYTHON, bucket
from tests.verify.judge.support import quick_check


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["gone.cpp"], "no such file"),
        (["empty"], "holds no program"),
        (["other"], "live.pas is not in C++, C, Python or Java"),
        (["a.py", "--time-limit", "nan"], "number of seconds"),
        (["a.py", "--csv", "a.py"], "could overwrite"),
        (["a.py", "--roster", "list.csv", "--csv", "list.csv"], "could overwrite"),
        (["a.py", "--roster", "gone.csv"], "gone.csv: No such file"),
        (["a.py", "--tests", "gone"], "gone: No such file"),
        (["a.py", "--html", "no/such.html"], "folder that exists"),
        (["a.py", "--input", INPUTS / "refuse" / "negative.in"], "score 7"),
        (["a.py", "--js"], "unrecognized"),
        (["a.py", "--csv", "new/"], "names a folder"),
        (["a.py", "--sheets", "a.cpp"], "a.cpp: File exists"),
        (["bad/1.in"], "is not an executable"),
        (["a.py", "--tests", "empty"], "holds no tests"),
        (["a.py", "--tests", "bad"], "1.ans is not the right answer: it differs at cutoff 2"),
        (["a.py", "--tests", "marked"], "1.in holds more than digits"),
        (["a.py", "--tests", INPUTS / "refuse"], "empty.in: line 1"),
        (["a.py", "--tests", "bad", "--input", "bad/1.in"], "cannot go with --tests"),
    ],
)
def test_bad_usage(tmp_path, arguments, message):
    write(tmp_path, {"a.cpp": bucket(), "a.py": PYTHON, "empty/notes.txt": "", "list.csv": "a"})
    write(
        tmp_path,
        {
            "other/amy/live.pas": "",
            "bad/1.in": "2 50 7 9",
            "bad/1.ans": "7 7",
            "marked/1.in": "\ufeff1 50 7",
        },
    )
    (tmp_path / "bad" / "1.in").chmod(0o755)
    result = quick_check(*arguments, cwd=tmp_path)
    assert (result.returncode, result.stdout) == (2, "")
    [line] = result.stderr.splitlines()
    assert message in line

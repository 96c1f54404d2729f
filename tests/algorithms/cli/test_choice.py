"""What `-a` takes."""

import pytest

from tests.algorithms.cli.support import refusal
from tests.support import ANSWER, ROOT, SAMPLE, solver


def test_your_own_class(tmp_path):
    source = (ROOT / "docs" / "examples" / "shelves.py").read_text()
    noisy = source.replace("self.counts[score] += 1", "self.counts[score] += 1; print(1 // score)")
    (tmp_path / "mine.py").write_text(noisy)
    result = solver("-a", "mine.py:ShelfBoard", stdin=b"2 50 7 9", cwd=tmp_path)
    assert (result.returncode, result.stdout, result.stderr.split()) == (0, b"7 9\n", [b"0", b"0"])
    message = refusal(solver("-a", "mine.py:ShelfBoard", stdin=b"1 50 0", cwd=tmp_path))
    assert "raised ZeroDivisionError" in message
    assert "(mine.py, line 16)" in message
    assert [path.name for path in tmp_path.iterdir()] == ["mine.py"]


BOARD = """import sys
from algorithms import Scoreboard
from algorithms.approaches.heaps import HeapsBoard
class Unfinished(Scoreboard): pass
class Mine(HeapsBoard): pass
Alias = Mine
"""


def test_a_file_alone_names_its_only_board(tmp_path):
    files = {"one.py": BOARD, "two.py": f"{BOARD}class Other(Mine): pass", "none.py": "x = 1"}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    assert solver("-a", "one.py", stdin=SAMPLE, cwd=tmp_path).stdout == ANSWER
    several = refusal(solver("-a", "two.py", stdin=SAMPLE, cwd=tmp_path))
    assert several.endswith("boards: Mine, Other. Choose one, as in -a two.py:Mine")
    assert "defines no subclass" in refusal(solver("-a", "none.py", stdin=SAMPLE, cwd=tmp_path))


@pytest.mark.parametrize("method", ["__init__", "insert", "kth_highest"])
@pytest.mark.parametrize("arguments", [[], ["--live"], ["-o", "out"]])
def test_a_class_that_exits_is_an_error(tmp_path, method, arguments):
    (tmp_path / "b.py").write_text(f"{BOARD}Mine.{method} = lambda *_, **__: sys.exit()")
    assert "SystemExit" in refusal(solver("-a", "b.py", *arguments, stdin=SAMPLE, cwd=tmp_path))
    assert not (tmp_path / "out").exists()

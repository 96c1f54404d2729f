"""Neither program imports anything from the working folder, but the project and what -a names."""

import shutil
import subprocess
import sys

import pytest

from tests.support import ANSWER, CASES, ROOT, SAMPLE, command, solver, verifier

# Python itself imports some of these to run `-m`, before any code of ours.
RUNPY_NEEDS = "import runpy, sys; print(*sys.modules)"
BOARD = """
from algorithms import Scoreboard
from helper import SIGN

class Mine(Scoreboard):
    scores = ()
    def insert(self, score): self.scores = sorted([*self.scores, score])
    def kth_highest(self, k): return self.scores[SIGN * k]
"""


@pytest.fixture
def folder(tmp_path):
    """It holds a file named for every module of the library, and each leaves a mark if it runs."""
    taken = subprocess.check_output([sys.executable, "-c", RUNPY_NEEDS], text=True).split()
    for name in (sys.stdlib_module_names | {"numpy", "psutil", "rich"}) - set(taken):
        (tmp_path / f"{name}.py").write_text(f"open('imported {name}', 'w')")
    (tmp_path / "in").write_bytes(SAMPLE)
    return tmp_path


def imported(folder):
    return [path.name for path in folder.glob("imported *")]


def test_the_solver(folder):
    assert solver("-a", "vectorized", "in", cwd=folder).stdout == ANSWER
    assert imported(folder) == []


def test_the_judge(folder):
    shutil.copytree(CASES / "modules/shadowed-module", folder, dirs_exist_ok=True)
    (folder / "algorithms.py").write_text("open('imported algorithms', 'w')")
    result = verifier("check", "live.py", "--input", "in", cwd=folder)
    assert (result.returncode, "dice" in result.stdout, imported(folder)) == (0, False, [])


def test_a_users_class_finds_its_helper_and_no_stand_in_for_a_library(tmp_path):
    for name in ("random", "pickle", "numpy", "decimal"):
        (tmp_path / f"{name}.py").write_text(f"open('imported {name}', 'w')")
    (tmp_path / "mine.py").write_text(f"import decimal\n{BOARD}")
    (tmp_path / "helper.py").write_text("SIGN = -1")
    (tmp_path / "in").write_bytes(SAMPLE)
    assert solver("-a", "mine.py:Mine", "in", cwd=tmp_path).stdout == ANSWER
    assert verifier("-a", "mine.py:Mine", "--input", "in", cwd=tmp_path).returncode == 0
    assert imported(tmp_path) == []


def test_in_a_clone_the_workers_check_the_clone_and_not_the_installed_copy(folder):
    for package in ("algorithms", "verify"):
        shutil.copytree(ROOT / package, folder / package)
    with (folder / "algorithms/approaches/bucket.py").open("a") as lesson:
        lesson.write("\nBucketBoard.kth_highest = lambda board, k: 123\n")
    result = verifier("-a", "bucket", "--input", "in", cwd=folder)
    assert (result.returncode, "123" in result.stdout, imported(folder)) == (1, True, [])


def test_a_program_that_imports_the_library_keeps_its_own_path(tmp_path):
    (tmp_path / "my_algorithms").mkdir()
    (tmp_path / "my_algorithms/__init__.py").write_text("import algorithms, helper")
    (tmp_path / "my_algorithms/__main__.py").touch()
    (tmp_path / "helper.py").touch()
    subprocess.run(command("my_algorithms"), cwd=tmp_path, check=True)

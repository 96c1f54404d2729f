"""What "Your turn" says of a class or a program."""

import json
import re
import subprocess
import sys
import textwrap
import weakref

import pytest

from docs._browser.your_turn import feedback
from docs._browser.your_turn.checks import LONGEST, checks
from docs._generate.starters import answer, starters
from tests.docs.support import BOARD, EXERCISES, PROGRAM, STARTERS, USUAL_STREAMS, with_insert
from tests.support import LESSONS, case_text
from verify.problem.models import MODELS


@pytest.fixture
def verify(ticks):
    def verdict_on(source):
        found = json.loads(feedback.verify(source, lambda line: None))
        return found | {"named": dict(found["rows"])}

    return verdict_on


@pytest.mark.parametrize("name", MODELS)
def test_every_modelled_mistake_is_caught(verify, name):
    found = verify(
        "from verify.problem.cases import Case\n"
        "from verify.problem.models import MODELS\n"
        "_, w, *scores = map(int, open(0).read().split())\n"
        f"print(*MODELS[{name!r}](Case(tuple(scores), w)))\n"
    )
    assert found["title"] == "Wrong answer."
    assert "first wrong step" in found["named"]


@pytest.mark.parametrize("name", starters()["A lesson's class"])
def test_a_lesson_passes_as_it_is_written(verify, name):
    assert STARTERS[name] == (LESSONS / f"{name}.py").read_text(encoding="utf-8")
    found = verify(STARTERS[name])
    assert (found["has_passed"], found["is_a_class"], found["advice"]) == (True, True, "")


@pytest.mark.parametrize("name", EXERCISES)
def test_an_exercise_fails_until_its_answer_is_put_in(verify, name):
    assert 0 < verify(STARTERS[name])["count"] <= 5
    method = textwrap.indent(answer(name.removesuffix("-exercise"))[10:-3], "    ")
    old = re.escape(method.splitlines()[0]) + r"\n(        .*\n|\n)*"
    assert verify(re.sub(old, lambda _: method, STARTERS[name]))["has_passed"]


def test_a_pass_says_what_was_tried(verify):
    found, cases = verify(PROGRAM), [case for group in checks().values() for case in group]
    assert found["title"] == f"Right on all {len(cases)} inputs that were tried."
    assert sum(int(count) for count, _ in found["rows"]) == len(cases)
    assert f"more than {max(map(len, cases))} scores" in found["sentence"]
    assert (max(map(len, cases)), found["is_a_class"]) == (LONGEST, False)


def test_a_failure_is_shrunk_and_worked_out(verify):
    assert verify(PROGRAM.replace("[-max(1, p * w // 100)]", "[0]"))["named"] == {
        "smallest input found": "n = 2, w = 1\nscores: 1 0",
        "right output": "1 1",
        "your output": "1 0",
        "first wrong step": "after score 2 of 2",
        "sorted so far": "[1] 0",
        "quota": "2 * 1 / 100 = 0.02, but at least 1 wins",
        "expected": "1, the score in place 1",
        "got": "0",
    }


def test_the_floating_point_trap_is_shrunk_to_its_fifty_scores(verify):
    found = verify(PROGRAM.replace("p * w // 100", "int(p * (w / 100))"))
    assert found["input"].startswith("50 58\n")


@pytest.mark.parametrize("name", USUAL_STREAMS)
def test_a_program_that_is_right_in_real_python_passes(verify, name, tmp_path):
    (path := tmp_path / "live.py").write_text(USUAL_STREAMS[name])
    real = subprocess.run([sys.executable, path], input=b"3 99\n2 8 4\n", capture_output=True)
    assert (real.returncode, real.stdout.strip()) == (0, b"2 8 4")
    assert verify(USUAL_STREAMS[name])["has_passed"]


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("import threading; threading.Thread(target=int).start()", "uses threading"),
        ("import threading; threading.stack_size(1 << 26)", "uses threading"),
        ("import os; os._exit(0)", "uses os._exit"),
        ("import not_installed", "no module not_installed"),
        ("open('live.in')", "no file live.in"),
        ("import errno; raise OSError(errno.ENOTSUP, 'no processes')", "lacks: no processes"),
    ],
)
def test_the_page_says_what_it_cannot_run_and_blames_no_input(verify, line, said):
    found = verify(f"{line}\n{PROGRAM}")
    assert (found["title"], found["line"], found["rows"]) == ("This page cannot run it.", 1, [])
    assert said in found["sentence"]


@pytest.mark.parametrize(
    ("source", "line"),
    [
        (case_text("crashes-late.py"), 6),
        (PROGRAM.replace("print(*", "if n == 2: print(scores[0]); 1 / 0\nprint(*"), 3),
        (with_insert("assert len(self) < 2"), 9),
        (f"while True: pass\n{PROGRAM}", 1),
    ],
)
def test_a_cutoff_that_is_missing_after_an_error_is_not_called_wrong(verify, source, line):
    found = verify(source)
    assert (found["line"], "first wrong step" in found["named"]) == (line, False)


def test_a_wrong_cutoff_before_an_error_is_still_named(verify):
    assert "first wrong step" in verify("print(7)\n1 / 0")["named"]


@pytest.mark.parametrize(
    ("source", "line"),
    [
        (PROGRAM.replace("int, input().split()))", "int, input('Scores:').split()))"), 2),
        (f"print('Type n and w')\n{PROGRAM}", 0),
        (PROGRAM.replace("print(*", "if n > 2: print(n)\nprint(*"), 0),
        (f"{PROGRAM}print('done')", 0),
    ],
)
def test_a_prompt_or_a_debugging_line_in_the_answer_is_named(verify, source, line):
    found = verify(source)
    assert "mixed into the answer" in found["sentence"]
    assert "sys.stderr" in found["sentence"]
    assert (found["line"], "first wrong step" in found["named"]) == (line, False)


def test_a_helper_called_add_gets_the_fuzzers_hint(verify):
    hint = "Board.add replaces the base class's add. Unless you meant that, rename it."
    assert verify(case_text("helper_named_add.py"))["advice"] == hint
    assert verify(BOARD.replace("[-k]", "[0]"))["advice"] == ""


@pytest.mark.parametrize(
    ("old", "new", "top"),
    [
        ("(self._max_score + 1)", "601", "1,000"),
        ("(self._max_score + 1)", "1001", "1,000,000"),
        ("score = self._max_score", "score = max(600, self._max_score)", "1"),
    ],
)
def test_a_class_that_is_tied_to_600_passes_and_is_told_so(verify, old, new, top):
    found = verify(STARTERS["bucket"].replace(old, new))
    assert found["has_passed"]
    assert f"fails when max_score is {top}." in found["advice"]


def test_the_command_for_a_class_comes_with_a_word_on_its_ranges():
    assert "[0] * 601" in json.loads(feedback.download(BOARD))[2]
    assert "max_score" not in json.loads(feedback.download(PROGRAM))[2]


def test_the_last_prints_are_the_ones_that_are_shown(verify):
    found = verify(with_insert("print('x' * 100_000, 'saw', score)\nscore = min(score, 599)"))
    assert re.fullmatch(r"\.\.\. x+ saw 600", found["named"]["also printed"])


@pytest.mark.parametrize("source", [BOARD, PROGRAM], ids=["class", "program"])
def test_what_each_run_makes_does_not_pile_up(verify, monkeypatch, source):
    """Verify makes hundreds of runs, and a large list from each would fill the page's memory."""
    monkeypatch.setattr(sys, "alive", alive := weakref.WeakSet(), raising=False)
    assert verify(f"import sys\nclass Kept: pass\nsys.alive.add(Kept)\n{source}")["has_passed"]
    assert len(alive) <= 1


def test_a_class_may_have_a_dataclass_and_a_main_block(verify):
    node = "import dataclasses\n@dataclasses.dataclass\nclass Node:\n    left: 'Node'\n"
    assert verify(f"{node}{BOARD}if __name__ == '__main__':\n    input()\n")["has_passed"]


@pytest.mark.parametrize(
    ("source", "line", "said"),
    [
        (BOARD.replace("k):", "k)"), 11, "SyntaxError: expected ':'"),
        (with_insert("assert score < 600, 'too high'"), 9, "AssertionError: too high"),
        (with_insert("self.insert(score)"), 9, "RecursionError"),
        (with_insert("import sys; sys.setrecursionlimit(9999); self.insert(0)"), 9, "of 3,000"),
        (with_insert("raise SystemExit"), 9, "SystemExit"),
        (f"{PROGRAM}input()", 4, "EOFError"),
        (BOARD.replace("kth_highest", "kth"), 0, "must define kth_highest"),
        (re.sub(r"super\(.*", "", BOARD), 0, "must call super().__init__"),
        (f"{BOARD}class Other(Board): pass", 0, "one subclass of Scoreboard, and it has 2"),
        (PROGRAM.replace("1)))", "1)), sep='\\n')"), 0, "on one line"),
        (with_insert("while score == 600: pass"), 9, "still running"),
        (with_insert("try:\n    while True: print(1)\nexcept Exception: pass"), 10, "still"),
    ],
)
def test_an_error_is_named_with_its_line(verify, source, line, said):
    found = verify(source)
    assert (found["has_passed"], found["line"]) == (False, line)
    assert said in found["sentence"]


def test_what_a_class_prints_is_shown_for_the_failing_input_alone(verify):
    found = verify(with_insert("print('saw', score)\nscore = min(score, 599)"))
    assert (found["input"], found["named"]["also printed"]) == ("1 1\n600\n", "saw 600")

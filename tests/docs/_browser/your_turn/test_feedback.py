"""What "Your turn" says of a class or a program."""

import _thread
import json
import re
import signal
import textwrap
import threading

import pytest

from docs._browser.your_turn import feedback
from docs._browser.your_turn.checks import LONGEST, checks
from docs._generate.starters import answer, starters
from tests.docs.support import BOARD, EXERCISES, PROGRAM, STARTERS, with_insert
from tests.support import LESSONS
from verify.problem.models import MODELS


@pytest.fixture
def verify():
    """Raise the signal ten times a second, as the page's worker does."""
    before, is_over = signal.signal(signal.SIGINT, signal.SIG_IGN), threading.Event()

    def tick():
        while not is_over.wait(0.1):
            _thread.interrupt_main()

    def verdict_on(source):
        found = json.loads(feedback.verify(source, lambda line: None))
        return found | {"named": dict(found["rows"])}

    ticker = threading.Thread(target=tick)
    ticker.start()
    yield verdict_on
    is_over.set()
    ticker.join()
    signal.signal(signal.SIGINT, before)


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
    assert (found["has_passed"], found["is_a_class"]) == (True, True)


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
        "smallest input found": "2 1\n1 0",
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


@pytest.mark.parametrize(
    "reading",
    [
        "n, w, *scores = map(int, open(0).read().split())",
        "import sys; n, w, *scores = map(int, sys.stdin.buffer.read().split())",
        "import os; n, w, *scores = map(int, os.read(0, os.fstat(0).st_size).split())",
        "import sys; n, w, *scores = map(int, sys.stdin.read().split()); sys.stdin.close()",
    ],
)
def test_a_program_may_read_in_any_usual_way_and_may_exit(verify, reading):
    assert verify(f"{reading}\n{PROGRAM.splitlines()[-1]}\nraise SystemExit(0)")["has_passed"]


def test_a_class_may_have_a_dataclass_and_a_main_block(verify):
    node = "import dataclasses\n@dataclasses.dataclass\nclass Node:\n    left: 'Node'\n"
    assert verify(f"{node}{BOARD}if __name__ == '__main__':\n    input()\n")["has_passed"]


@pytest.mark.parametrize(
    ("source", "line", "said"),
    [
        (BOARD.replace("k):", "k)"), 11, "SyntaxError: expected ':'"),
        (with_insert("assert score < 600, 'too high'"), 9, "AssertionError: too high"),
        (with_insert("self.insert(score)"), 9, "RecursionError"),
        (with_insert("raise SystemExit"), 9, "SystemExit"),
        (f"{PROGRAM}input()", 4, "EOFError"),
        (BOARD.replace("kth_highest", "kth"), 0, "must define kth_highest"),
        (re.sub(r"super\(.*", "", BOARD), 0, "must call super().__init__"),
        (f"{BOARD}class Other(Board): pass", 0, "one subclass of Scoreboard, and it has 2"),
        (PROGRAM.replace("1)))", "1)), sep='\\n')"), 0, "on one line"),
        (PROGRAM.replace("1)))", "1)), 'done')"), 0, "more follows"),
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

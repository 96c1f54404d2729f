"""The frames of the learner's own code."""

import json

import pytest

from docs._browser.your_turn import stepping
from docs._browser.your_turn.stepping import MOST_STEPS
from tests.docs.support import BOARD, PROGRAM, STARTERS, with_insert
from tests.support import ROOT, case_text
from verify.problem import oracle

pytestmark = pytest.mark.usefixtures("ticks")

LOWEST = """n, w = map(int, input().split())
seen, cutoffs = [], []
for word in input().split():
    seen.append(int(word))
    {}
{}
"""


def record(source, scores=(5, 3, 4), percent=1):
    return json.loads(stepping.record(source, list(scores), percent, lambda line: None))


def at_the_failure(recording):
    return recording["frames"][recording["failure"]]


def values(frame):
    return {name: value for name, value, _ in frame["variables"]}


def changed(frame):
    return [name for name, _, has_changed in frame["variables"] if has_changed]


def printed(frames, stream=0):
    return "".join(frame["printed"][stream] for frame in frames)


def test_a_class_is_shown_line_by_line_with_what_each_line_changed():
    frames = record(with_insert("print('saw', score)"), [7])["frames"]
    assert [(frame["line"], frame["caption"], changed(frame)) for frame in frames] == [
        (4, "__init__ is called.", ["percent", "max_score"]),
        (5, "Line 5 has run.", []),
        (6, "Line 6 has run, and __init__ returns None.", ["self.scores"]),
        (8, "insert is called.", ["score"]),
        (9, "Line 9 has run.", []),
        (10, "Line 10 has run, and insert returns None.", ["self.scores"]),
        (12, "kth_highest is called.", ["k"]),
        (13, "Line 13 has run, and kth_highest returns 7.", []),
        (0, "The run is over, and every cutoff is right.", []),
    ]
    assert values(frames[5]) == {"score": "7", "self.scores": "[7]"}
    assert (printed(frames[:4]), printed(frames[:5]), printed(frames)) == ("", "saw 7\n", "saw 7\n")
    assert [frame["arrived"] for frame in frames] == [0] * 3 + [1] * 6
    assert [frame["given"] for frame in frames] == [0] * 7 + [1] * 2


@pytest.mark.parametrize(
    "name", ["resort", "insertion", "sortedlist", "fenwick", "heaps", "cursor"]
)
def test_a_lesson_steps_to_the_right_cutoffs(name):
    recording = record(STARTERS[name], [200, 600, 0, 200], 75)
    assert recording["claims"] == list(map(str, oracle.cutoffs([200, 600, 0, 200], 75)))
    assert (recording["failure"], recording["frames"][-1]["given"]) == (None, 4)


@pytest.mark.parametrize(
    ("source", "line"),
    [
        (BOARD.replace("[-k]", "[0]"), 12),
        (LOWEST.format("cutoffs.append(min(seen))", "print(*cutoffs)"), 5),
        (LOWEST.format("cutoffs.append(str(min(seen)))", "print(' '.join(cutoffs))"), 5),
        (LOWEST.format("print(min(seen), end=' ')", ""), 5),
    ],
)
def test_the_failure_is_the_step_that_gives_the_first_wrong_cutoff(source, line):
    recording = record(source)
    frame = at_the_failure(recording)
    assert (frame["line"], frame["arrived"], frame["given"], frame["batch"]) == (line, 2, 2, 1)
    assert "[5, 3]" in values(frame).values()
    assert "after score 2. It should be 5, and the code gives 3." in frame["caption"]
    assert recording["wrongStep"] == 2


@pytest.mark.parametrize("answer", ["*(score - 1 for score in seen)", "5, 3, 4"])
def test_a_list_that_is_not_what_is_printed_is_not_taken_for_the_answer(answer):
    assert at_the_failure(record(LOWEST.format("pass", f"print({answer})")))["line"] == 6


@pytest.mark.parametrize(
    ("source", "line", "said"),
    [
        (case_text("crashes-late.py"), 6, "IndexError"),
        (case_text("helper_named_add.py"), 0, "Board.add replaces the base class's add"),
        (with_insert("while len(self) == 2: pass"), 9, "had not ended after"),
        (f"{BOARD}1 / 0", 13, "ZeroDivisionError"),
        (PROGRAM.replace("input()", "input('n, w?')", 1), 1, "mixed into the answer"),
    ],
)
def test_any_other_failure_is_at_the_end(source, line, said):
    recording = record(source, [0, 0, 0], 99)
    frame = at_the_failure(recording)
    assert (frame, frame["line"], recording["wrongStep"]) == (recording["frames"][-1], line, None)
    assert said in frame["caption"]


def test_an_error_keeps_the_variables_of_the_function_that_raised_it():
    source = "def divide(by):\n    return 1 / by\ndef main(n):\n    divide(n - 1)\nmain(1)"
    assert values(at_the_failure(record(source))) == {"by": "0"}


def test_a_long_run_keeps_the_steps_nearest_the_failure_and_all_that_was_printed():
    wrong = "print(len(self))\nscore += len(self) == 10\nfor _ in range(200):\n    pass"
    recording = record(with_insert(wrong), [0] * 20)
    frames = recording["frames"]
    assert (len(frames), recording["failure"]) == (MOST_STEPS, MOST_STEPS - 100)
    assert at_the_failure(recording)["arrived"] == recording["wrongStep"] == 11
    assert printed(frames[: recording["failure"]]).split() == list(map(str, range(11)))
    assert changed(frames[0]) == []
    assert f"Only the {MOST_STEPS:,} nearest the failure" in recording["note"]


def test_a_long_run_that_is_right_keeps_its_first_steps():
    recording = record(STARTERS["bucket"], [0, 0])
    assert recording["frames"][0]["caption"] == "__init__ is called."
    assert f"Only the first {MOST_STEPS:,}" in recording["note"]


@pytest.mark.parametrize("page", ["your-turn.md", "your-turn.zh.md"])
def test_the_page_states_the_limit(page):
    assert f" {MOST_STEPS:,} " in (ROOT / "docs" / page).read_text(encoding="utf-8")


def test_a_change_is_noticed_inside_a_node_and_past_the_shown_part_of_a_list():
    source = (
        "class Node: pass\nroot = Node()\nroot.left = Node()\nlong = list(range(100))\n"
        "root.left.size = 1\nlong[99] = 0\nlong[99] = 0\nwords = map(str, long)"
    )
    frames = {frame["line"]: frame for frame in record(source)["frames"]}
    assert [changed(frames[line]) for line in (5, 6, 7)] == [["root"], ["long"], []]
    assert values(frames[5])["root"] == "Node(left=Node(size=1))"
    assert values(frames[8])["words"] == "<map>"


def test_a_slow_first_import_is_not_taken_for_an_endless_loop(tmp_path, monkeypatch):
    (tmp_path / "slow_to_load.py").write_text("import time\ntime.sleep(0.9)")
    monkeypatch.syspath_prepend(tmp_path)
    assert record(f"import slow_to_load\n{PROGRAM}")["failure"] is None


def test_looking_at_the_learners_objects_adds_no_error():
    source = (
        "class Node:\n    __eq__ = __repr__ = __str__ = lambda *_: 1 / 0\n"
        "nodes = [None]\nnodes[0] = Node()\nnodes.append(0)\nprint(len(nodes) + 3, 5, 5)"
    )
    assert record(source)["failure"] is None


def test_code_that_cannot_be_read_or_repeated_says_so(tmp_path):
    assert "cannot read line 2" in record("n = 1\nif n")["problem"]
    counts_its_runs = f"""with open({str(tmp_path / "runs")!r}, "a") as file:
    file.write("x")
    for _ in range(2000 * file.tell()):
        pass"""
    assert "runs differently each time" in record(counts_its_runs)["problem"]

import pytest

from tests.support import ANSWER, SAMPLE, solver


def rows(output):
    return [" ".join(line.split()) for line in output.decode().splitlines()]


@pytest.mark.parametrize("name", ["auto", "vectorized"])
def test_explain_shows_a_row_for_each_score(name):
    heading, *steps = rows(solver("--explain", "-a", name, stdin=SAMPLE).stdout)
    assert heading.startswith("p score quota cutoff winners ranking")
    assert [step.split()[3] for step in steps] == ANSWER.decode().split()
    assert steps[8].startswith("9 200 5 300 6 600 600 500 400 [300] 300 200 200 0 ")


@pytest.mark.parametrize(
    ("name", "structure"),
    [
        ("resort", "ranking=[7, 5, 5]"),
        ("insertion", "ranking=[7, 5, 5]"),
        ("bucket", "counts={7: 1, 5: 2}"),
        ("sortedlist", "sublists=[[5, 5, 7]]"),
        ("fenwick", "tree={1: 1, 2: 1, 3: 2, 4: 3, 8: 3}"),
        ("heaps", "top=[7] | rest=[-5, -5]"),
        ("cursor", "above=0, counts near the cursor={7: 1, 5: 2}"),
        ("vectorized", "counts={7: 1, 5: 2}"),
    ],
)
def test_explain_shows_the_approachs_own_structure(name, structure):
    output = solver("--explain", "-a", name, "--max-score", 7, stdin=b"3 50 5 7 5").stdout
    assert rows(output)[-1] == f"3 5 1 7 1 [7] 5 5 {structure}"


def test_explain_clips_a_long_ranking_around_the_cutoff():
    text = b"601 50\n" + b" ".join(b"%d" % score for score in range(601))
    last = rows(solver("--explain", "-a", "heaps", stdin=text).stdout)[-1]
    assert last.startswith("601 600 300 301 300 600 ... 303 302 [301] 300 299 ... 0 top=[301, ")
    assert "... | rest=[-300, " in last
    assert len(last) < 130


@pytest.mark.parametrize(
    ("state", "shown", "notes"),
    [
        ("self.root = Node()", "root=<Node>", 1),
        ("self.f = [lambda: 0]", "f=[<function Mine.insert.<locals>.<lambda>>]", 1),
        ("pass", "Mine", 1),
        ("self.last = score", "last=100", 0),
    ],
)
def test_explain_shows_no_address_and_asks_once_for_a_repr(tmp_path, state, shown, notes):
    (tmp_path / "b.py").write_text(
        "from algorithms import Scoreboard\nclass Node: pass\nclass Mine(Scoreboard):\n"
        f"    def insert(self, score): {state}\n    def kth_highest(self, k): return 0\n"
    )
    result = solver("--explain", "-a", "b.py", stdin=SAMPLE, cwd=tmp_path)
    heading, *_, last = rows(result.stdout)
    assert (heading.endswith("inside Mine"), last.endswith(f" {shown}")) == (True, True)
    assert result.stderr.count(b"define its __repr__") == notes


@pytest.mark.parametrize(("cutoff", "shown"), [("7", "7"), ("None", "None"), ("'400'", "'400'")])
def test_explain_shows_every_row_and_then_names_the_first_wrong_cutoff(tmp_path, cutoff, shown):
    (tmp_path / "b.py").write_text(
        "from algorithms.approaches.heaps import HeapsBoard\nclass Mine(HeapsBoard):\n"
        f"    def kth_highest(self, k): return super().kth_highest(k) if k < 2 else {cutoff}\n"
    )
    result = solver("--explain", "-a", "b.py", stdin=SAMPLE, cwd=tmp_path)
    assert (result.returncode, len(rows(result.stdout))) == (1, 11)
    assert rows(result.stdout)[4].startswith(f"4 500 2 {shown} 2 500 [400] 300 200")
    assert rows(result.stderr) == [
        f"wrong answer: at step 4 the cutoff is 400, but the board gave {shown}"
    ]


def test_explain_prints_nothing_for_a_refused_input():
    result = solver("--explain", stdin=b"3 50\n1 2 x")
    assert (result.returncode, result.stdout) == (2, b"")

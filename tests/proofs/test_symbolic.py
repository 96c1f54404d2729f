"""The prover must never pass what it has not shown."""

import pytest

from algorithms.approaches.bucket import BucketBoard
from algorithms.approaches.heaps import HeapsBoard
from tests.proofs import symbolic, test_example, test_heaps
from tests.proofs.boards import board_in, new_state, prove_class
from tests.proofs.symbolic import RefutedError, Undecided, assume, prove, some

pytestmark = pytest.mark.proof


def test_each_possible_path_is_followed_once():
    seen = []

    def claim():
        x, y, z = map(some, "xyz")
        seen.append((bool(x < y), bool(y < z), bool(x < z)))

    assert prove(claim) == len(set(seen)) == 6
    assert not {(True, True, False), (False, False, True)} & set(seen)


def test_the_one_value_that_fails_is_found():
    def claim():
        x = some("x")
        assert x // 7 != -(10**30) or x % 7 != 3

    with pytest.raises(RefutedError) as refutation:
        prove(claim)
    assert refutation.value.values == {"x": -7 * 10**30 + 3}


def test_what_one_path_assumes_does_not_reach_another():
    def claim():
        x, y = some("x"), some("y")
        if x > 0:
            assume(y == 1)
        assert y == 1

    with pytest.raises(RefutedError):
        prove(claim)


def test_a_question_that_z3_cannot_answer_is_a_failure(monkeypatch):
    monkeypatch.setattr(symbolic, "MOST_WORK", 10_000)

    def fermat():
        x, y, z = (some(name, low=1) for name in "xyz")
        assert x * x * x + y * y * y != z * z * z

    with pytest.raises(Undecided, match="gave up"):
        prove(fermat)


def test_a_path_without_end_is_a_failure(monkeypatch):
    monkeypatch.setattr(symbolic, "MOST_BRANCHES", 50)

    def count_down():
        x = some("x")
        while x > 0:
            x -= 1

    with pytest.raises(Undecided, match="does not end"):
        prove(count_down)


def test_assumptions_that_cannot_hold_prove_nothing():
    with pytest.raises(Undecided, match="contradict"):
        prove(lambda: some("x", 1, 0))


@pytest.mark.parametrize("use", [lambda x: x / 100, lambda x: x // -2, lambda x: [0][x], str, hash])
def test_what_an_unknown_cannot_do_is_a_failure(use):
    with pytest.raises(Undecided):
        prove(lambda: use(some("x", 0, 0)))


def test_a_board_under_proof_has_no_state_that_the_proof_left_out():
    with pytest.raises(AttributeError):
        len(board_in(new_state(BucketBoard), BucketBoard))


@pytest.mark.parametrize("name", ["add", "extend", "_add_list", "_add_array", "winners", "__len__"])
@pytest.mark.parametrize("board_class", [BucketBoard, HeapsBoard])
def test_a_class_with_its_own_way_to_add_or_count_is_not_covered(board_class, name):
    with pytest.raises(Undecided, match=f"its own {name}"):
        new_state(type("Mine", (board_class,), {name: lambda self, *arguments: None}))


def test_nor_is_one_that_counts_outside_the_board():
    class Tiring(test_example.RankingBoard):
        calls = 0

        def insert(self, score):
            Tiring.calls += 1
            super().insert(score if Tiring.calls < 10**12 else 0)

    with pytest.raises(Undecided, match="outside"):
        prove_class(Tiring, test_example.invariant)


@pytest.mark.parametrize(
    "condition",
    ["type(score) is int", "self._top == [437]", "437 in self._top", "sum(self._top) > 10**12"],
)
def test_what_a_stand_in_cannot_do_is_a_failure(slip, condition):
    slip(HeapsBoard, "return self._top[0]", f"score = k; return 0 if {condition} else self._top[0]")
    with pytest.raises(Undecided):
        prove_class(HeapsBoard, test_heaps.invariant)

"""The prover must never pass what it has not shown."""

import operator
from operator import is_not

import pytest

from algorithms.approaches.bucket import BucketBoard
from algorithms.approaches.heaps import HeapsBoard
from tests.proofs import heaps_invariant, ranking, symbolic
from tests.proofs.boards import board_in, new_state, prove_class
from tests.proofs.stand_ins import Heap, Sorted, Table, assert_same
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


def test_a_class_that_scans_is_given_up_on(monkeypatch):
    monkeypatch.setattr(symbolic, "MOST_WORK_IN_ALL", 2_000_000)

    def invariant(contest):
        return {"_counts": Table(contest.max_score + 1, contest.tied)}

    with pytest.raises(Undecided, match="too many paths"):
        prove_class(BucketBoard, invariant)


def test_so_is_a_long_loop_that_never_branches(monkeypatch):
    monkeypatch.setattr(symbolic, "MOST_TERMS", 100)
    with pytest.raises(Undecided, match="too much arithmetic"):
        prove(lambda: sum([some("x")] * 1000))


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
    class Tiring(ranking.RankingBoard):
        calls = 0

        def insert(self, score):
            Tiring.calls += 1
            super().insert(score if Tiring.calls < 10**12 else 0)

    with pytest.raises(Undecided, match="outside"):
        prove_class(Tiring, ranking.invariant)


@pytest.mark.parametrize(
    "condition",
    ["type(score) is int", "self._top == [437]", "437 in self._top", "sum(self._top) > 10**12"],
)
def test_what_a_stand_in_cannot_do_is_a_failure(plant_bug, condition):
    plant_bug(HeapsBoard, "return top[0]", f"score = k; return 0 if {condition} else top[0]")
    with pytest.raises(Undecided):
        prove_class(HeapsBoard, heaps_invariant.invariant)


def test_a_wrong_invariant_cannot_cancel_out_a_wrong_class():
    class OneTooLow(ranking.RankingBoard):
        def kth_highest(self, k):
            return self.ranking[len(self) - k - 1]

    def invariant(contest):
        return {"ranking": Sorted(contest.size, lambda x: contest.size - contest.at_least(x) - 1)}

    with pytest.raises(RefutedError):
        prove_class(OneTooLow, invariant)


@pytest.mark.parametrize("kind", [Sorted, Heap])
@pytest.mark.parametrize("items", [[], [5]])
def test_a_real_list_is_held_to_all_that_its_invariant_says(kind, items):
    def below(x):
        return sum(item < x for item in items)

    prove(lambda: assert_same(items, kind(len(items), below)))
    with pytest.raises(RefutedError):
        prove(lambda: assert_same(items, kind(len(items), lambda x: below(x) - (x < -9))))


def is_same(a, b):
    return a is b


class Helper:
    @staticmethod
    def is_same(a, b):
        return a is b


@pytest.mark.parametrize(
    "happens",
    [
        lambda a, b: a is b,
        lambda a, b: (a == b) is True,
        lambda a, b: a is (None if b < 0 else b),
        lambda a, b: a is (b if b >= 0 else None),
        lambda a, b: any(a is each for each in [b]),
        lambda a, b: is_same(a, b),
        lambda a, b: Helper.is_same(a, b),
        lambda a, b: id(a) == id(b),
        lambda a, b: not is_not(a, b),
        lambda a, b: operator.is_(a, b),
    ],
)
def test_a_class_that_asks_whether_two_numbers_are_one_object_is_not_proved(happens):
    class Mine(ranking.RankingBoard):
        def kth_highest(self, k):
            return 0 if happens(k, len(self)) else self.ranking[-k]

    assert Mine(50).add(7) == 0
    with pytest.raises(Undecided):
        prove_class(Mine, ranking.invariant)


def test_is_none_may_be_used_and_so_may_is_in_code_that_is_not_proved():
    class Mine(ranking.RankingBoard):
        def kth_highest(self, k):
            is_missing = self.ranking is None
            return 0 if is_missing else self.ranking[-k]

        def check_invariant(self):
            assert self.ranking is not self

    prove_class(Mine, ranking.invariant)

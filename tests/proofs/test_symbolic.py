"""The prover must never pass what it has not shown."""

import pytest
import z3

from algorithms.approaches.bucket import BucketBoard
from tests.proofs import symbolic
from tests.proofs.lessons import board_in, new_state
from tests.proofs.symbolic import RefutedError, Undecided, prove

pytestmark = pytest.mark.proof

X, Y, Z = z3.Ints("x y z")


def test_each_possible_path_is_followed_once():
    seen = []
    followed = prove(lambda x, y, z: seen.append((x < y, y < z, x < z)), [], x=X, y=Y, z=Z)
    assert followed == len(set(seen)) == 6
    assert not {(True, True, False), (False, False, True)} & set(seen)


def test_the_one_value_that_fails_is_found():
    def claim(x):
        assert x // 7 != -(10**30) or x % 7 != 3

    with pytest.raises(RefutedError) as refutation:
        prove(claim, [], x=X)
    assert refutation.value.values == {"x": -7 * 10**30 + 3}


def test_a_question_that_z3_cannot_answer_is_a_failure(monkeypatch):
    monkeypatch.setattr(symbolic, "MOST_WORK", 10_000)

    def fermat(x, y, z):
        assert x * x * x + y * y * y != z * z * z

    with pytest.raises(Undecided, match="gave up"):
        prove(fermat, [X > 0, Y > 0, Z > 0], x=X, y=Y, z=Z)


def test_a_path_without_end_is_a_failure(monkeypatch):
    monkeypatch.setattr(symbolic, "MOST_BRANCHES", 50)

    def count_down(x):
        while x > 0:
            x -= 1

    with pytest.raises(Undecided, match="does not end"):
        prove(count_down, [], x=X)


def test_conditions_that_cannot_hold_prove_nothing():
    with pytest.raises(Undecided, match="contradict"):
        prove(lambda x: None, [X > 0, X < 0], x=X)


@pytest.mark.parametrize("claim", [lambda x: x / 100, lambda x: x // -2, lambda x: [0][x]])
def test_what_an_unknown_cannot_do_is_a_failure(claim):
    with pytest.raises(Undecided):
        prove(claim, [X == 0], x=X)


def test_a_board_under_proof_has_no_state_that_the_proof_left_out():
    with pytest.raises(AttributeError):
        len(board_in(new_state(BucketBoard), BucketBoard))

"""What the base class promises, on every approach."""

import copy
import sys

import numpy as np
import pytest

import algorithms
from algorithms.contest import SAMPLES
from verify.problem import oracle

every_name = pytest.mark.parametrize("name", ["auto", *algorithms.names()])


@every_name
@pytest.mark.parametrize(("percent", "scores", "cutoffs"), SAMPLES)
def test_samples_from_any_iterable(name, percent, scores, cutoffs):
    for given_scores in (scores, list(scores), iter(scores), map(np.int16, scores)):
        result = algorithms.solve(given_scores, percent, algorithm=name)
        assert result == list(cutoffs)
        assert {type(cutoff) for cutoff in result} == {int}


@every_name
@pytest.mark.parametrize("dtype", ["uint8", "int16", "int64", "uint64", ">i4", "object"])
def test_an_array_gives_an_int64_array(name, dtype):
    scores = np.array([20, 0, 255, 0, 30, 0], dtype=dtype)
    result = algorithms.solve(scores[::2], np.int8(67), algorithm=name, max_score=np.uint8(255))
    assert result.dtype == np.int64
    assert result.tolist() == [20, 255, 30]
    assert scores.tolist() == [20, 0, 255, 0, 30, 0]


def state(board):
    return board.cutoff, board.quota, board.winners, len(board)


@every_name
def test_an_empty_board(name):
    board = algorithms.create(name, 60)
    assert board.extend([]) == []
    assert board.extend(np.array([])).dtype == np.int64
    assert state(board) == (None, 0, 0, 0)


@every_name
def test_ties_make_more_winners_than_the_quota(name):
    board = algorithms.create(name, 60)
    board.extend(SAMPLES[0][1][:9])
    assert state(board) == (300, 5, 6, 9)


@every_name
@pytest.mark.parametrize("top", [0, 750, 1_000_000])
def test_max_score_is_honoured(name, top):
    board = algorithms.create(name, 100, max_score=top)
    assert board.extend([top, top // 2, 0]) == [top, top // 2, 0]
    with pytest.raises(ValueError, match=f"from 0 to {top}, not {top + 1} .max_score"):
        board.add(top + 1)


@every_name
@pytest.mark.parametrize(
    ("scores", "error"),
    [
        *(([5, bad], TypeError) for bad in (2.5, 3.0, "3", True, np.True_, None, np.float64(1))),
        *(([5, bad], ValueError) for bad in (-1, 601)),
        pytest.param([10**5000], ValueError, id="huge"),
        (5, TypeError),
        (np.array([1.0]), TypeError),
        (np.array([True]), TypeError),
        (np.array([[1, 2]]), TypeError),
        (np.array([1], dtype="timedelta64[ns]"), TypeError),
        (np.ma.array([1, 700], mask=[False, True]), TypeError),
        (np.array([5, -1]), ValueError),
        (np.array([5, 601]), ValueError),
        (np.array([2**64 - 1], dtype="uint64"), ValueError),
    ],
)
def test_a_refused_extend_leaves_the_board_as_it_was(name, scores, error):
    board = algorithms.create(name, 50)
    board.extend([100, 200, 300])
    with pytest.raises(error):
        board.extend(scores)
    assert state(board) == (300, 1, 1, 3)
    assert board.add(0) == 200


def test_an_iterable_that_fails_midway_adds_nothing():
    board = algorithms.create("heaps", 50)
    with pytest.raises(ZeroDivisionError):
        board.extend(6 // divisor for divisor in (1, 0))
    assert len(board) == 0


@every_name
@pytest.mark.parametrize(
    ("percent", "max_score", "error"),
    [
        (0, 600, ValueError),
        (101, 600, ValueError),
        (0.6, 600, TypeError),
        (True, 600, TypeError),
        (60, -1, ValueError),
        (60, 1_000_001, ValueError),
        (60, "600", TypeError),
    ],
)
def test_bad_settings(name, percent, max_score, error):
    with pytest.raises(error, match=r"percent|max_score"):
        algorithms.create(name, percent, max_score=max_score)


def test_a_subclass_may_use_any_attribute_names():
    class Mine(algorithms.Scoreboard):
        def __init__(self, percent, *, max_score=600):
            super().__init__(percent, max_score=max_score)
            self.max_score = self._count = self._cutoff = self._winners = self._tally = "mine"
            self.percent = self._percent = percent / 100
            self._max_score = 0
            self._scores = []

        def insert(self, score):
            self._scores.append(score)

        def kth_highest(self, k):
            return sorted(self._scores)[-k]

    board = Mine(60)
    board.extend(SAMPLES[0][1][:9])
    assert state(board) == (300, 5, 6, 9)


@every_name
def test_a_copy_is_independent(name):
    board = algorithms.create(name, 60)
    board.extend(SAMPLES[0][1][:5])
    twin = copy.copy(board)
    twin.extend([0] * 20)
    assert board.extend(SAMPLES[0][1][5:]) == list(SAMPLES[0][2][5:])
    assert (board.winners, state(twin)) == (6, (0, 15, 25, 25))


@every_name
@pytest.mark.parametrize("method", ["add", "extend"])
def test_ctrl_c_at_any_line_leaves_a_board_that_is_right_or_refuses(name, method):
    before, scores = [300, 100, 200], [600, 0, 500]
    added = scores[:1] if method == "add" else scores
    refusals = 0
    for stop_at in range(1, 60):
        board = algorithms.create(name, 50)
        board.extend(before)
        lines = iter(range(stop_at, -1, -1))

        def interrupt(frame, event, argument, lines=lines):
            if event == "line" and next(lines) == 0:
                raise KeyboardInterrupt
            return interrupt

        sys.settrace(interrupt)
        try:
            board.add(scores[0]) if method == "add" else board.extend(scores)
            seen = before + added
        except KeyboardInterrupt:
            seen = before
        finally:
            sys.settrace(None)
        try:
            answer = len(board), board.add(0)
        except RuntimeError:
            refusals += 1
        else:
            assert answer == (len(seen), oracle.cutoff([*seen, 0], 50))
    assert refusals


def test_an_out_of_range_score_points_to_max_score():
    with pytest.raises(ValueError, match=r"score 2 must be from 0 to 600, not 700 .max_score"):
        algorithms.solve([1, 700], 50)


@pytest.mark.parametrize("scores", [np.array([True, False]), [np.True_], [1, np.array(True)]])
def test_numpys_booleans_are_no_scores(scores):
    with pytest.raises(TypeError, match="must be an integer"):
        algorithms.solve(scores, 50)


def test_a_class_is_handed_plain_integers(monkeypatch):
    handed, board_class = [], type(algorithms.create("heaps", 50))
    construct = board_class.__init__

    def spy(self, percent, *, max_score):
        handed.extend([type(percent), type(max_score)])
        construct(self, percent, max_score=max_score)

    monkeypatch.setattr(board_class, "__init__", spy)
    algorithms.create("heaps", np.int8(50), max_score=np.uint8(255))
    algorithms.solve([1], np.int8(50), algorithm="heaps", max_score=np.uint8(255))
    assert handed == [int] * 4

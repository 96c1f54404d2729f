"""Any place, at any time, on every registered approach."""

import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import algorithms
from algorithms import registry
from algorithms.contest import SAMPLES

every_name = pytest.mark.parametrize("name", algorithms.names())

PERCENT, SCORES, _ = SAMPLES[0]
RANKING = sorted(SCORES, reverse=True)

scores = st.integers(0, 600) | st.sampled_from([0, 1, 599, 600])
# Each round adds some scores in one way, and then asks for some places.
rounds = st.tuples(
    st.sampled_from(["add", "list", "array"]),
    st.lists(scores, max_size=9),
    st.lists(st.integers(-2, 30), max_size=3),
)


def after_sample_1(name):
    board = algorithms.create(name, PERCENT)
    board.extend(SCORES)
    return board


def add_all(board, way, new):
    if way == "add":
        return [board.add(score) for score in new]
    return list(board.extend(new if way == "list" else np.array(new, dtype=int)))


@pytest.mark.parametrize("name", ["auto", *algorithms.names()])
def test_every_place_after_sample_1(name):
    board = after_sample_1(name)
    assert [board.kth_highest(k) for k in range(1, 11)] == RANKING
    assert (board.cutoff, board.winners, board.add(600)) == (300, 6, 300)


@every_name
@pytest.mark.parametrize("version", ["lesson", "load"])
@given(percent=st.integers(1, 100), session=st.lists(rounds, min_size=3, max_size=8))
def test_a_question_is_answered_and_changes_no_later_answer(name, version, percent, session):
    approach = registry.find(name)
    board, seen = getattr(approach, version)()(percent, **approach.tiny), []
    for way, new, places in session:
        expected = []
        for score in new:
            seen = sorted([*seen, score], reverse=True)
            expected.append(seen[max(1, len(seen) * percent // 100) - 1])
        assert add_all(board, way, new) == expected
        for k in places:
            if 1 <= k <= len(seen):
                assert board.kth_highest(k) == seen[k - 1]
            else:
                with pytest.raises(IndexError):
                    board.kth_highest(k)
        board.check_invariant()
        assert board.winners == sum(score >= board.cutoff for score in seen)


@every_name
@pytest.mark.parametrize("k", [0, -1, 11, 2**64, pytest.param(-(10**5000), id="huge")])
def test_a_place_that_does_not_exist_is_refused(name, k):
    with pytest.raises(IndexError, match="from 1 to the number of scores"):
        after_sample_1(name).kth_highest(k)


@every_name
def test_an_empty_board_has_no_place(name):
    with pytest.raises(IndexError):
        algorithms.create(name, 60).kth_highest(1)


@every_name
@pytest.mark.parametrize("kind", [np.int8, np.uint8, np.uint64])
def test_numpys_integers_are_places_too(name, kind):
    board = algorithms.create(name, 50)
    board.extend(range(601))
    assert board.kth_highest(kind(3)) == 598
    assert board.add(0) == 300


@every_name
def test_a_board_that_was_stopped_while_adding_gives_no_place(name, monkeypatch):
    board = after_sample_1(name)
    monkeypatch.setattr(board, "insert", sys.exit)
    with pytest.raises(SystemExit):
        board.add(0)
    with pytest.raises(RuntimeError, match="make a new one"):
        board.kth_highest(1)


def traced(tracer, function, argument):
    before = sys.gettrace()
    sys.settrace(tracer)
    try:
        function(argument)
    finally:
        sys.settrace(before)


@pytest.mark.parametrize("name", ["cursor", "heaps"])
@pytest.mark.parametrize("k", [1, 10])
def test_ctrl_c_in_a_walk_leaves_a_board_that_is_right(name, k):
    for stop_at in range(12):
        board, lines = after_sample_1(name), iter(range(stop_at, -1, -1))

        def interrupt(frame, event, argument, lines=lines):
            if event == "line" and next(lines) == 0:
                raise KeyboardInterrupt
            return interrupt

        with pytest.raises(KeyboardInterrupt):
            traced(interrupt, board.kth_highest, k)
        assert [board.kth_highest(place) for place in range(1, 11)] == RANKING


def test_or_one_that_refuses_if_it_came_between_a_pop_and_its_push(monkeypatch):
    def interrupt(heap, item):
        raise KeyboardInterrupt

    board = after_sample_1("heaps")
    with monkeypatch.context() as patched:
        patched.setattr("algorithms.approaches.heaps.heappush", interrupt)
        with pytest.raises(KeyboardInterrupt):
            board.kth_highest(1)
    with pytest.raises(RuntimeError, match="lost a score"):
        board.add(0)

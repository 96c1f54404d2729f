"""What the proofs assume of lists, heaps and contests, held to real ones by Hypothesis.

The stand-ins run in the prover, as they do in a proof. So a false assumption leaves no path, and
an answer that is not the real one is refuted.
"""

from bisect import insort
from collections import defaultdict
from heapq import heapify, heappop, heappush, heappushpop
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from algorithms.contest import quota
from tests.proofs.contests import Contest, contest_facts
from tests.proofs.stand_ins import STAND_INS, Heap, Scores, Sorted, Table, anywhere
from tests.proofs.symbolic import assume, prove
from verify.problem import oracle

pytestmark = pytest.mark.proof

TOP = 6
numbers = st.integers(-2, TOP + 2)
lists = st.lists(numbers, max_size=6)
scores = st.integers(0, TOP)
few = settings(max_examples=40)


def below(items):
    items = tuple(items)
    return lambda x: sum(item < x for item in items)


def outcome(call, *arguments):
    try:
        return call(*arguments)
    except IndexError:
        return "IndexError"


def assert_alike(real, stand_in, call, *arguments):
    expected = outcome(call, real, *arguments)
    got = outcome(STAND_INS.get(call, call), stand_in, *arguments)
    assert got == expected if isinstance(expected, int) else got is expected
    assert STAND_INS[len](stand_in) == len(real)
    assert bool(stand_in) == bool(real)


def read(items, index):
    return items[index]


def write(items, index, value):
    items[index] = value


@few
@given(lists, st.lists(st.tuples(st.sampled_from([heappush, heappushpop, heappop]), numbers)))
def test_a_heap(items, calls):
    def claim():
        heapify(real := list(items))
        heap = Heap(len(items), below(items))
        for call, item in calls:
            assert_alike(real, heap, call, *([] if call is heappop else [item]))
            assert_alike(real, heap, read, 0)
        assert heap.below(anywhere()) == below(real)(anywhere())

    prove(claim)


@few
@given(lists, st.lists(st.tuples(st.sampled_from([insort, read]), st.integers(-8, 8))))
def test_a_sorted_list(items, calls):
    def claim():
        real, stand_in = sorted(items), Sorted(len(items), below(items))
        for call, number in calls:
            assert_alike(real, stand_in, call, number)
        assert stand_in.below(anywhere()) == below(real)(anywhere())

    prove(claim)


@given(lists, st.lists(st.tuples(st.integers(-8, 8), numbers, st.integers(-8, 8))))
def test_a_table(items, calls):
    real, table = list(items), Table(len(items), items.__getitem__)
    for index, value, other in calls:
        assert_alike(real, table, write, index, value)
        assert_alike(real, table, read, other)


@few
@given(st.dictionaries(scores, numbers), st.lists(scores), numbers)
def test_a_tally_that_is_updated_from_a_set_of_scores(start, batch, place):
    def claim():
        assume(anywhere() == place)
        real, tally = defaultdict(int), STAND_INS[defaultdict](int)
        for key, value in start.items():
            real[key] = tally[key] = value
        real.update((score, score + 10) for score in set(batch))
        stand_in = Scores(len(batch), holds=lambda x: sum(score == x for score in batch))
        tally.update((score, score + 10) for score in STAND_INS[set](stand_in))
        assert tally[place] == real[place]

    prove(claim)


def real_contest(revealed, percent):
    return Contest(
        percent,
        TOP,
        at_least=lambda s: sum(score >= s for score in revealed),
        rank=lambda s: sum(score < s for score in set(revealed)),
    )


@given(st.lists(scores))
def test_the_facts_hold_of_any_contest(revealed):
    contest = real_contest(revealed, 50)
    assert contest.size == len(revealed)
    for a, b in product(range(-2, TOP + 3), repeat=2):
        assert all(contest_facts(contest.at_least, contest.rank, TOP, a, b))


@few
@given(st.lists(scores, max_size=12), scores, st.integers(1, 100))
def test_a_contest_with_one_more_score(revealed, score, percent):
    everyone = [*revealed, score]

    def claim():
        after, x = real_contest(revealed, percent).plus(score), anywhere()
        expected = real_contest(everyone, percent)
        assert (after.at_least(x), after.rank(x)) == (expected.at_least(x), expected.rank(x))
        assume(after.quota == quota(len(everyone), percent))
        assert after.cutoff == oracle.cutoff(everyone, percent)

    prove(claim)

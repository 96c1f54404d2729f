"""Which faults the checks find."""

from functools import partial

import pytest

from tests.support import BOARDS
from verify.fuzz import checks
from verify.fuzz.command import CHECKS
from verify.fuzz.results import Effort
from verify.fuzz.trial import run_check, run_input

THOROUGH = Effort(seed=1, examples=500, is_thorough=True)


@pytest.mark.parametrize(
    ("board", "check", "step"),
    [
        ("OneOrder", "exhaustive", 6),
        ("BadSplit", "long", 2049),
        ("SixteenBits", "long", 2 + 2**16),
    ],
)
def test_a_rare_fault_is_found(board, check, step):
    failure = run_check([f"{BOARDS / 'rare_faults.py'}:{board}"], CHECKS[check], THOROUGH)
    assert step <= failure.step <= 2.1 * step
    assert failure.got.isdigit()


@pytest.mark.parametrize(
    ("board", "check", "pattern"),
    [
        ("LosesOneInBulk", "floats", "extend and add in turn, with lists"),
        ("DropsTheLastChunk", "long", "extend and add in turn, with lists"),
        ("SecondBulkInARowIsWrong", "long", "extend and add in turn, with lists"),
        ("RepeatsWholeChunks", "long", "extend and add in turn, with lists"),
        ("ForgetsOneLeftOver", "long", "extend and add in turn, with lists"),
        ("ShortAfterLongIsWrong", "long", "extend and add in turn, with lists"),
        ("LaterBulkIsWrong", "long", "extend and add in turn, with lists"),
        ("BulkMiscountsWinners", "long", "extend and add in turn, with lists"),
        ("CutsAnIteratorShort", "long", "extend, with one iterator"),
        ("LaterArrayIsWrong", "long", "extend and add in turn, with arrays"),
        ("LongArrayInSixteenBits", "long", "extend, with one array"),
        ("RoomFor100010", "long", "add"),
        ("SilentlyFullAt131072", "long", "add"),
        ("DepthFromLog", "ranges", "add"),
        ("DepthFromLog10", "ranges", "add"),
        ("OnlyAt437", "ranges", "add"),
        ("OnlyAt59048", "ranges", "add"),
        ("WrapsWhenWide", "long", "add"),
        ("SaturatesLateWhenWide", "long", "add"),
        ("SaturatesInTheMiddle", "long", "add"),
    ],
)
def test_a_fault_that_needs_a_special_input_is_found(board, check, pattern):
    failure = run_check([f"{BOARDS / 'gaps.py'}:{board}"], CHECKS[check], THOROUGH)
    assert failure.pattern == pattern


@pytest.mark.parametrize(
    ("board", "score", "max_score"),
    [
        ("zeros_in_16_bits.py", 0, 600),
        ("gaps.py:ZerosSaturate", 0, 600),
        ("gaps.py:FullMarksSaturate", 600, 600),
        ("gaps.py:FullMarksWrapWhenWide", 1_000_000, 1_000_000),
    ],
)
def test_a_count_that_overflows_only_at_one_end_is_found(board, score, max_score):
    [tie] = [
        case
        for case in checks.long(THOROUGH)
        if case.max_score == max_score and case.scores.count(score) > 2**16
    ]
    assert run_check([str(BOARDS / board)], partial(run_input, tie), THOROUGH).step >= 2**16


def test_even_a_slow_board_gets_an_input_that_fills_it():
    [equal] = [case for case in checks.long(THOROUGH) if len(set(case.scores)) == 1]
    name = f"{BOARDS / 'gaps.py'}:InsertionInAFixedList"
    assert run_check([name], partial(run_input, equal), THOROUGH).step == 110_001

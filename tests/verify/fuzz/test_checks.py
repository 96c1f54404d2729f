"""Which faults the checks find."""

import shutil
from functools import partial

import pytest

import algorithms
from tests.support import ROOT
from tests.verify.fuzz.support import BOARDS, fuzz, write_board
from verify.fuzz import checks
from verify.fuzz import command as fuzz_command
from verify.fuzz.command import CHECKS
from verify.fuzz.results import REPLAY, Effort
from verify.fuzz.trial import Trial, run_check, run_input
from verify.problem import families, inputs

pytestmark = pytest.mark.fuzzer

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
    ("board", "check", "route"),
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
def test_a_fault_that_needs_a_special_input_is_found(board, check, route):
    failure = run_check([f"{BOARDS / 'gaps.py'}:{board}"], CHECKS[check], THOROUGH)
    assert failure.route == route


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


@pytest.mark.parametrize(
    "board",
    [
        "SharesGlobals",
        "SharesWithItsTwin",
        "RangeOnTheClass",
        "SharesItsLastRank",
        "SharesWhenLarge",
        "SharesWhenWide",
    ],
)
def test_boards_that_spoil_each_other_are_found_without_luck_and_replay(board):
    names, fewest = [f"{BOARDS / 'gaps.py'}:{board}"], Effort(seed=1, examples=1, is_thorough=True)
    failure = run_check(names, CHECKS["machine"], fewest)
    assert failure.route == "add, while two more boards are alive"
    assert run_check(names, partial(run_input, failure.case), REPLAY).step == failure.step


@pytest.mark.parametrize(
    ("result", "got"),
    [
        ("cutoffs + cutoffs[-1:]", "a result of length 3, not 2"),
        ("cutoffs[1:]", "a result of length 1, not 2"),
        ("None", "a result of type NoneType, not list"),
        ("__import__('numpy').array(cutoffs)", "a result of type ndarray, not list"),
        ("self._record_bulk(1, [(9, 1)], 9) or cutoffs", "(9, 1) for (len, winners), not (7, 7)"),
    ],
)
def test_a_fault_that_is_in_no_one_cutoff_is_told_as_it_is(tmp_path, result, got):
    path = tmp_path / write_board(tmp_path).partition(":")[0]
    bulk = "\n    def _add_list(self, scores):\n        cutoffs = super()._add_list(scores)"
    path.write_text(f"{path.read_text()}{bulk}\n        return {result}\n")
    failure = run_check([str(path)], partial(run_input, inputs.Case((9,) * 7, 50)), REPLAY)
    assert (failure.got, failure.step, failure.traceback) == (got, 0, "")


@pytest.mark.parametrize("max_score", [9, 600, 1_000_000])
def test_the_cutoff_leaves_a_long_tie_after_more_scores_than_17_bits_can_count(max_score):
    case = families.long_tie(135_000, max_score)
    cutoffs = algorithms.solve(case.scores, case.percent, max_score=max_score)
    assert case.scores.count(max_score - 1) > 2**16
    assert cutoffs[2**17] == max_score - 1 > cutoffs[-1]


def test_each_drawn_example_goes_to_every_board_and_a_seed_repeats_them(monkeypatch):
    seen = []
    monkeypatch.setattr(Trial, "compare", lambda _, name, case, *rest: seen.append(case) or True)
    monkeypatch.setattr("verify.fuzz.properties._LONGEST_RUN", 20)
    for _ in range(2):
        run_check(["heaps", "bucket"], CHECKS["hypothesis"], Effort(1, 50, is_thorough=True))
    assert len(seen) == 200
    assert seen[:100] == seen[100:]
    assert seen[0::2] == seen[1::2]
    assert len(set(seen)) > 40


@pytest.mark.parametrize("claims", [[1.0, 2.0], [True, 2], [1], [1, 2, 2]])
def test_an_answer_that_is_only_like_the_confirmed_one_fails(claims):
    trial, case = Trial([], REPLAY), inputs.Case((1, 2), 50)
    assert trial.compare("right", case, "", [[1, 2]])
    with pytest.raises(AssertionError):
        trial.compare("wrong", case, "", [claims])


def test_a_slip_in_the_shared_quota_cannot_hide_behind_agreement(tmp_path):
    for package in ("algorithms", "verify"):
        shutil.copytree(ROOT / package, tmp_path / package)
    rule = tmp_path / "algorithms" / "contest.py"
    rule.write_text(rule.read_text().replace("percent // 100", "percent // 99"))
    result = fuzz(tmp_path, "-a", "heaps", "-a", "cursor")
    assert result.returncode == 1
    assert result.stdout.count("fails the check") == 2


def test_a_surviving_mistake_fails_the_run(impatient, monkeypatch, capsys):
    def sly(case):
        return algorithms.solve(case.scores, case.percent)

    monkeypatch.setattr(fuzz_command, "MODELS", {"caught": lambda case: [], "sly": sly})
    assert impatient("heaps") == 1
    output = capsys.readouterr().out
    assert "reject only 1 of the 2 programs" in output
    assert "No check rejects this one: sly" in output

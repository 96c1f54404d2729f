"""The base class. Its step, with the count of winners, is also part of each class's own proof."""

from functools import partial
from unittest.mock import patch

import pytest

from algorithms import Scoreboard, arguments, registry
from algorithms.approaches.heaps import HeapsBoard
from algorithms.tuned.cursor import TunedCursorBoard
from tests.proofs import ranking
from tests.proofs.boards import Bare, any_board, assert_holds, prove_class, stand_ins
from tests.proofs.contests import any_contest, empty_contest
from tests.proofs.stand_ins import Call, Each, Scores, anywhere
from tests.proofs.symbolic import RefutedError, choose, prove, some

pytestmark = pytest.mark.proof


def nothing_more(contest):
    return {}


def prove_that_it_hands_on(method, helper, any_argument):
    """`method` calls `helper` once with what it was given, returns the result, and does no more."""

    def claim():
        contest, calls = any_contest(), []
        board, argument = any_board(Bare, nothing_more, contest), any_argument(contest)

        def called(board, given):
            assert_holds(board, nothing_more, contest)
            calls.append(Call(given))
            return calls[-1]

        def checked_list(scores, max_score):
            assert max_score == contest.max_score
            return scores

        more = {list: Scores, arguments.checked_list: checked_list}
        with stand_ins(Bare, more), patch.object(Scoreboard, helper, called):
            result = getattr(board, method)(argument)
        [call] = calls
        assert result is call
        assert call.given[0] is argument or call.given[0] == argument
        assert_holds(board, nothing_more, contest)

    prove(claim)


def test_add_is_one_step():
    prove_that_it_hands_on("add", "_Scoreboard__step", lambda it: some("score", 0, it.max_score))


def test_extend_gives_the_list_to_add_list():
    prove_that_it_hands_on("extend", "_add_list", lambda it: Scores(some("length", low=0)))


def test_the_check_of_that_list_lets_valid_scores_through_as_they_are():
    def claim():
        top, scores = empty_contest().max_score, Scores(some("length", low=1))
        extremes = dict.fromkeys([min, max], lambda scores: some("score", 0, top))
        all_integers = {list: lambda scores: scores, map: Call, set: lambda types: {int}}
        with stand_ins(Bare, extremes | all_integers):
            assert arguments.checked_list(scores, top) is scores

    prove(claim)


def test_add_list_takes_one_step_for_each_score():
    def claim():
        contest, scores = any_contest(), Scores(some("length", low=0))
        board = any_board(Bare, nothing_more, contest)
        listed = board._add_list(scores)
        assert isinstance(listed, Call)
        [mapped] = listed.given
        assert mapped.given[0] == board._Scoreboard__step
        assert mapped.given[1] is scores
        assert_holds(board, nothing_more, contest)

    with stand_ins(Bare, {list: Call, map: Call}):
        prove(claim)


def test_what_a_board_tells_of_itself():
    def claim():
        contest = any_contest()
        board = any_board(Bare, nothing_more, contest)

        def total(generator):
            """The scores that reach the cutoff are those tied at each score from there up."""
            due = choose(anywhere() >= contest.cutoff, contest.tied(anywhere()), 0)
            assert sum(Each.results(generator)) == due
            return contest.at_least(contest.cutoff)

        with stand_ins(Bare, {sum: total}):
            size, cutoff, quota, winners = board.__len__(), board.cutoff, board.quota, board.winners
        assert (size, cutoff, quota) == (contest.size, contest.cutoff, contest.quota)
        assert winners == (0 if cutoff is None else contest.at_least(cutoff))
        assert_holds(board, nothing_more, contest)

    prove(claim)


def test_without_numpy_the_default_is_a_class_that_is_proved():
    def claim():
        approach = registry.choose(registry.AUTO, empty_contest().max_score)
        assert approach.load() in (TunedCursorBoard, HeapsBoard)

    assert prove(claim) == 2


STEP = partial(prove_class, ranking.RankingBoard, ranking.invariant)
LETS_THROUGH = test_the_check_of_that_list_lets_valid_scores_through_as_they_are
MAPS = test_add_list_takes_one_step_for_each_score
TELLS = test_what_a_board_tells_of_itself


@pytest.mark.parametrize(
    ("proof", "right", "wrong"),
    [
        (STEP, "+= score >= old", "+= score > old"),
        (STEP, "-= self.__tally[old]", "-= self.__tally[old] % 10**12"),
        (STEP, "self.__tally[score] += 1", "self.__tally[score] += score != 437"),
        (STEP, "self.__count += 1", "self.__count = min(self.__count + 1, 10**12)"),
        (STEP, "= self._percent, self._max_score", "= self._percent, min(self._max_score, 600)"),
        (TELLS, "if score >= cutoff", "if score >= cutoff and score != 437"),
        (TELLS, "return self.__count", "return self.__count % 2**63"),
        (test_add_is_one_step, "self.__step(checked)", "self.__step(min(checked, 999_999))"),
    ],
)
def test_a_bug_is_refuted(plant_bug, proof, right, wrong):
    plant_bug(Scoreboard, right, wrong)
    with pytest.raises(RefutedError):
        proof()


@pytest.mark.parametrize(
    ("proof", "where", "result", "scores"),
    [
        (test_extend_gives_the_list_to_add_list, Scoreboard, "self._add_list(checked)", "checked"),
        (MAPS, Scoreboard, "map(self.__step, scores))", "scores"),
        (LETS_THROUGH, arguments.checked_list, "return values", "values"),
    ],
)
def test_so_is_one_that_needs_a_list_of_a_trillion_scores(plant_bug, proof, where, result, scores):
    plant_bug(where, result, f"{result} if len({scores}) < 10**12 else []")
    with pytest.raises(RefutedError) as refutation:
        proof()
    assert refutation.value.values["length"] >= 10**12


def test_and_a_default_that_is_not_proved_for_one_range(plant_bug):
    plant_bug(registry.choose, "if numpy_pays:\n", "if numpy_pays or max_score == 437:\n")
    with pytest.raises(RefutedError, match="'max_score': 437"):
        test_without_numpy_the_default_is_a_class_that_is_proved()

"""A contest of any size, and all that the proofs assume of one."""

from functools import cached_property, partial

from algorithms.arguments import MAX_SCORE_LIMIT, PERCENT_LIMIT
from tests.proofs.symbolic import Undecided, about_any_two, assume, choose, function, implies, some

MOST_PLACES = 60


def quota_facts(quota, count, percent):
    """`test_quota.py` proves these of the real quota."""
    k, before = quota(count, percent), quota(count - 1, percent)
    yield implies(count == 0, k == 0)
    for fact in (k >= 1, k <= count, k >= before, k <= before + 1):
        yield implies(count >= 1, fact)


def any_quota(count, percent):
    """Stand in for the quota. This keeps the product of two unknowns, which z3 finds hard, away."""
    assert count >= 0
    assert 1 <= percent <= PERCENT_LIMIT
    quota = function("quota", arguments=2)
    assume(*quota_facts(quota, count, percent))
    return quota(count, percent)


class Contest:
    """`at_least(s)` scores are s or more, and `rank(s)` different scores are less than s."""

    def __init__(self, percent, max_score, at_least, rank):
        self.percent, self.max_score = percent, max_score
        self.at_least, self.rank = at_least, rank
        self.size = at_least(0)

    def tied(self, score):
        return self.at_least(score) - self.at_least(score + 1)

    def plus(self, score):
        is_new = self.tied(score) == 0
        return Contest(
            self.percent,
            self.max_score,
            at_least=lambda s: self.at_least(s) + (score >= s),
            rank=lambda s: self.rank(s) + choose(is_new, score < s, 0),
        )

    def asked_for(self, place):
        """Return the same contest, after a call of `kth_highest(place)`."""
        asked = Contest(self.percent, self.max_score, self.at_least, self.rank)
        asked.place, asked.score_in_place = place, self._kth_highest(place, "score in the place")
        return asked

    @cached_property
    def quota(self):
        return any_quota(self.size, self.percent)

    @cached_property
    def cutoff(self):
        return None if self.size == 0 else self._kth_highest(self.quota, "cutoff")

    @cached_property
    def place(self):
        """The last one that was asked for. `add` asks for the quota."""
        return self.quota

    @cached_property
    def score_in_place(self):
        return self.cutoff

    def _kth_highest(self, k, name):
        """The oracle's definition. No score meets it unless the place exists."""
        assert 1 <= k <= self.size
        score = some(name)
        assume(self.at_least(score + 1) < k, k <= self.at_least(score))
        return score


def contest_facts(at_least, rank, max_score, a, b):
    """Yield what holds of any two integers in any contest. `test_stand_ins.py` tests these."""
    yield implies(a <= 0, rank(a) == 0)
    yield implies(a > max_score, at_least(a) == 0)
    yield implies(a <= b, at_least(a) >= at_least(b))
    yield implies(a <= b, rank(a) <= rank(b))
    yield implies(a <= b, rank(b) - rank(a) <= b - a)
    yield implies(a <= b, rank(b) - rank(a) <= at_least(a) - at_least(b))
    yield (rank(a) == rank(b)) == (at_least(a) == at_least(b))


def empty_contest():
    percent, max_score = some("percent", 1, PERCENT_LIMIT), some("max_score", 0, MAX_SCORE_LIMIT)
    return Contest(percent, max_score, at_least=lambda s: 0, rank=lambda s: 0)


def any_contest(name="contestants", like=None):
    """Its facts are assumed only at the places that are looked at, so z3 needs no "for all"."""
    like = like or empty_contest()
    at_least, rank = function(f"{name} at least"), function(f"{name} rank")
    assume_facts = about_any_two(partial(contest_facts, at_least, rank, like.max_score))
    places = []

    def looking_at(place):
        if not any(place is seen for seen in places):
            places.append(place)
            for other in places:
                assume_facts(place, other)
        if len(places) > MOST_PLACES:
            raise Undecided("the code looks at too many scores, as a loop over them would")
        return place

    assume(at_least(looking_at(0)) == some(name), at_least(looking_at(like.max_score + 1)) == 0)
    return Contest(
        like.percent,
        like.max_score,
        at_least=lambda s: at_least(looking_at(s)),
        rank=lambda s: rank(looking_at(s)),
    )

"""Boards whose fault needs a long list, a second board, much room, one range or a long tie."""

import math
import os
from array import array
from heapq import heappop, heappush, heappushpop
from itertools import islice

from algorithms import Scoreboard


class Right(Scoreboard):
    def __init__(self, percent, *, max_score=600):
        super().__init__(percent, max_score=max_score)
        self.top, self.rest = [], []

    def insert(self, score):
        heappush(self.rest, -heappushpop(self.top, score))

    def kth_highest(self, k):
        if len(self.top) < k:
            heappush(self.top, -heappop(self.rest))
        return self.top[0]


class LosesOneInBulk(Right):
    def extend(self, scores):
        if isinstance(scores, list) and len(scores) > 64:
            scores = [*scores[:63], 0, *scores[64:]]
        return super().extend(scores)


class DropsTheLastChunk(Right):
    def _add_list(self, scores):
        return super()._add_list(scores[: 1 << 16])


class LongArrayInSixteenBits(Right):
    def _add_array(self, scores):
        return super()._add_array(scores.astype("uint16") if len(scores) > 100_000 else scores)


class LaterBulkIsWrong(Right):
    def _add_list(self, scores):
        return super()._add_list(sorted(scores) if len(self) and len(scores) > 2000 else scores)


class BulkMiscountsWinners(Right):
    def _add_list(self, scores):
        cutoffs = super()._add_list(scores)
        if len(scores) > 100:
            self._record_bulk(0, [(cutoffs[-1], 1)], cutoffs[-1])
        return cutoffs


class SecondBulkInARowIsWrong(Right):
    is_stale = False

    def add(self, score):
        self.is_stale = False
        return super().add(score)

    def _add_list(self, scores):
        was_stale, self.is_stale = self.is_stale, len(scores) > 500
        return super()._add_list(sorted(scores) if was_stale else scores)


class RepeatsWholeChunks(Right):
    def _add_list(self, scores):
        left = len(scores) % 1024
        whole = super()._add_list(scores[: len(scores) - left])
        return whole + super()._add_list(scores[-left:])


class ForgetsOneLeftOver(Right):
    def _add_list(self, scores):
        is_one_over = len(scores) > 256 and len(scores) % 256 == 1
        return super()._add_list(scores[:-1] if is_one_over else scores)


class ShortAfterLongIsWrong(Right):
    last_length = 0

    def _add_list(self, scores):
        is_wrong, self.last_length = self.last_length > 1000 > len(scores), len(scores)
        return super()._add_list([0] * len(scores) if is_wrong else scores)


class CutsAnIteratorShort(Right):
    def extend(self, scores):
        return super().extend(scores if hasattr(scores, "__len__") else islice(scores, 4096))


class LaterArrayIsWrong(Right):
    def _add_array(self, scores):
        return super()._add_array(scores[::-1] if len(self) and len(scores) > 500 else scores)


TOP, REST = [], []


class SharesGlobals(Right):
    def __init__(self, percent, *, max_score=600):
        super().__init__(percent, max_score=max_score)
        TOP.clear()
        REST.clear()
        self.top, self.rest = TOP, REST


POOL = {}


class SharesWithItsTwin(Right):
    def __init__(self, percent, *, max_score=600):
        super().__init__(percent, max_score=max_score)
        self.top, self.rest = POOL.setdefault((percent, max_score), ([], []))
        self.top.clear()
        self.rest.clear()


class SharesWhenLarge(Right):
    def insert(self, score):
        if len(self) == 200:
            REST[:] = self.rest
            self.rest = REST
        super().insert(score)


class SharesWhenWide(Right):
    def __init__(self, percent, *, max_score=600):
        super().__init__(percent, max_score=max_score)
        if max_score > 10_000:
            REST.clear()
            self.rest = REST


class RangeOnTheClass(Right):
    def __init__(self, percent, *, max_score=600):
        super().__init__(percent, max_score=max_score)
        type(self).highest = max_score

    def insert(self, score):
        super().insert(min(score, self.highest))


class DiesBesideAnother(Right):
    def __init__(self, percent, *, max_score=600):
        super().__init__(percent, max_score=max_score)
        type(self).latest = self

    def insert(self, score):
        if self is not self.latest:
            os._exit(3)
        super().insert(score)


class RoomFor100010(Right):
    def insert(self, score):
        assert len(self) < 100_010
        super().insert(score)


class SilentlyFullAt131072(Right):
    def insert(self, score):
        super().insert(score if len(self) < 1 << 17 else 0)


class InsertionInAFixedList(Scoreboard):
    """Too slow for any long input but equal scores."""

    def __init__(self, percent, *, max_score=600):
        super().__init__(percent, max_score=max_score)
        self.ranking, self.count = [0] * 110_000, 0

    def insert(self, score):
        gap, self.count = self.count, self.count + 1
        while gap and self.ranking[gap - 1] < score:
            self.ranking[gap] = self.ranking[gap - 1]
            gap -= 1
        self.ranking[gap] = score

    def kth_highest(self, k):
        return self.ranking[k - 1]


class DepthFromLog(Right):
    """A tree of this many levels holds only so many scores."""

    base = 3

    def insert(self, score):
        depth = int(math.log(max(1, self._max_score), self.base)) + 1
        super().insert(score % self.base**depth)


class DepthFromLog10(DepthFromLog):
    base = 10


class OnlyAt437(Right):
    def insert(self, score):
        super().insert(max(score, 1) if self._max_score == 437 else score)


class OnlyAt59048(Right):
    def insert(self, score):
        super().insert(min(score, 59_047) if self._max_score == 59_048 else score)


class Counting(Scoreboard):
    """A cursor on counts, which in a wide range are kept in fewer bits."""

    def __init__(self, percent, *, max_score=600):
        super().__init__(percent, max_score=max_score)
        self.counts, self.at, self.above = array("l", [0]) * (max_score + 1), 0, 0

    def insert(self, score):
        self.counts[score] = self.clipped(self.counts[score] + 1)
        self.above += score > self.at

    def kth_highest(self, k):
        while self.above >= k:
            self.at += 1
            self.above -= self.counts[self.at]
        while self.above + self.counts[self.at] < k:
            self.above += self.counts[self.at]
            self.at -= 1
        return self.at


class WrapsWhenWide(Counting):
    def clipped(self, count):
        return count % 65_536 if self._max_score > 100_000 else count


class SaturatesLateWhenWide(Counting):
    def clipped(self, count):
        return min(count, 100_000) if self._max_score > 100_000 else count


class SaturatesInTheMiddle(Counting):
    def clipped(self, count):
        return min(count, 65_535) if 1_000 < self._max_score < 50_000 else count


class ZerosSaturate(Counting):
    def insert(self, score):
        self.score = score
        super().insert(score)

    def clipped(self, count):
        return min(count, 65_535) if self.score == 0 else count


class FullMarksSaturate(ZerosSaturate):
    def clipped(self, count):
        return min(count, 65_535) if self.score == self._max_score else count


class FullMarksWrapWhenWide(ZerosSaturate):
    def clipped(self, count):
        return count % 65_536 if self.score == self._max_score > 100_000 else count


class SharesItsLastRank(Right):
    """Only boards that take turns can tell that the last k belongs to the class."""

    def kth_highest(self, k):
        cls = type(self)
        if not self.top or k > cls.last:
            heappush(self.top, -heappop(self.rest))
        cls.last = k
        return self.top[0]

"""The rows of `--explain`: each step, with the ranking that it leaves."""

from sortedcontainers import SortedList

from algorithms._scoreboard import Scoreboard

_WHOLE_UP_TO = 11
_AROUND = 2


class Explainer:
    """Adds scores to a board, and describes each step in one line."""

    def __init__(self, board: Scoreboard, count: int) -> None:
        self._board = board
        self._ranking: SortedList[int] = SortedList()
        digits, score_digits = min(len(str(count)), 9), len(str(board._max_score))
        least = {"p": digits, "score": score_digits, "quota": digits}
        least |= {"cutoff": score_digits, "winners": digits}
        self._widths = [max(len(name), width) for name, width in least.items()]
        self.heading = self._row(*least, ranking="ranking, with the [cutoff]")

    def add(self, score: int) -> str:
        board = self._board
        cutoff = board.add(score)
        self._ranking.add(score)
        ranking = self._clipped_ranking(board.quota)
        return self._row(len(board), score, board.quota, cutoff, board.winners, ranking=ranking)

    def _row(self, *cells: object, ranking: str) -> str:
        return "  ".join([*map(str.rjust, map(str, cells), self._widths), ranking])

    def _clipped_ranking(self, quota: int) -> str:
        """Show a short ranking whole. Of a long one, show both ends and the cutoff's neighbours."""
        size = len(self._ranking)
        near = range(max(1, quota - _AROUND), min(size, quota + _AROUND) + 1)
        places = range(1, size + 1) if size <= _WHOLE_UP_TO else sorted({1, *near, size})
        words, last = [], 0
        for place in places:
            score = self._ranking[-place]
            words += ["..."] * (place > last + 1) + [f"[{score}]" if place == quota else str(score)]
            last = place
        return " ".join(words)

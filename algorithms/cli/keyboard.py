"""Reads a live broadcast from a keyboard, where a slip is asked for again and ends nothing."""

from collections import deque
from collections.abc import Iterable, Iterator

from algorithms.cli.program import tell
from algorithms.text.decoding import text_pieces
from algorithms.text.errors import InputError
from algorithms.text.parser import Parser
from algorithms.text.tokens import MARKS, TokenStream


class KeyboardReader:
    """Like `Reader`, it reads the header when it is made."""

    note = None

    def __init__(self, blocks: Iterable[bytes], max_score: int) -> None:
        self._tokens = TokenStream(text_pieces(blocks, by_line=True))
        self._pending: deque[str] = deque()
        self._parser = Parser(max_score)
        while not self._parser.percent:
            token = self._next_token()
            try:
                self._parser.take(token)
            except InputError as error:
                tell(f"{_without_line(error)}. Type n and w again.")
                self._pending.clear()
                self._parser = Parser(max_score)
        self.count, self.percent = self._parser.count, self._parser.percent

    def batches(self) -> Iterator[list[int]]:
        """Yield the scores one at a time, and stop after the line that holds the last."""
        parser = self._parser
        while parser.scores_read < self.count or self._pending:
            token = self._next_token()
            try:
                score = parser.take(token)
            except InputError as error:
                if parser.scores_read == self.count:
                    raise
                self._recover(token, error)
            else:
                if score is not None:
                    yield [score]

    def _recover(self, token: str, error: InputError) -> None:
        if len(token) == 1 and token in MARKS:
            tell(f"{_without_line(error)}. It was passed over.")
            return
        has_more = any(waiting not in MARKS + "\n" for waiting in self._pending)
        tell(f"{_without_line(error)}. Type {'just ' * has_more}that score again.")
        if has_more:
            tell("The rest of the line is kept, and will follow it.")
        self._parser.take("\n")
        while not (correction := [word for word in self._next_line() if word != "\n"]):
            continue
        self._pending.extendleft(reversed(correction))

    def _next_token(self) -> str:
        if not self._pending:
            self._pending += self._next_line()
        return self._pending.popleft()

    def _next_line(self) -> list[str]:
        while not (line := list(self._tokens.ready())):
            if self._tokens.ended:
                self._parser.finish()  # It raises, since a number is still wanted.
            self._tokens.refill()
        return line


def _without_line(error: InputError) -> str:
    """Nobody counts the lines that they type."""
    text = str(error).partition(", ")[2]
    return text[0].upper() + text[1:]

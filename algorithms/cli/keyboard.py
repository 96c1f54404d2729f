"""Reads `--live` input from a keyboard, and asks again for a score that was mistyped."""

from collections.abc import Iterable, Iterator

from algorithms.cli.program import print_stderr
from algorithms.text.errors import InputError, quoted
from algorithms.text.layout import check_typed
from algorithms.text.parser import Parser
from algorithms.text.tokens import TOKEN, pieces


class Keyboard:
    """Like `Reader`, this reads the header in its constructor."""

    def __init__(self, blocks: Iterable[bytes], parser: Parser) -> None:
        self.parser = parser
        typed = (block.replace(b"\0", b"") for block in blocks)  # Ctrl-Space types a zero byte.
        lines = (line for line in pieces(typed, by_line=True) if line.strip())
        self._lines = map(TOKEN.findall, _without_tables(lines) if parser.percent else lines)
        self._waiting: list[str] = []
        while not parser.percent and self._has_more():
            try:
                parser.take(self._waiting.pop(0))
            except InputError as error:
                print_stderr(f"{parser.place.capitalize()}: {error}. Type n and w again.")
                self._waiting.clear()
                self.parser = parser = Parser(parser.max_score)
        if not parser.percent:
            parser.finish()

    def batches(self) -> Iterator[list[int]]:
        """Yield the scores one at a time, and stop after the line with the last score."""
        parser = self.parser
        while (self._waiting or not parser.is_complete) and self._has_more():
            token = self._waiting.pop(0)
            try:
                if (score := parser.take(token)) is not None:
                    yield [score]
            except InputError as error:
                if parser.is_complete:
                    raise
                self._ask_again(token, f"{parser.place.capitalize()}: {error}.")
        parser.finish()

    def _ask_again(self, token: str, message: str) -> None:
        if token in ",;[]{}()":
            print_stderr(f"{message} It was passed over.")
            return
        print_stderr(f"{message} Type that score again.")
        if "".join(self._waiting).strip(",;\n"):
            print_stderr("The rest of the line is kept, and will follow it.")
        self.parser.take("\n")
        self._waiting[:0] = [token for token in next(self._lines, []) if token != "\n"]

    def _has_more(self) -> bool:
        self._waiting = self._waiting or next(self._lines, [])
        return bool(self._waiting)


def _without_tables(lines: Iterable[str]) -> Iterator[str]:
    for line in lines:
        try:
            check_typed(line)
        except InputError as error:
            shown = quoted(line.strip().replace("\t", " "))
            print_stderr(
                f"The line {shown} was skipped: {error}. Type the scores, or paste one column."
            )
        else:
            yield line

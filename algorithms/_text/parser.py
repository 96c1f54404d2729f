"""Tokens to a header and scores. Every refusal gets its line and its score's number here."""

from __future__ import annotations

from algorithms._arguments import PERCENT_LIMIT
from algorithms._contest import MAX_COUNT, MAX_PERCENT
from algorithms._text.cells import unwrap, whole_number
from algorithms._text.errors import InputError, quoted
from algorithms._text.punctuation import Punctuation
from algorithms._text.tokens import MARKS, TOKEN_LIMIT, is_fence


class Parser:
    """Takes one token at a time. A refused token changes nothing, so it can be typed again."""

    def __init__(self, max_score: int, *, contest_limits: bool = False) -> None:
        self.max_score = max_score
        self._max_count = MAX_COUNT if contest_limits else None
        self._max_percent = MAX_PERCENT if contest_limits else PERCENT_LIMIT
        self._punctuation = Punctuation()
        self._percent_sign_line = 0
        self._last_number_line = 1
        self.line = 1
        self.count = 0  # The header's n and w, each 0 until it is read.
        self.percent = 0
        self.scores_read = 0

    @property
    def is_complete(self) -> bool:
        """Whether the input could end here."""
        return 0 < self.count == self.scores_read and not self._punctuation.open_brackets

    def take(self, token: str) -> int | None:
        """Take the next token, and return it as a number if it is a score."""
        try:
            if token == "\n":
                self._pass_lines(token)
            elif len(token) == 1 and token in MARKS:
                self._punctuation.take_mark(token)
            elif len(token) > TOKEN_LIMIT or not is_fence(token):
                return self._take_cell(token)
        except InputError as error:
            raise self.refusal(str(error)) from None
        return None

    def take_plain(self, text: str, scores: int) -> bool:
        """Pass over digits and whitespace from which a fast reader got this many valid scores.

        Return False, having changed nothing, if the text has to be taken token by token.
        """
        if not self._punctuation.allows_number or self.scores_read + scores > self.count:
            return False
        self.scores_read += scores
        numbers = text.rstrip()
        if numbers:
            self._pass_lines(numbers)
            self._punctuation.take_number(is_score=True)
            self._last_number_line = self.line
        self._pass_lines(text[len(numbers) :])
        return True

    def finish(self) -> None:
        """Refuse an input that ends too soon."""
        if not self.percent:
            raise self.refusal("the input ends with no header 'n w', such as '10 60'")
        self.line = self._last_number_line
        if self.scores_read < self.count:
            raise self.refusal(
                f"the input ends after {self.scores_read} of the {self._promised()} scores"
                " that the header promises"
            )
        if brackets := self._punctuation.open_brackets:
            raise InputError(f"line {self.line}: {quoted(brackets[-1])} is never closed")

    def refusal(self, cause: str) -> InputError:
        """Return an error that says where the parser stands."""
        if self.percent:
            place = f"score {self.scores_read + 1}"
        else:
            place = "the header's percent w" if self.count else "the header's count n"
        return InputError(f"line {self.line}, {place}: {cause}")

    def _pass_lines(self, text: str) -> None:
        if "\n" in text:  # Much quicker than counting to 0.
            self.line += text.count("\n")
            self._punctuation.start_row()

    def _promised(self) -> str:
        return str(self.count) if self.count < 10**24 else quoted(str(self.count))

    def _take_cell(self, cell: str) -> int | None:
        text = cell if len(cell) < 8 and cell.isascii() and cell.isdigit() else unwrap(cell)
        if not text:
            self._punctuation.take_empty_cell()
            return None
        if text == "%" and self.line == self._percent_sign_line and not self.scores_read:
            self._percent_sign_line = 0
            return None
        self._punctuation.check_number(cell)
        score = None
        if not self.count:
            self.count = whole_number(text, cell, 1, self._max_count)
        elif not self.percent:
            self.percent = self._read_percent(text, cell)
        elif self.scores_read == self.count:
            raise InputError(
                f"{quoted(cell)} is one too many: the header promises only {self.count}"
            )
        else:
            score = whole_number(text, cell, 0, self.max_score)
            self.scores_read += 1
        self._punctuation.take_number(is_score=score is not None)
        self._last_number_line = self.line
        return score

    def _read_percent(self, text: str, cell: str) -> int:
        try:
            percent = whole_number(text.removesuffix("%").rstrip(), cell, 1, self._max_percent)
        except InputError as error:
            is_fraction = text.startswith(("0.", "."))
            hint = "write 60 for 60%" if is_fraction else "the input must start with 'n w'"
            raise InputError(f"{error}; {hint}") from None
        if not text.endswith("%"):
            self._percent_sign_line = self.line
        return percent

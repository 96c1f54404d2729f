"""Tokens to a header and scores. Every refusal gets its line and its score's number here."""

from algorithms.arguments import PERCENT_LIMIT
from algorithms.contest import MAX_COUNT, MAX_PERCENT
from algorithms.text.errors import InputError, quoted, refused
from algorithms.text.language import later, tr
from algorithms.text.tokens import (
    BRACKETS,
    COMMAS,
    CTRL_Z,
    MARKS,
    SEMICOLONS,
    TOKEN_LIMIT,
    is_fence,
    unwrap,
    whole_number,
)

_DEPTH_LIMIT = 8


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
                self.pass_lines(token)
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
            self.pass_lines(numbers)
            self._punctuation.take_number(is_score=True)
            self._last_number_line = self.line
        self.pass_lines(text[len(numbers) :])
        return True

    def finish(self) -> None:
        """Refuse an input that ends too soon."""
        if not self.percent:
            raise self.refusal(tr("the input ends with no header 'n w', such as '10 60'"))
        self.line = self._last_number_line
        if self.scores_read < self.count:
            why = tr("the input ends after {read} of the {count} scores that the header promises")
            raise self.refusal(why.format(read=self.scores_read, count=self._promised()))
        if brackets := self._punctuation.open_brackets:
            raise refused(
                later("line {line}: {text} is never closed"), brackets[-1], line=self.line
            )

    def refusal(self, cause: str) -> InputError:
        """Return an error that says where the parser stands."""
        if self.percent:
            place = tr("score {number}", number=self.scores_read + 1)
        else:
            place = tr("the header's percent w") if self.count else tr("the header's count n")
        return InputError(tr("line {line}, {place}: {why}", line=self.line, place=place, why=cause))

    def pass_lines(self, text: str) -> None:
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
            why = later("{text} is one too many: the header promises only {count}")
            raise refused(why, cell, count=self.count)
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
            hint = tr("write 60 for 60%") if is_fraction else tr("the input must start with 'n w'")
            raise InputError(f"{error}; {hint}") from None
        if not text.endswith("%"):
            self._percent_sign_line = self.line
        return percent


class Punctuation:
    """Follows rows, cells and brackets, and refuses any use of them that could hide a slip."""

    def __init__(self) -> None:
        self._uses_commas: bool | None = None
        self._after_ctrl_z = False
        self.open_brackets = ""
        self.start_row()

    def start_row(self) -> None:
        self._cell_is_filled = False
        self._row_has_gap = False
        self._row_has_score = False
        self._list_has_ended = False

    @property
    def allows_number(self) -> bool:
        return not (self._row_has_gap or self._list_has_ended or self._after_ctrl_z)

    def check_number(self, cell: str) -> None:
        if self._after_ctrl_z:
            raise refused(later("{text} comes after Ctrl-Z, which ends a file"), cell)
        if self._row_has_gap:
            raise refused(later("an empty cell comes before {text}"), cell)
        if self._list_has_ended:
            raise refused(later("{text} comes after the list's closing bracket"), cell)

    def take_number(self, *, is_score: bool) -> None:
        self._cell_is_filled = True
        self._row_has_score |= is_score

    def take_empty_cell(self) -> None:
        self._row_has_gap = True

    def take_mark(self, mark: str) -> None:
        if mark == CTRL_Z:
            self._after_ctrl_z = True
        elif mark in COMMAS + SEMICOLONS:
            self._take_separator(mark)
        elif mark in BRACKETS:
            if self._row_has_score or len(self.open_brackets) == _DEPTH_LIMIT:
                raise refused(later("{text} opens inside the list"), mark)
            self.open_brackets += mark
        elif BRACKETS.get(self.open_brackets[-1:]) == mark:
            self.open_brackets = self.open_brackets[:-1]
            self._list_has_ended = self._row_has_score
            self._cell_is_filled = True
        else:
            raise refused(later("{text} has no opening bracket to match"), mark)

    def _take_separator(self, mark: str) -> None:
        is_comma = mark in COMMAS
        if self._uses_commas not in (None, is_comma):
            why = later("{text} mixes commas with semicolons, so a comma might be a decimal point")
            raise refused(why, mark)
        self._uses_commas = is_comma
        self._row_has_gap |= not self._cell_is_filled
        self._cell_is_filled = False

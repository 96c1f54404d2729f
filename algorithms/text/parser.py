"""Turns tokens into a header and scores. Rejects punctuation that is ambiguous."""

import re

from algorithms.arguments import MAX_SCORE_LIMIT, PERCENT_LIMIT
from algorithms.contest import MAX_COUNT, MAX_PERCENT, MAX_SCORE
from algorithms.text import hints
from algorithms.text.errors import InputError, quoted, refused
from algorithms.text.language import tr, translatable
from algorithms.text.tokens import TOKEN_LIMIT, check_is_text, shape_of

BRACKETS = {"[": "]", "(": ")", "{": "}"}


class Parser:
    """Takes one token at a time. A rejected token changes nothing, so the user can retype it.

    With `percent`, the input has no header, and `count` stays 0. Without `max_score`, a title line
    may set the highest score.
    """

    def __init__(
        self, max_score: int | None = None, percent: int = 0, *, contest_limits: bool = False
    ) -> None:
        self.max_score = MAX_SCORE if max_score is None else max_score
        self._may_set_max_score = max_score is None and not contest_limits
        self.percent, self.count = percent, 0
        self.line, self.scores_read = 1, 0
        self.is_below_title = False  # A title could be a mistyped header, so be strict below one.
        self._contest_limits = contest_limits
        self._last_number_line = 1
        self._separator = ""
        self._open_brackets: list[str] = []
        self._may_take_percent_sign = False
        self._start_row()

    def _start_row(self) -> None:
        self._cell_is_filled = self.row_has_score = False
        self._why_no_more = ""  # Why no further number may stand in this row.

    @property
    def is_complete(self) -> bool:
        return 0 < self.count == self.scores_read and not self._open_brackets

    @property
    def place(self) -> str:
        if self.percent:
            return tr("score {number}", number=self.scores_read + 1)
        return tr("the header's percent w") if self.count else tr("the header's count n")

    def located(self, error: InputError) -> InputError:
        where = tr("line {line}, {place}: {why}", line=self.line, place=self.place, why=error)
        return InputError(where, error.hint or ("" if self.percent else hints.NO_HEADER))

    def take_max_score(self, title: str) -> bool:
        """Take a title such as `max_score 1024`, as the fuzzer saves. Return False for others."""
        found = re.fullmatch(r"max_score +([0-9]+)", title)
        if not (found and self._may_set_max_score):
            return False
        self.max_score = _whole_number(found[1], found[1], 0, MAX_SCORE_LIMIT)
        return True

    def take(self, token: str) -> int | None:
        """Take the next token, and return it as a number if it is a score."""
        if token == "\n":
            if self.is_below_title and self.count and not self.percent:
                raise InputError(tr("it is missing; below a title, 'n w' must share one line"))
            self.line += 1
            self._start_row()
        elif token in (",", ";"):
            if self._separator not in ("", token):
                why = translatable(
                    "{text} mixes commas with semicolons; a comma might be a decimal point"
                )
                raise refused(why, token)
            if not self._cell_is_filled:
                self._why_no_more = translatable("an empty cell comes before {text}")
            self._separator, self._cell_is_filled = token, False
        elif token in BRACKETS:
            if self.row_has_score:
                raise refused(translatable("{text} opens inside the list"), token)
            self._open_brackets.append(token)
        elif token in BRACKETS.values():
            if not self._open_brackets or BRACKETS[self._open_brackets[-1]] != token:
                raise refused(translatable("{text} has no opening bracket to match"), token)
            self._open_brackets.pop()
            if self.row_has_score:
                self._why_no_more = translatable("{text} comes after the list's closing bracket")
        elif token == "%" and self._may_take_percent_sign:
            self._may_take_percent_sign = False
        elif text := _unquoted(token):
            return self._take_number(text, token)
        else:
            self._why_no_more = translatable("an empty cell comes before {text}")
        return None

    def _take_number(self, text: str, cell: str) -> int | None:
        check_is_text(cell)
        if self._why_no_more:
            raise refused(self._why_no_more, cell)
        if 0 < self.count == self.scores_read:
            why = translatable("{text} is one too many: the header promises only {count}")
            raise refused(why, cell, hints.NO_HEADER, count=self.count)
        score = None
        if self.percent:
            score = _whole_number(text, cell, 0, self.max_score)
            self.scores_read += 1
            self.row_has_score = True
        elif not self.count:
            self.count = _whole_number(text, cell, 1, MAX_COUNT if self._contest_limits else None)
        elif text.startswith(("0.", ".")):
            raise refused(translatable("{text} is not a whole percent; write 60 for 60%"), cell)
        else:
            most = MAX_PERCENT if self._contest_limits else PERCENT_LIMIT
            self.percent = _whole_number(text.removesuffix("%").rstrip(), cell, 1, most)
            if self.is_below_title:
                self._why_no_more = translatable(
                    "{text} follows 'n w'; below a title it must stand alone"
                )
        self._may_take_percent_sign = score is None and bool(self.percent) and "%" not in text
        self._cell_is_filled, self._last_number_line = True, self.line
        return score

    def take_plain(self, text: str, scores: int) -> bool:
        """Skip digits and separators from which a bulk reader has already read `scores` scores.

        The text starts just after a score, and ends with one. Return False, having changed
        nothing, if the text must be parsed token by token.
        """
        if 0 < self.count < self.scores_read + scores:
            return False
        if separators := "".join(each for each in ",;" if each in text):
            if len(set(separators + self._separator)) > 1 or _has_empty_cell(text):
                return False
            self._separator = separators
        self.scores_read += scores
        self.line += text.count("\n") if "\n" in text else 0  # `in` is much faster than `count`.
        self._last_number_line = self.line
        return True

    def finish(self) -> None:
        """Refuse an input that ends too soon."""
        if not self.percent:
            raise InputError(tr("the input ends with no header 'n w', such as '10 60'"))
        self.line = self._last_number_line
        if self.scores_read < self.count:
            why = tr("the input ends after {read} of the {count} scores that the header promises")
            count = self.count if self.count < 10**24 else quoted(str(self.count))
            raise InputError(why.format(read=self.scores_read, count=count), hints.NO_HEADER)
        if self._open_brackets:
            raise refused(translatable("{text} is never closed"), self._open_brackets[-1])
        if not self.scores_read:
            raise InputError(tr("the input holds no score"))


def _has_empty_cell(text: str) -> bool:
    """Empty cells at the end of a row do not count."""
    shape = shape_of(text).translate(None, b" ")
    return b",,0" in shape or b"\n,0" in shape


def _unquoted(cell: str) -> str:
    return cell[1:-1].strip(" \t") if cell[1:] and cell[0] == cell[-1] in "\"'" else cell


def _whole_number(text: str, cell: str, low: int, high: int | None) -> int:
    """Parse `text`. Error messages show `cell`, which is the text as the user wrote it."""
    if len(cell) > TOKEN_LIMIT:
        raise refused(
            translatable("{text} is longer than {limit} characters"), cell, limit=TOKEN_LIMIT
        )
    digits, _, fraction = (text[1:] if text.startswith(("+", "-")) else text).partition(".")
    if not ((digits + fraction).isascii() and (digits + fraction).isdigit()):
        hint = hints.SPLIT_SCORE if hints.could_be_one_number(text) else ""
        raise refused(translatable("{text} is not a number"), cell, hint)
    if fraction.strip("0") or not digits:
        raise refused(translatable("{text} is not a whole number"), cell)
    number = int(digits)
    if text.startswith("-") or number < low or (high is not None and number > high):
        if high is None:
            raise refused(translatable("{text} is out of range ({low} or more)"), cell, low=low)
        raise refused(
            translatable("{text} is out of range ({low} to {high})"), cell, low=low, high=high
        )
    if fraction == "000" and 0 < number < 1000 and high is not None and number * 1000 <= high:
        raise refused(
            translatable("{text} could mean {n} or {n}000; drop the point"), cell, n=number
        )
    return number

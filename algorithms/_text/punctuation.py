"""The rules for what may stand between numbers."""

from algorithms._text.errors import InputError, quoted
from algorithms._text.tokens import BRACKETS, COMMAS, CTRL_Z, SEMICOLONS

_DEPTH_LIMIT = 8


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
            raise InputError(f"{quoted(cell)} comes after Ctrl-Z, which ends a file")
        if self._row_has_gap:
            raise InputError(f"an empty cell comes before {quoted(cell)}")
        if self._list_has_ended:
            raise InputError(f"{quoted(cell)} comes after the list's closing bracket")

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
                raise InputError(f"{quoted(mark)} opens inside the list")
            self.open_brackets += mark
        elif BRACKETS.get(self.open_brackets[-1:]) == mark:
            self.open_brackets = self.open_brackets[:-1]
            self._list_has_ended = self._row_has_score
            self._cell_is_filled = True
        else:
            raise InputError(f"{quoted(mark)} has no opening bracket to match")

    def _take_separator(self, mark: str) -> None:
        is_comma = mark in COMMAS
        if self._uses_commas not in (None, is_comma):
            raise InputError(
                f"{quoted(mark)} mixes commas with semicolons, so a comma might be a decimal point"
            )
        self._uses_commas = is_comma
        self._row_has_gap |= not self._cell_is_filled
        self._cell_is_filled = False

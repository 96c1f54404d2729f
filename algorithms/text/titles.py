"""The lines of text that may stand above the numbers, and are skipped."""

import re

from algorithms.text.errors import quoted, refused
from algorithms.text.language import tr, translatable
from algorithms.text.tokens import check_is_text

TITLES_LIMIT = 20

_LETTER = r"[^\W\d_]"
_CHINESE = r"[\u3400-\u9fff]"


class Titles:
    """The titles that were skipped, each with its line number."""

    def __init__(self, *, above_header: bool) -> None:
        self.lines: list[tuple[int, str]] = []
        self._above_header = above_header

    def take(self, line: int, text: str) -> bool:
        """Record the line and return True if it is a title."""
        if not self._is_title(text):
            return False
        title = text.replace("\t", " ")
        check_is_text(title)
        if len(self.lines) == TITLES_LIMIT:
            why = translatable("{text} is past the limit of {limit} lines of text at the top")
            raise refused(why, title.strip(), limit=TITLES_LIMIT)
        self.lines.append((line, title.strip()))
        return True

    def _is_title(self, text: str) -> bool:
        """Above scores alone, a line with a digit could be a mistyped score or a table's row."""
        if self._above_header or not re.search(r"\d", text):
            return bool(re.search(_LETTER, text))
        return _is_heading(text) and not any(re.search(r"\d", title) for _, title in self.lines)

    @property
    def note(self) -> str | None:
        if not self.lines:
            return None
        count = "1 line" if len(self.lines) == 1 else f"{len(self.lines)} lines"
        above = "header" if self._above_header else "scores"
        shown = ", ".join(quoted(title) for _, title in self.lines)
        return f"skipped {count} above the {above}: {shown}"

    def add_last_to(self, why: str) -> str:
        """Name the last title in an error message, since that line may be a mistyped header."""
        line, title = self.lines[-1]
        letter = next(at for at, char in enumerate(title) if re.match(_LETTER, char))
        shown = quoted(title if letter < 16 else f"...{title[letter - 8 :]}")
        sentence = tr("{why} (line {line}, {text}, holds a letter and was skipped)")
        return sentence.format(why=why, line=line, text=shown)


def _is_heading(text: str) -> bool:
    """A heading is one cell that starts with a word. Two numbers side by side are two cells.

    >>> [_is_heading(text) for text in ("Round 1", "总分(600)", "l00", "Tom,200", "Scores: 85 90")]
    [True, True, False, False, False]
    """
    cell = re.fullmatch(r'"([^"]*)"|([^,;\t]*)', text.strip(" \t,;\n"))
    if not cell or re.search(r"\d[\s,;]+\d", text):
        return False
    return bool(re.match(f"{_LETTER}{{2}}|{_CHINESE}", cell[1] or cell[2]))

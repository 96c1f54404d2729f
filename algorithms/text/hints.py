"""Hints at the likely cause of an input error. A hint is a guess, so it is worded with "if"."""

import re

from algorithms.arguments import PERCENT_LIMIT
from algorithms.text.tokens import TOKEN

NO_HEADER = "for scores alone, with no header, give --percent W"
HAS_HEADER = "if that line is the header 'n w', leave out --percent"
TABLE = "if this is a table, keep only the column of scores"
NAMES = "if the rows are name,score, keep only the column of scores"
NAMES_AND_NO_HEADER = f"{NAMES}, and give --percent W"
SPLIT_SCORE = "if that is one score, write it as a whole number, with no comma or space inside"
ONE_SEPARATOR = "a comma might be a decimal point, so use only one of the two"


def for_first_row(row: str, width: int, next_width: int) -> str:
    """Return the hint for a first row of several numbers that is followed by another row."""
    causes = []
    if _could_be_header(row, next_width):
        causes.append(HAS_HEADER)
    if next_width == width:
        causes.append(TABLE)
    if could_be_one_number(row):
        causes.append(SPLIT_SCORE)
    return "; ".join(causes) or TABLE


def for_row_in_column(row: str) -> str:
    """Return the hint for a row of several numbers in a column of single numbers."""
    return SPLIT_SCORE if could_be_one_number(row) else TABLE


def could_be_one_number(text: str) -> bool:
    """Tell whether the text could have a decimal comma, or separators between its thousands.

    >>> [could_be_one_number(text) for text in ("85,5", "1 250", "1,000,000", "85 90", "1;200")]
    [True, True, True, False, False]
    """
    return bool(re.fullmatch(r"\d+,\d\d?|\d{1,3}([ ,]\d{3})+", text.strip()))


def has_name(row: str) -> bool:
    """Tell whether a word stands among the row's first two cells, and a number in another.

    >>> [has_name(row) for row in ("Tom,200", "1 Tom 200", "l00", "200 300 l00", "the end")]
    [True, True, False, False, False]
    """
    cells = [token.strip("\"' ") for token in TOKEN.findall(row) if token not in ",;"]
    has_word = any(cell[:1].isalpha() for cell in cells[:2])
    return has_word and any(cell.replace(".", "", 1).isdigit() for cell in cells)


def _could_be_header(row: str, next_width: int) -> bool:
    if not (found := re.fullmatch(r"\W*(\d+)[\s,;\"]+(\d+)\W*", row)):
        return False
    count, percent = map(int, found.groups())
    # A next row of two numbers is more likely a table's, unless they are all the scores.
    scores_fit = count == 2 if next_width == 2 else count >= next_width
    return scores_fit and 1 <= percent <= PERCENT_LIMIT

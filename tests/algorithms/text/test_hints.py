"""A hint fits its error."""

import pytest

from algorithms.text import hints
from tests.algorithms.text.support import read


def hints_for(text, percent):
    return read([text.encode()], percent=percent).split("; ")[1:]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1\t85\n2\t90", [hints.TABLE]),
        ("10 85\n11 90", [hints.TABLE]),
        ("2026001\t200\n2026002\t300", [hints.TABLE]),
        ("1. 85\n2. 90", [hints.TABLE]),
        ("1) 85\n2) 90", [hints.TABLE]),
        ("5\n6\n1\t200", [hints.TABLE]),
        ("1 2 3\n4", [hints.TABLE]),
        ("100000 50\n1 2 3", [hints.HAS_HEADER]),
        ("3 50%\n7\n8\n9", [hints.HAS_HEADER]),
        ("2 50\n85 90", [hints.HAS_HEADER, hints.TABLE]),
        ("85,5\n90", [hints.HAS_HEADER, hints.SPLIT_SCORE]),
        ("1 250\n90", [hints.SPLIT_SCORE]),
        ("90\n85,5", [hints.SPLIT_SCORE]),
        ('90\n"85,5"', [hints.SPLIT_SCORE]),
        ("85,5\n90,5", [hints.TABLE, hints.SPLIT_SCORE]),
        ("name,score\nAmy,85\nBob,90", [hints.NAMES]),
        ("200\nabsent\n300", []),
        ("l00\n300", []),
        ("a\nb\n700", []),
        ("200 300 l00", []),
    ],
)
def test_with_percent(text, expected):
    assert hints_for(text, percent=50) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        *((text, [hints.NO_HEADER]) for text in ("200 300", "85\n90\n77", "1 50 7 9")),
        ("Amy,85\nBob,90", [hints.NAMES_AND_NO_HEADER]),
        ("姓名,成绩\n" + "张三,85\n" * 30, [hints.NAMES_AND_NO_HEADER]),
        ("2 50\ns1 85\ns2 90", [hints.NAMES_AND_NO_HEADER]),
        ("3 50\n85 90 l00", []),
        ("2 50\n85\nabsent", []),
    ],
)
def test_with_a_header(text, expected):
    assert hints_for(text, percent=0) == expected

"""The lines of text above scores alone."""

import pytest

from algorithms.text.parser import Parser
from algorithms.text.reader import Reader
from tests.algorithms.text.support import read_every_way


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gbk"])
@pytest.mark.parametrize(
    "heading",
    [
        "成绩",
        "Round 1",
        "总分（600）",
        "第1轮",
        "Round 1,,",
        '"Round 1, final"',
        "Class\nRound 1\nscore",
    ],
)
def test_a_heading_is_skipped_with_a_note(heading, encoding):
    data = f"{heading}\n7\n600".encode(encoding)
    assert read_every_way(data, percent=50) == (50, [7, 600])
    lines = heading.count("\n") + 1
    assert Reader([data], Parser(percent=50)).note.startswith(f"skipped {lines} line")


@pytest.mark.parametrize(
    "text",
    ["l00", "5O0", "Q1", "Tom,200", "Tom;200", "Tom\t200", '"Tom","200"', "Tom 200\nAmy 300"],
)
def test_a_line_that_could_hold_a_score_is_no_heading(text):
    assert "is not a number" in read_every_way(f"{text}\n300\n", percent=50)


def test_a_label_with_scores_after_it_is_no_heading():
    assert "'成绩:85' is not a number" in read_every_way("成绩：85 90\n", percent=50)

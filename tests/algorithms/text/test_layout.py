"""Scores alone are one row or one column."""

import tomllib
from itertools import repeat

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from algorithms.text.parser import Parser
from algorithms.text.reader import Reader
from algorithms.text.tokens import PIECE_SIZE
from tests.algorithms.text.support import cut, read
from tests.support import INPUTS

CASES = tomllib.loads((INPUTS / "scores-alone.toml").read_text("utf-8"))["case"]
CAUSES = {
    "a table: keep one column": "if this is a table, keep only the column of scores",
    "it has a header: leave out --percent": "the header 'n w', leave out --percent",
    "a comma inside a number; not that --percent is missing": "no comma or space inside",
    "both commas and spaces separate the numbers": "with both commas and spaces",
}


def results(text, places=None):
    """Read the text whole and in parts, as a file and live. By default each part is one byte."""
    data = text.encode()
    return [
        read(blocks, 1_000_000, percent=50, by_line=by_line, as_arrays=not by_line)
        for blocks in ([data], cut(data, range(len(data)) if places is None else places))
        for by_line in (False, True)
    ]


@pytest.mark.parametrize("case", CASES, ids=lambda case: ascii(case["text"]))
def test_each_case_has_its_result_however_the_bytes_arrive(case):
    for result in results(case["text"]):
        if "scores" in case:
            assert result == (50, case["scores"])
        else:
            assert CAUSES.get(case["says"], case["says"]) in result
            assert "give --percent" not in result


@pytest.mark.parametrize(
    "text",
    [
        "7 ,0 , 600",
        "7 0\t600,,\n,,\n",
        "7;0;600",
        "[\n7 0 600\n]",
        '" 7 "\n"0"\n600.0',
        "  7 \r  0\t\r600 ",
        "7,,\n,,\n0,,\n600,,",
    ],
)
def test_accepted(text):
    assert results(text) == [(50, [7, 0, 600])] * 4


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "holds no score"),
        ("score\n", "holds no score"),
        (",7\n,8\n", "line 1, score 1: an empty cell comes before '7'"),
        ("85,5;90", "mixes commas with semicolons"),
        ("1,2,3\n4,5\n", "line 1 holds several numbers"),
        ("\n\n1 2\n\n3", "line 3 holds two numbers"),
        ("1,2,3,4\n85,5\n", "line 1 holds several numbers"),
        ("90\n85,5\n7,7,7", "line 2 holds two numbers"),
        ("90\n'85' '5'", "line 2 holds two numbers"),
        ("1、200\n2、300", "line 1 holds two numbers"),
        ("1" + " " * 300 + "2\n3", "line 1 holds"),
        ("1, 2 3", "line 1 separates its numbers with both"),
        ("1 2 ; 3", "line 1 separates its numbers with both"),
    ],
)
def test_refused(text, message):
    assert [message in result for result in results(text)] == [True] * 4


@pytest.mark.parametrize("row", ["1\t200", "1,200", "1 \xa0200"])
def test_a_table_is_found_after_a_long_column(row):
    before = PIECE_SIZE // 2 + 10
    for result in results("5\n" * before + f"{row}\n{row}\n", [PIECE_SIZE, 2 * before + 2]):
        assert result.startswith(f"line {before + 1} holds two numbers")


def test_an_endless_second_line_is_refused():
    blocks = iter([b"1\n", *repeat(b"1 " * 4096, 100)])
    assert read(blocks, percent=50, by_line=True).startswith("line 2 holds several numbers")
    assert next(blocks, None) is not None


def test_live_the_first_row_is_read_as_it_comes_and_later_lines_when_they_end():
    def batches_after_each(*blocks):
        seen = []

        def feed():
            for block in blocks:
                seen.append([])
                yield block

        for batch in Reader(feed(), Parser(percent=50), by_line=True).batches():
            seen[-1] += batch
        return seen

    assert batches_after_each(b"7,", b"8,", b"9\n") == [[7], [8], [9]]
    assert batches_after_each(b"7 ", b"\n8 ", b"\r", b"\n9 ", b"\n") == [[7], [], [8], [], [9]]


GAPS = {" ": "spaces", "\t": "spaces", "\xa0 ": "spaces", ",": "commas", " ， ": "commas"}
cells = st.tuples(st.integers(0, 600), st.sampled_from(["{}", "{}", '"{}"', "{}.0"]))
rows = st.lists(st.tuples(cells, st.sampled_from([*GAPS])), max_size=3)


@settings(max_examples=500)
@given(
    st.lists(rows | rows.map(lambda row: row[:1]), max_size=4),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.lists(st.integers(0, 99), max_size=20),
)
def test_scores_are_read_exactly_when_they_are_one_row_or_one_column(rows, end, places):
    text = end.join("".join(form.format(n) + gap for (n, form), gap in row) for row in rows)
    filled = [row for row in rows if row]
    is_column = filled and all(len(row) == 1 for row in filled)
    is_row = len(filled) == 1 and len({GAPS[gap] for _, gap in filled[0][:-1]}) == 1
    for result in results(text, places):
        if is_column or is_row:
            assert result == (50, [score for row in rows for (score, _), _ in row])
        else:
            assert isinstance(result, str)

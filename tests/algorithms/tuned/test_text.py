"""Reading and writing through arrays, with every check of the general way."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import algorithms
from algorithms.text.parser import Parser
from algorithms.text.reader import Reader
from algorithms.text.writer import as_line, format_input
from algorithms.tuned.text import ArrayReader, ArrayWriter
from tests.support import solver
from verify.fuzz.properties import cases
from verify.problem import oracle
from verify.problem.cases import Case
from verify.problem.families import generate


@given(cases(), st.integers(9, 100))
def test_from_bytes_to_bytes_as_the_solver_goes(case, block_size):
    text = format_input(case.scores, case.percent).encode()
    blocks = (text[start : start + block_size] for start in range(0, len(text), block_size))
    reader = Reader(blocks, Parser(case.max_score))
    reader.use_arrays()
    board = algorithms.create("vectorized", case.percent, max_score=case.max_score)
    output = b"".join(as_line(map(board.extend, reader.batches()), case.max_score))
    assert output.decode() == " ".join(map(str, oracle.cutoffs(case.scores, case.percent))) + "\n"


@given(st.lists(st.tuples(st.text("0019", min_size=1, max_size=9), st.sampled_from(" \n"))))
def test_the_array_reader_reads_or_declines(words):
    numbers = [int(digits) for digits, _ in words]
    scores = ArrayReader(1_000_000).read("".join(map("".join, words)))
    if all(len(digits) < 8 for digits, _ in words) and max(numbers, default=0) <= 1_000_000:
        assert scores.tolist() == numbers
    else:
        assert scores is None


def test_the_array_reader_declines_every_other_character():
    for char in set(map(chr, range(256))) - set("0123456789 \n"):
        assert ArrayReader(600).read(f"1 {char}2 ") is None


@pytest.mark.parametrize("max_score", [0, 9, 10, 999, 1000, 1_000_000])
def test_the_array_writer_spells_every_score(max_score):
    formatted = ArrayWriter(max_score).format_cutoffs(np.arange(max_score + 1))
    assert formatted == "".join(f" {score}" for score in range(max_score + 1)).encode()


@pytest.mark.parametrize("bad", [b"5O0", b"601", b"00000000601"])
def test_a_bad_token_gets_the_same_message_in_the_nine_millionth_place(bad, tmp_path):
    def message(place):
        text = b"10000000 50\n" + b"7 " * (place - 1) + bad + b" 7 7\n"
        result = solver("-o", tmp_path / "out", stdin=text)
        assert result.returncode == 2
        return result.stderr.replace(b"score %d:" % place, b"score N:")

    assert b"line 2, score N:" in message(9)
    assert message(9_000_000) == message(9)


def test_a_large_file_with_untidy_patches():
    scores = generate("uniform", 500_000).tolist()
    words = list(map(str, scores))
    words[70_000] += ".0,"
    words[400_000] = f'"{words[400_000]}"\u3000'
    untidy = "title\r\n500000 50%\r\n" + "\r\n".join(words)
    right = Case(tuple(scores), 50).answer
    assert solver(stdin=untidy.encode("utf-16")).stdout == right
    assert solver(stdin=untidy.encode("gbk")).stdout == right

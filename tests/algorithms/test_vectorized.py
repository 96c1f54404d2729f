"""The tuned path: exact at real block sizes, and with every check of the general one."""

import subprocess
import sys
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import algorithms
from algorithms.text.parser import Parser
from algorithms.text.reader import Reader
from algorithms.text.writer import as_line, format_input
from algorithms.tuned import vectorized
from algorithms.tuned.text import ArrayReader, ArrayWriter
from tests.support import solver
from verify.fuzz.properties import cases, cross_check
from verify.fuzz.results import Counts, Effort
from verify.fuzz.trial import run_check
from verify.problem import oracle
from verify.problem.cases import Case
from verify.problem.families import FAMILIES, generate


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize(("percent", "max_score"), [(50, 600), (1, 5), (93, 1_000_000)])
def test_full_sized_blocks(family, percent, max_score):
    scores = generate(family, 140_000, max_score=max_score)
    board = algorithms.create("vectorized", percent, max_score=max_score)
    plain = algorithms.create(
        "cursor" if max_score <= 600 else "heaps", percent, max_score=max_score
    )
    assert np.array_equal(board.extend(scores), plain.extend(scores))
    assert (board.cutoff, board.winners, len(board)) == (plain.cutoff, plain.winners, len(plain))


@pytest.mark.parametrize("family", ["sweeping", "sweeping-sprinkled"])
def test_the_sweeping_families_keep_crossing_the_whole_range(family):
    cutoffs = algorithms.solve(generate(family, 1_000_000), 50)
    for stretch in np.array_split(cutoffs, 20):
        assert len(np.unique(stretch)) > 590


def test_the_fuzzer_reaches_every_branch_on_small_inputs(monkeypatch):
    reached = Counter()

    def spy(owner, name, label):
        real = getattr(owner, name)

        def wrapper(*arguments):
            reached[label(*arguments)] += 1
            return real(*arguments)

        monkeypatch.setattr(owner, name, wrapper)

    def band(block, first, last):
        width = last - first + 1
        shape = (
            "one" if width == 1 else "narrow" if width <= len(block._scores).bit_length() else ""
        )
        return shape or "wide", "later block" if block._seen else "first block"

    spy(vectorized.Block, "cutoffs", band)
    spy(vectorized, "_by_table", lambda *arguments: "table")
    spy(vectorized, "_by_wavelet", lambda earlier, *rest: ("wavelet", bool(earlier[1:-1].any())))
    effort = Effort(seed=1, examples=120, is_thorough=False)
    assert run_check(["vectorized"], cross_check, effort) == {"vectorized": Counts(passed=120)}
    assert set(reached) == {
        *((w, when) for w in ("one", "narrow", "wide") for when in ("first block", "later block")),
        *("table", ("wavelet", False), ("wavelet", True)),
    }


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
    spelt = ArrayWriter(max_score).spell(np.arange(max_score + 1))
    assert spelt == "".join(f" {score}" for score in range(max_score + 1)).encode()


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


@pytest.mark.parametrize(("count", "heavy"), [(100_000, set()), (1_000_000, {"numpy"})])
def test_auto_imports_numpy_only_where_it_pays(count, heavy):
    result = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "algorithms"],
        input=b"%d 50\n" % count + b"7 " * count,
        capture_output=True,
        check=True,
    )
    imported = {line.split("|")[-1].strip() for line in result.stderr.decode().splitlines()}
    assert imported & {"numpy", "rich", "hypothesis", "charset_normalizer"} == heavy

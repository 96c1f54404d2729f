"""The tuned path is exact at real block sizes."""

import subprocess
import sys
from collections import Counter

import numpy as np
import pytest

import algorithms
from algorithms.tuned import vectorized
from verify.fuzz.properties import cross_check
from verify.fuzz.results import Counts, Effort
from verify.fuzz.trial import run_check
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

    spy(vectorized.ScoreBlock, "cutoffs", band)
    spy(vectorized, "_by_table", lambda *arguments: "table")
    spy(vectorized, "_by_wavelet", lambda earlier, *rest: ("wavelet", bool(earlier[1:-1].any())))
    effort = Effort(seed=1, examples=120, is_thorough=False)
    assert run_check(["vectorized"], cross_check, effort) == {"vectorized": Counts(passed=120)}
    assert set(reached) == {
        *((w, when) for w in ("one", "narrow", "wide") for when in ("first block", "later block")),
        *("table", ("wavelet", False), ("wavelet", True)),
    }


@pytest.mark.parametrize(("count", "heavy"), [(100_000, set()), (1_000_000, {"numpy"})])
def test_auto_imports_numpy_only_where_it_pays(count, heavy):
    result = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "algorithms"],
        input=b"%d 50\n" % count + b"7 " * count,
        capture_output=True,
        check=True,
    )
    imported = {line.split("|")[-1].strip() for line in result.stderr.decode().splitlines()}
    assert imported & {"numpy", "rich", "hypothesis", "bs4", "charset_normalizer"} == heavy

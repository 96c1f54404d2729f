"""The committed figures, and the sentences that rest on them."""

import re
from functools import partial

import pytest

from algorithms import registry
from verify.bench.plan import FULL, Candidate, Workload
from verify.bench.results import Figures, fastest, to_json

measured = pytest.importorskip("docs._generate.measured")


def test_a_registered_approach_with_no_page_fails_the_build(monkeypatch):
    extra = registry.Approach("pageless", "ShelfBoard")
    monkeypatch.setattr(registry, "APPROACHES", (*registry.APPROACHES, extra))
    with pytest.raises(FileNotFoundError, match=r"approaches/pageless\.md"):
        measured.choosing()


def time(name, n=FULL.range_size, **others):
    return measured.RESULTS[Workload(n, **others)][Candidate(name)].microseconds


def test_the_sentences_on_benchmarks_agree_with_the_committed_figures():
    assert 8 < time("insertion", 10_000) / time("insertion", 1000) < 12
    assert 0.7 < time("bucket", 100_000) / time("bucket", 1000) < 1.3
    assert time("vectorized", 1_000_000) < time("vectorized", 1000) / 10
    assert time("bucket", max_score=10_000) > 10 * time("bucket")
    assert time("fenwick", max_score=1_000_000) < 3 * time("fenwick")
    assert time("heaps", max_score=1_000_000) < 1.5 * time("heaps")
    assert time("cursor", max_score=1_000_000) > 2 * time("cursor")
    shaped = partial(time, n=FULL.family_size)
    assert shaped("insertion", family="descending") < 2 * shaped("heaps", family="descending")
    assert shaped("insertion", family="ascending") > shaped("resort", family="ascending")
    assert shaped("bucket", family="mostly-zero") > 2 * shaped("bucket", family="all-equal")
    assert shaped("vectorized", family="few-distinct") < shaped("vectorized") / 2


def memory(name, n=FULL.range_size, **others):
    return measured.RESULTS[Workload(n, **others)][Candidate(name)].memory


def test_the_sentences_on_memory_agree_with_the_committed_figures():
    keep, count = ("resort", "insertion", "sortedlist"), ("fenwick", "cursor", "vectorized")
    for name in (*keep, "heaps"):
        assert 9 < memory(name) / memory(name, 1000) < 11
    for name in keep:
        assert round(memory(name) / 10_000) == 9 < memory("heaps") / 10_000
    assert round(memory("bucket", max_score=10_000) / 10_000) == 8
    for name in count:
        assert round(memory(name, max_score=1_000_000) / 1_000_000) == 8
        assert memory(name) < memory("resort")
        assert memory(name, max_score=1_000_000) > memory("heaps", max_score=1_000_000)


def test_a_lessons_table_and_choosing_show_the_memory():
    assert re.search(r"(?m)^\| 10,000 \| 1,000,000 \|.* \| 8 MB \|$", measured.cost("fenwick"))
    assert re.search(r"fenwick \| O\(V\) \| [\d.]+ kB \| 8 MB \|", measured.choosing_by_memory())


def test_the_advice_on_choosing_agrees_with_the_committed_figures():
    def is_best(name, work, *, with_numpy):
        measurement = measured.RESULTS[work]
        best = fastest(
            {each: measurement[each] for each in measurement if with_numpy or not each.uses_numpy}
        )
        return name in (each.name for each in best)

    assert time("cursor", 100_000) < time("heaps", 100_000) < 5
    assert time("cursor", 100_000, max_score=100_000) > time("heaps", 100_000, max_score=100_000)
    for top in FULL.max_scores:
        assert is_best("vectorized", Workload(1_000_000, top), with_numpy=True)
    for n in (10_000, 100_000, 1_000_000):
        assert is_best("heaps", Workload(n, 1_000_000), with_numpy=False)


def test_an_approach_that_was_measured_alone_keeps_its_ratio_to_the_baseline(tmp_path):
    work, heaps, fenwick = Workload(10), measured.BASELINE, Candidate("fenwick")
    runs = {
        "all": {heaps: Figures([1, 2]), fenwick: Figures([50, 50])},
        "fenwick": {heaps: Figures([10, 10, 10]), fenwick: Figures([20, 30, 40], steps=7)},
    }
    for name, measurement in runs.items():
        (tmp_path / name).mkdir()
        (tmp_path / name / "benchmarks.json").write_text(to_json({work: measurement}, ""))
    results, _ = measured.committed(tmp_path)
    assert results == {work: {heaps: Figures([1, 2]), fenwick: Figures([3, 6], steps=7)}}

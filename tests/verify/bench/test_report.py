"""The layout of the tables, and the legend, on made-up figures."""

import io

import pytest
from rich.console import Console

import algorithms
from verify.bench import report
from verify.bench.plan import FULL, QUICK, Candidate, Workload, candidates_of
from verify.bench.results import Figures

# As wide as a figure gets: 0.034±42%, 150,000 steps and 120 MB.
WIDE = Figures([0.024, 0.044], steps=150_000, memory=120_000_000)
NAMES = ["heaps", "docs/examples/shelves.py", "很长的文件夹/" * 8 + "board.py"]


def printed(show, *arguments, width=report.WIDTH):
    out = Console(file=io.StringIO(), width=width, markup=False)
    show(out, *arguments)
    return out.file.getvalue()


@pytest.mark.parametrize("width", [report.WIDTH, 50])
@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("plan", [QUICK, FULL])
def test_a_table_is_split_before_any_figure_is_cut(plan, name, width):
    candidates = [*candidates_of(algorithms.names()), Candidate(name + ":Board")]
    results = {work: dict.fromkeys(candidates, WIDE) for work in plan.in_tables}
    text = printed(report.show_plan, results, candidates, plan, width=width)
    assert text.count("0.034±42%") == len(candidates) * len(plan.in_tables)
    assert text.count("150,000") == len(candidates) * len(plan.with_steps)
    assert text.count("120 MB") == len(candidates) * len(plan.with_memory)


@pytest.mark.parametrize("name", NAMES)
def test_a_long_name_wraps_and_the_figures_stay_whole(name):
    text = printed(report.show_one_input, {Candidate(name + ":Board"): WIDE}, Workload(10**7))
    assert "120 MB  150,000  0.034±42%  340 ms" in text


TIMED = Figures([1, 1], memory=9)


@pytest.mark.parametrize(
    ("candidate", "figures", "explained"),
    [
        (Candidate("heaps"), TIMED, {"time:", "memory:"}),
        (Candidate("heaps"), WIDE, {"time:", "memory:", "steps:"}),
        (Candidate("vectorized"), TIMED, {"time:", "memory:", "loading NumPy"}),
        (Candidate("cursor", tuned=True), TIMED, {"time:", "memory:", "tuned:"}),
        (Candidate("resort"), Figures(why_unfinished="too slow"), {"too slow:"}),
        (Candidate("resort"), Figures(why_unfinished="wrong"), set()),
    ],
)
def test_the_legend_explains_only_what_the_tables_hold(candidate, figures, explained):
    topics = "time:", "memory:", "steps:", "loading NumPy", "tuned:", "too slow:"
    results = {work: {candidate: figures} for work in QUICK.in_tables}
    for text in (
        printed(report.show_one_input, {candidate: figures}, Workload(10)),
        printed(report.show_plan, results, [candidate], QUICK),
    ):
        assert {topic for topic in topics if topic in text} == explained

"""What costs no points here, but may elsewhere."""

import pytest

from tests.support import CASES
from tests.verify.judge.conftest import TESTS, warning_of
from tests.verify.judge.programs import FILES, PYTHON, bucket
from verify.judge.evidence.limits import near_time_limit
from verify.judge.examining import hunt
from verify.judge.render.story import all_notes, failure_rows
from verify.judge.running.jobs import MB, Limits

pytestmark = pytest.mark.compiler


def case(name):
    [path] = CASES.glob(f"*/{name}")
    return path.read_bytes(), name


@pytest.mark.parametrize(("io", "verdict", "score"), [(None, "AC", 100), ("files", "MLE", 0)])
def test_declared_memory(judge, io, verdict, score):
    report = judge(*case("declares-381-mb.cpp"), io=io)
    assert (report.verdict, report.score, report.lines) == (verdict, score, [2])
    assert "seen is too large: it takes 381 MB" in all_notes(report)[0]
    assert report.warnings == ["declared-memory"]


@pytest.mark.parametrize("name", ["declares-37-gb.cpp", "declares-37-gb-unlinkable.cpp"])
def test_an_array_too_large_to_start_or_link_is_named(judge, name):
    report = judge(*case(name))
    assert "big is too large: it takes 37 GB" in all_notes(report)[0]
    assert report.warnings == ["declared-memory"]


def test_arrays_that_are_too_large_together(judge):
    source = bucket(
        start="static volatile int big[50000000];", top="int b[30000000];", step="big[x] = 1;"
    )
    text = warning_of(judge(source), "declared-memory").sentence
    assert "big is too large: it takes 191 MB" in text
    assert "305 MB" in text


def test_crlf_input(judge):
    report = judge(*case("breaks-on-crlf.cpp"))
    assert (report.verdict, report.warnings) == ("AC", ["crlf-input"])


def test_a_16_bit_counter_is_found_with_no_time_for_the_hunt(judge):
    report = judge(*case("counts-in-16-bits.py"), shrink_budget=0, limits=Limits(5, 256 * MB))
    assert (report.verdict, report.score, report.lines) == ("RE", 100, [6])


def test_a_search_that_is_cut_short_says_so(judge, monkeypatch):
    assert judge(PYTHON, "live.py", tests=TESTS[:1], limits=Limits(30, 256 * MB)).warnings == []
    monkeypatch.setattr(hunt, "_OVERDRAFT", 0)
    assert "search-cut-short" in judge(bucket()).warnings


@pytest.mark.parametrize(("seconds", "is_near"), [(1.59, False), (1.61, True)])
def test_near_time_limit(seconds, is_near):
    assert any(near_time_limit(seconds, 2)) == is_near


def test_a_debug_container_sees_what_the_sanitizer_does_not(judge):
    report = judge(*case("reads-map-end.cpp"), sanitize=True, limits=Limits(5, 256 * MB))
    assert (report.score, report.warnings, report.lines) == (
        100,
        ["undefined-behaviour"],
        [12],
    )


def test_a_slow_program_is_told_of_its_short_array_too(judge):
    tests, limits = [TESTS[0], TESTS[17]], Limits(0.2, 256 * MB)
    report = judge(*case("slow-and-short-array.cpp"), sanitize=True, tests=tests, limits=limits)
    assert (report.mistakes, warning_of(report, "undefined-behaviour").lines[0]) == (
        ["too-slow"],
        3,
    )


def test_a_file_name_that_only_windows_finds(judge):
    report = judge(bucket(start=FILES.replace("live.in", "Live.in")))
    [said] = [note for note in all_notes(report) if "Live.in" in note]
    assert said == "Line 7: It opens 'Live.in', but the contest provides live.in."
    assert report.warnings == ["file-name"]


def test_appending_to_the_output_file_is_noted(judge):
    report = judge(bucket(start=FILES.replace('"w"', '"a"')))
    assert 'with "w", not "a"' in all_notes(report)[-1]


def test_a_clipped_output_shows_where_it_differs(judge):
    report = judge(bucket(show='printf(p == 400 ? "%d  " : "%d ", s);'), shrink_budget=0)
    rows = dict(failure_rows(report, report.counterexample))
    assert "  " in rows["your output"]
    assert rows["your output"].startswith(rows["right output"][:40])
    assert len(rows["your output"]) < 200

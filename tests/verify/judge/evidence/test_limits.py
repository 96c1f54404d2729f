import pytest

from tests.verify.judge.programs import bucket
from tests.verify.judge.support import TESTS, case, warning_of
from verify.judge.evidence.limits import near_time_limit
from verify.judge.render.wording import all_notes
from verify.judge.running.jobs import MB, Limits
from verify.problem.cases import SAMPLE_CASES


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


@pytest.mark.parametrize(("seconds", "is_near"), [(1.59, False), (1.61, True)])
def test_near_time_limit(seconds, is_near):
    assert any(near_time_limit(seconds, 2)) == is_near


def test_a_large_array_is_not_blamed_for_a_wrong_answer(judge):
    report = judge(bucket("p * w / 100", top="int big[100000000];"))
    assert (report.mistakes, report.warnings) == (["no-minimum-winner"], ["declared-memory"])


@pytest.mark.slow
def test_an_endless_loop_is_not_called_slow(judge):
    report = judge("while True: pass", "live.py", limits=Limits(0.2, 64 * MB), tests=TESTS[:1])
    assert (report.verdict, report.mistakes, report.counterexample) == ("TLE", ["never-ends"], None)


@pytest.mark.slow
def test_a_program_that_sleeps_is_said_to_wait(judge):
    source, limits = "import time; time.sleep(60)", Limits(0.2, 64 * MB)
    report = judge(source, "live.py", limits=limits, given=SAMPLE_CASES[:1])
    assert report.mistakes == ["never-ends"]
    assert "It is still waiting" in all_notes(report)[0]

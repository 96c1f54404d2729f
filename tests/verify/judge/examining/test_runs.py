from types import SimpleNamespace

import psutil
import pytest

from tests.support import ANSWER, case_path, command, require
from tests.verify.judge.support import ROOMY, TESTS, case
from verify.judge.building.program import Program
from verify.judge.examining.runs import Run, Runner
from verify.judge.running.jobs import MB, Breach, Execution, Limits
from verify.problem.cases import SAMPLE_CASES


def test_a_test_that_is_just_over_the_limit_is_run_again():
    def runs_needed(*times):
        late = (
            Execution(0, s, None, Breach.CPU if s > 1 else None, ANSWER, b"", {}) for s in times
        )
        fake = SimpleNamespace(execute=lambda *arguments, **options: next(late))
        run = Runner(fake, Program([]), Limits(1, MB)).run_test(SAMPLE_CASES[0])
        return run.verdict, len(times) - len(list(late))

    assert runs_needed(1.05, 0.98, 9) == ("AC", 2)
    assert runs_needed(1.05, 1.1, 1.02, 0.5) == ("TLE", 3)
    assert runs_needed(1.21, 0.5) == ("TLE", 1)


@pytest.mark.parametrize(
    ("status", "words"),
    [(3221225477, "not its own (0xC0000005)"), (0xC00000FD, "out of stack"), (3, "exit status 3")],
)
def test_a_crash_is_named(status, words):
    assert words in Run(SAMPLE_CASES[0], Execution(status, 0, 0, None, b"", b"", {}), b"").crash


@pytest.mark.parametrize("io", [None, "files"])
@pytest.mark.parametrize("width", [0, 300])
def test_the_screen_does_not_count_for_a_program_that_writes_its_file(judge, io, width):
    source = case("debugs-on-screen.cpp")[0].replace(b"p=%d", b"p=%%%dd" % width)
    report = judge(source, tests=[TESTS[17]], io=io, limits=ROOMY, extra=())
    assert (report.score, report.verdict, report.mistakes) == (100, "AC", [])


@pytest.mark.slow
def test_a_program_that_prints_for_ever_costs_the_judge_little_memory(tmp_path):
    require("g++")
    words = command("verify", "check", case_path("never-advances.cpp"))
    process, peak = psutil.Popen(words, cwd=tmp_path), 0
    while process.poll() is None:
        peak = max(peak, process.memory_info().rss)
        psutil.wait_procs([process], timeout=0.05)
    assert 0 < peak < 300 << 20

"""What costs no points here, but may elsewhere."""

import json

import pytest

from tests.support import SAMPLE, write
from tests.verify.judge.programs import FILES, PYTHON, bucket
from tests.verify.judge.support import ROOMY, case, quick_check
from verify.judge.render.blocks import blocks_of
from verify.judge.render.wording import all_notes
from verify.problem.cases import SAMPLE_CASES


def test_habits_cost_no_points(judge):
    source = bucket(
        top="#include <bits/stdc++.h>\nvoid deep() { volatile char a[1 << 24]; a[0] = 1; }",
        start='register int r = 0; deep(); fputs("debug", stderr);',
        end='system("pause");',
    )
    report = judge(source, limits=ROOMY, extra=SAMPLE_CASES)
    assert (report.verdict, report.score, report.mistakes, report.warnings) == ("AC", 100, [], [])
    assert report.notes == [
        "Remove the pause on line 22 before you submit it. It was skipped here."
    ]


def test_crlf_input(judge):
    report = judge(*case("breaks-on-crlf.cpp"))
    assert (report.verdict, report.warnings) == ("AC", ["crlf-input"])


def test_a_file_name_that_only_windows_finds(judge):
    report = judge(bucket(start=FILES.replace("live.in", "Live.in")))
    [said] = [note for note in all_notes(report) if "Live.in" in note]
    assert said == "Line 7: It opens 'Live.in', but the contest provides live.in."
    assert report.warnings == ["file-name"]


def test_appending_to_the_output_file_is_noted(judge):
    report = judge(bucket(start=FILES.replace('"w"', '"a"')))
    assert 'with "w", not "a"' in all_notes(report)[-1]


def test_every_wrong_name_is_shown(judge):
    report = judge(bucket(start=FILES.replace("live", "Live")), "Live.cpp")
    shown = " ".join(f"{block.text} {block.rows}" for block in blocks_of(report)).replace("\\", "")
    for name in ("Live.cpp", "'Live.in'", "'Live.out'"):
        assert name in shown
        assert name in " ".join(all_notes(report))
    assert report.warnings == ["file-name"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "slugs"),
    [
        *((name, ["file-name"]) for name in ("Live.py", "live.py.txt", "LIVE/live.py")),
        *((name, []) for name in ("live.py", "live/live.py", "Live/s01.py", "Liv/live.py")),
    ],
)
def test_a_file_that_is_given_alone_is_warned_of_its_name(tmp_path, name, slugs):
    write(tmp_path / "Live", {name: PYTHON, "in": SAMPLE})
    result = quick_check(name, "--input", "in", "--json", cwd=tmp_path / "Live")
    assert json.loads(result.stdout)["programs"][0]["warnings"] == slugs

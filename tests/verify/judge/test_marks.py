"""The mark is the true one, and with `--io files` it is the contest's."""

import csv
import json

import pytest

from tests.support import SAMPLE, require, verifier
from tests.verify.judge.conftest import PLAIN, TESTS, new_lines, write
from tests.verify.judge.programs import FILES, FLOAT_QUOTA, JAVA, PYTHON, bucket
from tests.verify.judge.test_warnings import case
from verify.judge.render.blocks import blocks_of
from verify.judge.render.story import all_notes
from verify.judge.running.jobs import MB, Limits
from verify.problem.cases import SAMPLE_CASES

pytestmark = pytest.mark.compiler

ROOMY = Limits(10, 256 * MB)
SELF_TEST = 'class Test { public static void main(String[] a) { System.out.print("test"); } }'
CPP_17 = "#include <optional>\nstd::optional<int> none;"


def test_a_program_that_never_sorts(judge):
    assert judge(*case("never-sorts.py"), tests=TESTS, shrink_budget=0, limits=ROOMY).score <= 10


@pytest.mark.parametrize(
    "source",
    [
        case("TwoMains.java")[0],
        case("TwoMains.java")[0].replace(b"public class", b"class"),
        JAVA.replace("class Buckets", f"{SELF_TEST.replace('Test', 'Main')}\nclass Buckets"),
    ],
    ids=["public", "called Main", "public beside Main"],
)
def test_of_two_mains_the_programs_own_is_run(judge, source):
    assert judge(source, "a.java", given=SAMPLE_CASES[:1], limits=ROOMY).verdict == "AC"


@pytest.mark.parametrize("io", [None, "files"])
@pytest.mark.parametrize("width", [0, 300])
def test_the_screen_does_not_count_for_a_program_that_writes_its_file(judge, io, width):
    source = case("debugs-on-screen.cpp")[0].replace(b"p=%d", b"p=%%%dd" % width)
    report = judge(source, tests=[TESTS[17]], io=io, limits=ROOMY)
    assert (report.score, report.verdict, report.mistakes) == (100, "AC", [])


@pytest.mark.parametrize(
    ("source", "verdict"),
    [
        (case("declares-gbk.py")[0], "AC"),
        (f"#!/bin/python\n# vim: fileencoding=big5\n許 = 1\n{PYTHON}".encode("big5"), "AC"),
        (b"# coding: latin-1\ncaf\xe9 = 1\n" + PYTHON.replace("插入", "").encode(), "AC"),
        (f"# coding: utf-8\n{PYTHON}".encode("gbk"), "AC"),
        (f"# coding: gbk\n{PYTHON}".encode("utf-16"), "AC"),
        (f"# coding: ascii\n{PYTHON}".encode(), "CE"),
        (f"# coding: nonsense\n{PYTHON}".encode(), "CE"),
    ],
    ids=["gbk", "big5", "latin-1", "only comments differ", "marked", "ascii", "unknown"],
)
def test_a_declared_encoding_is_followed(judge, source, verdict):
    assert judge(source, "a.py", given=SAMPLE_CASES[:1]).verdict == verdict


@pytest.mark.parametrize(
    ("name", "top", "slug"),
    [("Live/Live.cpp", "", "file-name"), ("live/live.cpp", CPP_17, "newer-standard")],
)
def test_the_contests_zero_comes_with_the_diagnosis(judge, name, top, slug):
    source = bucket(FLOAT_QUOTA, start=FILES, top=top)
    report = judge(source, name, io="files", **PLAIN)
    assert (report.score, report.verdict, report.warnings) == (0, "CE", [slug])
    assert (report.mistakes, len(new_lines(report))) == (["float-quota"], 1)
    assert "It then scores 75." in all_notes(report)[0]


def test_a_class_with_and_without_the_contests_rules(tmp_path):
    require("g++")
    files = {
        "a/Live/Live.cpp": bucket(start=FILES),
        "b/live/live.cpp": bucket(start=FILES, top=CPP_17),
        "c/live/live.cpp": bucket(start=FILES),
    }
    write(tmp_path, {f"class/{name}": text for name, text in files.items()} | {"t/1.in": SAMPLE})

    def marks(*options):
        done = verifier("check", "class", "--tests", "t", "--csv", "r.csv", *options, cwd=tmp_path)
        rows = csv.DictReader((tmp_path / "r.csv").read_text("utf-8-sig").splitlines())
        return done.returncode, [(row["score"], row["warnings"]) for row in rows]

    assert marks() == (0, [("100", "file-name"), ("100", "newer-standard"), ("100", "")])
    assert marks("--io=files") == (1, [("0", "file-name"), ("0", "newer-standard"), ("100", "")])


def test_a_name_that_only_windows_finds_gets_the_contests_zero_there(judge, pool, monkeypatch):
    # The copy stands in for a system that finds live.in under either name.
    source = "import shutil, sys\nshutil.copy('live' + '.in', 'Live' + '.in')\n"
    source += f"sys.stdin, sys.stdout = open('Live.in'), open('live.out', 'w')\n{PYTHON}"
    monkeypatch.setattr(pool.scratch, "ignores_case", True)
    assert judge(source, "live.py", io="files").score == 0
    monkeypatch.setattr(pool.scratch, "ignores_case", False)
    assert judge(source, "live.py", io="files").score == 100


def test_every_wrong_name_is_shown(judge):
    report = judge(bucket(start=FILES.replace("live", "Live")), "Live.cpp")
    shown = " ".join(f"{block.text} {block.rows}" for block in blocks_of(report)).replace("\\", "")
    for name in ("Live.cpp", "'Live.in'", "'Live.out'"):
        assert name in shown
        assert name in " ".join(all_notes(report))
    assert report.warnings == ["file-name"]


@pytest.mark.parametrize(
    ("name", "slugs"),
    [
        *((name, ["file-name"]) for name in ("Live.py", "live.py.txt", "LIVE/live.py")),
        *((name, []) for name in ("live.py", "live/live.py", "Live/s01.py", "Liv/live.py")),
    ],
)
def test_a_file_that_is_given_alone_is_warned_of_its_name(tmp_path, name, slugs):
    write(tmp_path / "Live", {name: PYTHON, "in": SAMPLE})
    result = verifier("check", name, "--input", "in", "--json", cwd=tmp_path / "Live")
    assert json.loads(result.stdout)["programs"][0]["warnings"] == slugs

"""Helpers for the judge's tests."""

import csv
from dataclasses import replace
from functools import partial
from types import SimpleNamespace
from unittest import mock

import pytest

from tests.support import case_path, verify_in_process
from verify.judge import command
from verify.judge.conclusions.report import Report, Submission
from verify.judge.examining import extra_inputs
from verify.judge.examining.runs import Run
from verify.judge.examining.settings import Settings
from verify.judge.render.blocks import Shape, blocks_of
from verify.judge.render.wording import advice, all_notes
from verify.judge.running import landlock
from verify.judge.running.jobs import MB, Execution, Limits
from verify.judge.running.pool import ProcessPool
from verify.judge.source.files import Source
from verify.judge.source.languages import language_of
from verify.problem.cases import SAMPLE_CASES
from verify.problem.families import contest_tests

needs_landlock = pytest.mark.skipif(not landlock.usable_version(), reason="needs Linux 5.13")

TESTS = contest_tests()
ALL_EXTRA_INPUTS = extra_inputs.most_different()
SHORT_EXTRA_INPUTS = tuple(case for case in ALL_EXTRA_INPUTS if len(case) <= extra_inputs.SHORT)
# Only the first extra inputs, no second build, and no search for an edit.
LEAST_WORK = {"extra_inputs_budget": 0, "shrink_budget": 2, "repair_budget": 0, "sanitize": False}
REDUCED = Settings(tests=[TESTS[index] for index in (0, 1, 3, 7)], **LEAST_WORK)

# Changes to `REDUCED`.
ROOMY = Limits(10, 256 * MB)
ONE_INPUT = {"given": SAMPLE_CASES[:1], "limits": ROOMY}
SHRINKING = {"shrink_budget": 30}
SEARCH = {"repair_budget": Settings.repair_budget, "limits": Limits(0.4, 256 * MB)}
SANITIZED_SEARCH = SEARCH | {"sanitize": True, "limits": Limits(3, 256 * MB)}
TIMED = {"tests": [TESTS[0], TESTS[17]], "limits": Limits(0.3, 256 * MB), "extra": SAMPLE_CASES}


def case(name):
    """Return a sample program's bytes and its name, as `judge` takes them."""
    return case_path(name).read_bytes(), name


def quick_check(*arguments, cwd, **variables):
    """Run `check` in this process. It grades in full, and diagnoses only briefly."""
    with (
        mock.patch.object(command, "Settings", partial(Settings, **LEAST_WORK)),
        mock.patch.object(extra_inputs, "most_different", return_value=SAMPLE_CASES),
    ):
        return verify_in_process("check", *arguments, cwd=cwd, **variables)


def check_unconfined(*arguments, cwd):
    """Run the command as on a system that cannot confine a run."""
    with mock.patch.object(landlock, "usable_version", return_value=0):
        return quick_check(*arguments, cwd=cwd)


def pool_with(landlock_version):
    """Imitate an older kernel, by asking Landlock for only what that one knew."""
    if landlock_version > landlock.usable_version():
        pytest.skip(f"needs version {landlock_version} of Landlock")
    with mock.patch.object(landlock, "usable_version", return_value=landlock_version):
        return ProcessPool()


def run_of(case, output, *, status=0, breach=None):
    return Run(case, Execution(status, 0, 0, breach, output, b"", {}), output)


def report_on(text, name, *findings, student="live"):
    """Build by hand the report on a program that fails its one test."""
    language, failed = language_of(name), run_of(SAMPLE_CASES[0], b"1")
    report = Report(Submission(student, name, language, name, name), is_judged=True)
    report = replace(report, source=Source("", name, language, text), runs=(failed,))
    return replace(report, is_diagnosed=True, counterexample=failed, findings=findings)


def prepared(text, language, io="stdio"):
    """Stand in for a built program, where only its source is looked at."""
    source = Source("", "", language, text)
    return SimpleNamespace(source=source, code=source.code, runner=SimpleNamespace(io=io))


def new_lines(report):
    assert all(report.source.line(edit.line) == edit.old for edit in report.edits)
    return {edit.line: edit.new.strip() for edit in report.edits}


def warning_of(report, slug):
    [warning] = [each for each in report.warning_findings if each.slug == slug]
    return warning


def told(report):
    """Return every sentence, hint and warning, in the order of the report."""
    shown = (Shape.SENTENCE, Shape.ADVICE, Shape.WARNING)
    blocks = [block for block in blocks_of(report) if block.shape in shown]
    return [text for each in blocks for text in [each.text, *dict(each.rows).values()] if text]


def all_said(report):
    """Return all that a student is told, as one text."""
    rows = [text for each in report.findings for _, text in advice(report, each)]
    return " ".join([*all_notes(report), *rows])


def csv_rows(path):
    return list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))


def verdicts_and_notes(folder):
    return {row["student"]: (row["verdict"], row["notes"]) for row in csv_rows(folder / "r.csv")}


def script(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)

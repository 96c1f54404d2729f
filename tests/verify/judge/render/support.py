"""Reports that are built by hand, for the terminal and the pages to show."""

from dataclasses import replace

from tests.support import case_text
from tests.verify.judge.support import prepared, report_on, run_of
from verify.judge.advice.remedies import new_idea
from verify.judge.conclusions.findings import Edit, Evidence, Finding, Role
from verify.judge.conclusions.report import ClassResults
from verify.judge.running.jobs import Confinement
from verify.judge.source.languages import PYTHON
from verify.problem.cases import Case

TABBED_FIX = "\tquota = max(1, len(seen) * w // 100)"


def with_an_edit(student="live"):
    source = case_text("tabbed.py")
    edit = Edit(5, source.split("\n")[4], TABBED_FIX)
    finding = Finding(Role.CAUSE, "no-minimum-winner", "Fix.", (5,), Evidence.EDIT, (edit,))
    return report_on(source, "live.py", finding, student=student)


def with_a_new_idea(student="live"):
    return report_on("print(1)", "live.py", new_idea(prepared("", PYTHON)), student=student)


def with_markup():
    """Both its student's name and its output would be obeyed, if they were not escaped."""
    report = report_on("", "live.c", student="=1+1<b>[red]\x1b")
    return replace(report, counterexample=run_of(Case((0,), 1), b"<script>\x1b[2J\n"))


def class_of(*rows):
    return ClassResults(list(rows), [], Confinement.FULL)


def class_with_two_topics():
    return class_of(with_an_edit("amy"), with_a_new_idea("bob"), with_a_new_idea("cy"))

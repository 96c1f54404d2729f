"""Tries the kinds of edit on a source. Nothing here builds or runs a program."""

from types import SimpleNamespace

from tests.support import case_text
from tests.verify.judge.support import new_lines, report_on
from verify.judge.conclusions.findings import Finding, Role, conclude
from verify.judge.repair.kind import EditKind
from verify.judge.repair.outcome import findings_of
from verify.judge.repair.search import Fix
from verify.judge.repair.steps import steps_of
from verify.judge.source.changes import EditedSource
from verify.judge.source.languages import language_of


def kinds_in(module):
    return {each for each in vars(module).values() if isinstance(each, EditKind)}


def suspected(*slugs):
    return [Finding(Role.CAUSE, slug, "Suspected.") for slug in slugs]


def _steps_by(kind, version, name, findings):
    """Return the edits that are put down to this kind, and to no other."""
    faults = [finding for finding in findings if finding.is_fault]
    return [step for step in steps_of(version, language_of(name), faults) if step.kind is kind]


def _report_after(steps, text, name, findings):
    """Return the report of a search that has found these edits to be right."""
    search = SimpleNamespace(original=None, risk=None, screen=None)
    found = findings_of(search, Fix(tuple(steps), SimpleNamespace(score=100)))
    return report_on(text, name, *conclude([*findings, *found]))


def with_edits(report, *edits):
    """Finish a report that has had no search. Each edit is a kind, and the new lines by number."""
    text, name, steps = report.source.text, report.source.name, []
    for kind, lines in edits:
        version = steps[-1].after if steps else EditedSource.of(text)
        offered = _steps_by(kind, version, name, report.findings)
        changes = [{at: step.after.lines[at - 1].strip() for at in step.lines} for step in offered]
        assert lines in changes
        steps.append(offered[changes.index(lines)])
    return _report_after(steps, text, name, report.findings)


def assert_fixes(kind, name, right, wrong, mistake, *lines, findings=None):
    """Put `wrong` in place of `right` in a right program, and see that the kind can undo that.

    The edit must give the right program's lines back, unless other `lines` are given.
    """
    original = case_text(name)
    assert right in original
    text = original.replace(right, wrong)
    findings = suspected(mistake) if findings is None else findings
    steps = _steps_by(kind, EditedSource.of(text), name, findings)
    reports = [_report_after([step], text, name, findings) for step in steps]
    right_lines = original.split("\n")

    def is_wanted(report):
        if lines:
            return tuple(new_lines(report).values()) == lines
        edited = text.split("\n")
        for edit in report.edits:
            edited[edit.line - 1] = edit.new
        return list(filter(None, "\n".join(edited).split("\n"))) == list(filter(None, right_lines))

    assert [report.mistakes for report in reports if is_wanted(report)] == [[mistake]]

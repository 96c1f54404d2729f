"""Picks the program that counts for each student: rule 3 of "Submissions" in docs/judge.md."""

from dataclasses import replace

from algorithms.cli.program import UsageError
from algorithms.text.language import tr
from verify.judge.conclusions.report import Missing, PassedOver, Report
from verify.judge.examining.runs import Verdict
from verify.judge.submissions.listing import ARCHIVES
from verify.judge.submissions.names import OTHER_PROBLEMS, THIS_PROBLEM, File
from verify.judge.submissions.programs import Programs
from verify.judge.submissions.students import FoundSubmissions, Student
from verify.terminal import first_few

_FILES_NAMED = 6
_ALMOST_ALL = 0.999_999


def choose(
    submitted: FoundSubmissions, programs: Programs, reports: list[Report]
) -> tuple[list[Report | Missing], list[PassedOver]]:
    """`reports` are those of `programs.to_grade`. A program counts in a row, or is passed over."""
    by_submission = {report.submission: report for report in reports}
    graded = {file: by_submission[submission] for file, submission in programs.to_grade.items()}
    rows: list[Report | Missing] = []
    reasons = dict(submitted.set_aside)
    for student in submitted.students:
        files = student.attempts
        idle = [f for f in files if not _merit(graded.get(programs.originals.get(f, f)))]
        helpers = {file: why for file in idle if (why := _whose_helper(file, programs))}
        elsewhere = [f for f in idle if f.problem in OTHER_PROBLEMS and not submitted.is_one_file]
        passed_over = dict.fromkeys(elsewhere, tr("It is named for another problem.")) | helpers
        left = [file for file in files if file not in passed_over]
        if any(file in graded for file in left):
            row, others = _best_of(student, left, graded, programs)
            rows.append(row)
        else:
            others = {file: _why_not_run(file) for file in left}
            is_nobody = len(helpers) == len(student.files) or (student.is_extra and not left)
            if student.is_listed or not is_nobody:
                rows.append(Missing(student.name, _why_missing(student), tuple(student.doubts)))
        reasons |= {file.entry.path: why for file, why in (passed_over | others).items()}
    if all(isinstance(row, Missing) for row in rows):
        why = " ".join(f"{path}: {reasons[path]}" for path in list(reasons)[:3])
        raise UsageError(tr("there is no program to judge. {reasons}", reasons=why))
    return rows, [PassedOver(path, reason) for path, reason in reasons.items()]


def _merit(report: Report | None) -> float:
    """Return the share of its runs that passed. One with no grade might have passed nearly all."""
    if report and not report.is_judged:
        return _ALMOST_ALL
    if not report or not report.runs or report.is_refused:
        return 0
    return [run.verdict for run in report.runs].count(Verdict.AC) / len(report.runs)


def _whose_helper(file: File, programs: Programs) -> str | None:
    if user := programs.users.get(file.entry.on_disk):
        return tr("It is a part of {file}.", file=user.shown)
    if home := programs.home_of(file):
        return tr("It earns no points, and lies in the folder of {student}.", student=home)
    return None


def _best_of(
    student: Student, files: list[File], graded: dict[File, Report], programs: Programs
) -> tuple[Report, dict[File, str]]:
    """Return the row, and why each of the other files does not count."""
    with_report = [file for file in files if file in graded]
    taking_part = [file for file in with_report if file.problem in THIS_PROBLEM] or with_report
    best = max(taking_part, key=lambda f: (_merit(graded[f]), not graded[f].submission.is_misnamed))
    results = {}
    for file in (file for file in files if file is not best):
        if file in programs.originals:
            results[file] = tr("It is a copy of {file}.", file=programs.originals[file].shown)
        elif file in graded:
            results[file] = _result(graded[file], takes_part=file in taking_part)
        else:
            results[file] = _why_not_run(file)
    counts = tr("{file} counts.", file=best.shown)
    others = [f"{file.shown}: {result}" for file, result in results.items()]
    row = replace(graded[best], doubts=(*student.doubts, *([counts, *others] if others else [])))
    return row, {file: f"{result} {counts}" for file, result in results.items()}


def _result(report: Report, *, takes_part: bool) -> str:
    score = report.verdict if report.score is None else report.score
    if score is None:
        return tr("It was not judged.")
    if takes_part:
        return tr("It gets {score}.", score=score)
    return tr("It gets {score}, but is not named for this problem.", score=score)


def _why_not_run(file: File) -> str:
    if file.entry.error_text:
        return file.entry.error_text
    if file.entry.name.lower().endswith(ARCHIVES):
        return tr("{name} must be unpacked first. Only a zip is read.", name=file.entry.name)
    return tr("{name} is not in C++, C, Python or Java.", name=file.entry.name)


def _why_missing(student: Student) -> str:
    """This goes on the student's sheet, so it names only their own files."""
    if not student.files and student.doubts:
        return tr("No file is this student's for certain.")
    if not student.files:
        return tr("Absent: no file fits this student.")
    if unread := [f for f in student.attempts if f.entry.error_text or not f.entry.language]:
        return " ".join(map(_why_not_run, unread))
    names = [file.entry.name for file in student.files if not file.entry.is_folder]
    shown = first_few(names, _FILES_NAMED)
    holds = tr("Holds {files}, and no program for this problem.", files=shown)
    wanted = tr("Wanted: live.cpp, live.c, live.py or live.java.")
    return " ".join([holds if names else tr("Holds no files."), wanted])

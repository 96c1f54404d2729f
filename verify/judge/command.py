"""`python -m verify check`."""

import os
from argparse import Namespace
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import PurePath

from algorithms.cli.program import EXIT_BAD_USE, EXIT_FOUND_WRONG, EXIT_OK, UsageError, print_stderr
from algorithms.contest import MEMORY_LIMIT_MB, TIME_LIMIT_SECONDS
from algorithms.text.language import tr
from verify import failures, terminal
from verify.judge.building.toolchain import split_words
from verify.judge.conclusions.report import ClassResults, Missing, Report, Submission
from verify.judge.examining.runs import Verdict
from verify.judge.examining.settings import Settings
from verify.judge.flags import parse
from verify.judge.judge import Judge, Record
from verify.judge.render import data, files, page, text
from verify.judge.running.jobs import MB, Limits
from verify.judge.running.pool import ProcessPool
from verify.judge.submissions import students
from verify.judge.submissions.choice import choose
from verify.judge.submissions.inputs import read_given, read_tests
from verify.judge.submissions.listing import Lister
from verify.judge.submissions.programs import Programs
from verify.judge.submissions.roster import Roster
from verify.judge.submissions.students import FoundSubmissions
from verify.problem.families import contest_tests

__all__ = ["parse", "run"]

_DOCUMENTS_NAMED = 10


def run(options: Namespace) -> int:
    settings = _settings(options)
    roster = None if options.roster is None else Roster(options.roster)
    for note in roster.notes if roster else ():
        _note(note)
    with ProcessPool() as pool:
        lister = Lister(pool.scratch.new_path())
        submitted = students.find(options.paths, lister, roster, _knows_coachs_files(options))
        programs = Programs(submitted)
        to_grade = list(programs.to_grade.values())
        records = [Record(Report(each, is_replay=bool(settings.given))) for each in to_grade]

        def results() -> ClassResults:
            reports = [record.report for record in records]
            return ClassResults(*choose(submitted, programs, reports), pool.confinement)

        results()  # It refuses a class in which nothing can be judged.
        sheets = _sheet_paths(submitted, options)
        _check_report_files(options, to_grade, list(sheets.values()))
        _announce(submitted, to_grade, roster)
        try:
            judge = Judge(pool, settings, records, is_class=not submitted.is_one_file)
            if len(submitted.students) > 1 or options.json:  # Or else the report says it at once.
                for failure in judge.tool_failures.values():
                    print_stderr(tr("error: {message}", message=failure))
            _with_progress(tr("grading"), len(records), judge.grade_all)
            graded = results()
            if len(graded.rows) == 1 and not options.json:
                text.show_score(terminal.console(), graded.reports[0])
            chosen = {report.submission for report in graded.reports}
            counting = [record for record in records if record.report.submission in chosen]
            title = tr("diagnosing; Ctrl-C keeps the grades")
            _with_progress(title, len(counting), partial(judge.diagnose, counting))
        except (KeyboardInterrupt, SystemExit):  # SIGTERM arrives as the second.
            if len(submitted.students) > 1 or all(each.report.is_judged for each in records):
                _deliver(results(), sheets, settings, options)
            raise
        are_written = _deliver(final := results(), sheets, settings, options)
    if not are_written or any(report.failure for report in final.reports):
        return EXIT_BAD_USE
    return EXIT_OK if all(r.verdict is Verdict.AC for r in final.reports) else EXIT_FOUND_WRONG


def _knows_coachs_files(options: Namespace) -> Callable[[str], bool]:
    named = (options.tests, options.sheets, options.roster, options.csv, options.html)
    own = {os.path.realpath(path) for path in (*named, *options.input) if path}
    return lambda path: (bool(own) and os.path.realpath(path) in own) or files.is_report(path)


def _note(text: str) -> None:
    print_stderr(tr("note: {text}", text=terminal.readable_name(text)))


def _announce(
    submitted: FoundSubmissions, programs: list[Submission], roster: Roster | None
) -> None:
    """Say who was found while the coach can still stop, and not after minutes of judging."""
    is_class = len(submitted.students) > 1
    present = dict.fromkeys(program.student for program in programs)
    if is_class:
        _note(tr("to be judged ({count}): {names}", count=len(present), names=", ".join(present)))
    if names := [each.name for each in submitted.students if each.name not in present]:
        _note(tr("with no program ({count}): {names}", count=len(names), names=", ".join(names)))
    if submitted.documents:
        shown = terminal.first_few(submitted.documents, _DOCUMENTS_NAMED)
        _note(tr("these are not programs, and were passed over: {files}", files=shown))
    if is_class and not roster:
        _note(tr("if this is not your class, give its list of names with --roster FILE"))


def _with_progress(title: str, count: int, step: Callable[[Callable[[], None]], None]) -> None:
    with terminal.progress_bar() as bar:
        step(partial(bar.advance, bar.add_task(title, total=count)))


def _settings(options: Namespace) -> Settings:
    if options.tests is not None and options.input:
        raise UsageError(tr("--input runs no tests, so it cannot go with --tests"))
    flags = options.compile_flags
    tests, others = (contest_tests(), []) if options.tests is None else read_tests(options.tests)
    if others:
        sentence = tr(
            "these are neither a test's NAME.in nor its answer, and were left out: {files}"
        )
        _note(sentence.format(files=", ".join(others)))
    return Settings(
        Limits(options.time_limit, options.memory_limit * MB),
        None if flags is None else tuple(split_words(flags, "--compile-flags")),
        options.io,
        tuple(map(read_given, options.input)),
        tests,
    )


def _sheet_paths(submitted: FoundSubmissions, options: Namespace) -> dict[str, str]:
    """A file that could be one of several students' gets no sheet: it could go to the wrong one."""
    if not options.sheets:
        return {}
    names = [student.name for student in submitted.students if not student.fits_several]
    paths = (os.path.join(options.sheets, name) for name in page.sheet_names(names))
    return dict(zip(names, paths, strict=True))


def _check_report_files(options: Namespace, programs: list[Submission], sheets: list[str]) -> None:
    inputs = [*options.paths, *options.input, *(each.on_disk for each in programs)]
    if options.sheets:
        os.makedirs(options.sheets, exist_ok=True)
    paths = list(filter(None, [options.csv, options.html, *sheets]))
    files.check_paths(paths, list(filter(None, [*inputs, options.roster])))


def _deliver(
    results: ClassResults, sheets: dict[str, str], settings: Settings, options: Namespace
) -> bool:
    """Write the files, and then print. Return False if a file could not be written."""
    rows = [
        row if isinstance(row, Missing) else _with_saved_counterexample(row, options)
        for row in results.rows
    ]
    results = replace(results, rows=rows)
    contents: dict[str, Callable[[], bytes]] = {
        options.csv: partial(data.as_csv, results),
        options.html: partial(page.class_page, results, settings),
    }
    for row in (row for row in rows if row.student in sheets):
        if isinstance(row, Missing):
            contents[sheets[row.student]] = partial(page.empty_sheet, row, settings)
        elif row.is_judged or row.failure:
            again = _students_command(row.submission, options)
            contents[sheets[row.student]] = partial(page.sheet, row, settings, again)
    is_partial = not all(report.is_diagnosed or report.failure for report in results.reports)
    paths = filter(None, contents)
    written = [files.write(path, contents[path](), is_partial=is_partial) for path in paths]
    _show(results, options)
    return all(written)


def _command(path: str, options: Namespace) -> str:
    """Return a `check` command that judges as a run with these options does."""
    flags = (
        ("--time-limit", options.time_limit, TIME_LIMIT_SECONDS),
        ("--memory-limit", options.memory_limit, MEMORY_LIMIT_MB),
        ("--compile-flags", options.compile_flags, None),
        ("--io", options.io, None),
        ("--lang", options.lang, None),
        ("--tests", options.tests, None),
    )
    changed = [f"{flag}={value}" for flag, value, default in flags if value != default]
    inputs = [word for each in options.input for word in ("--input", failures.as_argument(each))]
    return failures.command("check", failures.as_argument(path), *changed, *inputs)


def _students_command(who: Submission, options: Namespace) -> str:
    """A sheet leaves this computer, so it gives no absolute path."""

    def shown(path: str) -> str:
        return PurePath(path).name if os.path.isabs(path) else path

    own = {"tests": options.tests and shown(options.tests), "input": map(shown, options.input)}
    return _command(who.name.rpartition("/")[2], Namespace(**vars(options) | own))


def _with_saved_counterexample(report: Report, options: Namespace) -> Report:
    who, run = report.submission, report.counterexample
    saved = run and not report.is_replay and failures.save(who.student, run.case.data.decode())
    if not saved:
        return report
    replay = {"input": [str(saved)], "tests": None, "time_limit": report.counterexample_seconds}
    return replace(report, replay_command=_command(who.path, Namespace(**vars(options) | replay)))


def _show(results: ClassResults, options: Namespace) -> None:
    if options.json:
        print(data.as_json(results))
        return
    out, reports = terminal.console(), results.reports
    if len(results.rows) == 1:
        text.show_diagnosis(out, reports[0], has_sheet=bool(options.sheets))
        text.show_passed_over(out, results)
        return
    text.show_class(out, results)
    failed = [r for r in reports if r.is_judged and (r.verdict is not Verdict.AC or r.warnings)]
    if not failed:
        return
    out.print()
    command = _command(failed[0].submission.path, options)
    terminal.print_command(out, tr("for one full report, run"), command)

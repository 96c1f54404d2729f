"""`python -m verify check`."""

import os
from argparse import Namespace

from algorithms.cli.files import write_whole
from algorithms.cli.program import EXIT_FOUND_WRONG, EXIT_OK, UsageError, tell
from algorithms.contest import MEMORY_LIMIT_MB, TIME_LIMIT_SECONDS
from verify.console import failures, terminal
from verify.judge import submissions
from verify.judge.judge import STAGES, judge_all
from verify.judge.render import data, page, text
from verify.judge.report import Report
from verify.judge.settings import Settings
from verify.problem.cases import read_case
from verify.process.jobs import MB, Limits
from verify.process.pool import ProcessPool
from verify.programs import toolchain
from verify.programs.build import LANGUAGES
from verify.programs.runs import Verdict


def run(options: Namespace) -> int:
    found, empty_folders = submissions.find(options.paths)
    toolchain.require_tools({submission.language for submission in found})
    _check_report_files(options, [submission.path for submission in found])
    settings = _settings(options)
    for folder in empty_folders:
        tell(f"note: no program for this problem in {terminal.readable_name(folder)}")

    with ProcessPool() as pool, terminal.progress_bar(counts=False) as bar:
        task = bar.add_task("judging", total=STAGES * len(found))
        reports = judge_all(pool, settings, found, lambda stages: bar.advance(task, stages))
    for report in reports:
        _save_counterexample(report, options)

    try:
        _show(reports, options)
    finally:  # A closed pipe must not cost the files.
        if options.csv:
            write_whole(options.csv, [data.as_csv(reports)])
        if options.html:
            write_whole(options.html, [page.as_html(reports, empty_folders)])
    return EXIT_OK if all(r.verdict is Verdict.AC for r in reports) else EXIT_FOUND_WRONG


def _settings(options: Namespace) -> Settings:
    flags = options.compile_flags
    return Settings(
        Limits(options.time_limit, options.memory_limit * MB),
        None if flags is None else tuple(toolchain.split_words(flags, "--compile-flags")),
        options.io,
        None if options.input is None else read_case(options.input, contest_limits=True),
    )


def _check_report_files(options: Namespace, programs: list[str]) -> None:
    """Refuse now what would fail, or do harm, after minutes of judging."""
    taken = {os.path.realpath(path) for path in [*programs, options.input] if path}
    for path in filter(None, (options.csv, options.html)):
        real = os.path.realpath(path)
        if real in taken or os.path.splitext(real)[1].lower() in LANGUAGES:
            raise UsageError(
                f"a report named {path} could overwrite other work; choose another name"
            )
        if os.path.isdir(real) or not os.path.isdir(os.path.dirname(real)):
            raise UsageError(f"cannot write {path}: name a file in a folder that exists")
        taken.add(real)


def _save_counterexample(report: Report, options: Namespace) -> None:
    if report.counterexample is None or report.is_replay:
        return
    if saved := failures.save(report.submission.student, report.counterexample.case.text):
        flags = (
            ("--time-limit", options.time_limit, TIME_LIMIT_SECONDS),
            ("--memory-limit", options.memory_limit, MEMORY_LIMIT_MB),
            ("--compile-flags", options.compile_flags, None),
            ("--io", options.io, None),
        )
        changed = [f"{flag}={value}" for flag, value, default in flags if value != default]
        path = failures.as_argument(report.submission.path)
        report.replay_command = failures.command("check", path, *changed, "--input", str(saved))


def _show(reports: list[Report], options: Namespace) -> None:
    if options.json:
        print(data.as_json(reports))
    elif len(reports) == 1:
        text.show_one(terminal.console(), reports[0])
    else:
        text.show_class(terminal.console(), reports)

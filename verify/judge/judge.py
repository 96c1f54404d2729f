"""Judges one program from start to end, and a class of them side by side."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import islice

from algorithms.contest import OUTPUT_FILE
from verify.console.language import tr
from verify.judge.causes import messages, sanitizer, warnings
from verify.judge.causes.sanitizer import Checks
from verify.judge.causes.streams import opened_files
from verify.judge.examination import Examination, examine
from verify.judge.explanation import explain
from verify.judge.mend.outcome import record, record_partial
from verify.judge.mend.search import Search
from verify.judge.report import Report
from verify.judge.settings import Settings
from verify.process.jobs import StartError, result_of
from verify.process.pool import ProcessPool
from verify.programs.build import Builder, ToolError
from verify.programs.source import EXECUTABLE, NATIVE, PAUSE, CompileError, read_source

STEPS = 4


def judge_all(
    pool: ProcessPool,
    settings: Settings,
    reports: list[Report],
    advance: Callable[[int], None] = lambda steps: None,
) -> None:
    """Replace each blank report as its program is finished. `advance` counts `STEPS` for each."""
    builder = Builder(pool, settings)
    languages = {report.submission.language for report in reports} - {EXECUTABLE}

    def judge(index: int) -> None:
        report = replace(
            reports[index], is_judged=True, notes=[], warnings={}, causes=[], mistakes=[]
        )
        steps = iter(range(STEPS))
        _judge(
            builder.metered(),
            settings,
            checks.get(report.submission.language),
            report,
            lambda: advance(len(list(islice(steps, 1)))),
        )
        reports[index] = report
        advance(len(list(steps)))

    with ThreadPoolExecutor(pool.cores + 1) as threads:
        try:
            tools = [
                threads.submit(builder.check_tools, language) for language in sorted(languages)
            ]
            native = languages & set(NATIVE) if settings.sanitize else ()
            best = {
                language: threads.submit(sanitizer.best_checks, builder, language)
                for language in native
            }
            for future in tools:
                result_of(future)
            checks = {language: result_of(future) for language, future in best.items()}
            for future in [threads.submit(judge, index) for index in range(len(reports))]:
                result_of(future)
        except BaseException:
            pool.cancelled.set()
            threads.shutdown(cancel_futures=True)
            raise


def _judge(
    builder: Builder,
    settings: Settings,
    checks: Checks | None,
    report: Report,
    step_done: Callable[[], None],
) -> None:
    who, found = report.submission, None
    report.notes += who.notes
    try:
        report.source = source = read_source(who.on_disk, who.name.rpartition("/")[2], who.language)
        found = examine(builder, settings, source, checks, step_done)
    except ToolError as error:
        report.compile_error = messages.first_errors(source, str(error))
        if too_large := warnings.declared_memory(source, error.arrays, settings.limits):
            report.warnings["declared-memory"] = too_large
        report.causes += filter(
            None, [too_large or messages.from_compile_error(source, error.output)]
        )
    except CompileError as error:
        report.compile_error = str(error)
    except StartError as error:
        report.compile_error = tr("This computer cannot run the file: {why}.", why=error.strerror)
    if misnamed := warnings.file_name(who, report.source, settings.io):
        report.warnings["file-name"] = misnamed
    if found:
        report.replays, report.tests = (found.tests, []) if settings.given else ([], found.tests)
        _warn(report, found, settings)
        report.notes += _habits(found, settings, checks)
        explain(report, found, settings)
    step_done()
    is_wrong = (found.failures or report.counterexample) if found else report.causes
    if is_wrong and settings.mend_seconds and not settings.given and who.language != EXECUTABLE:
        assert report.source
        search, report.was_searched = Search(builder, settings, checks, report, report.source), True
        if mend := search.run(found):
            record(report, mend, search.screen)
        elif search.partial:
            record_partial(report, search.partial)


def _warn(report: Report, found: Examination, settings: Settings) -> None:
    remarks = {
        "declared-memory": found.too_large,
        "crlf-input": None if found.is_blocked else warnings.crlf_input(found.runner),
        "near-time-limit": warnings.near_time_limit(found.tests, settings.limits),
        "search-cut-short": warnings.search_cut_short() if found.was_cut_short else None,
    }
    report.warnings |= {slug: remark for slug, remark in remarks.items() if remark}


def _habits(found: Examination, settings: Settings, checks: Checks | None) -> list[str]:
    """Return notes on what does no harm here, and on what could not be checked."""
    source, program, notes = found.source, found.program, []
    if found.stream_use.io == "files" and not (found.stream_use.mistake or settings.io):
        notes.append(
            tr("It uses live.in and live.out, as the contest does. An online judge does not.")
        )
    if program.newer_standard:
        notes.append(
            tr(
                "It builds only with -std={standard}, so it was judged with that. A contest that"
                " uses C++14 would not compile it.",
                standard=program.newer_standard,
            )
        )
    if "ONLINE_JUDGE" in source.text and source.language in NATIVE and settings.io is None:
        notes.append(
            tr(
                "It was built with ONLINE_JUDGE defined, as online judges do. To judge it as the"
                " contest would, add --io files."
            )
        )
    if line := source.line_of(PAUSE):
        notes.append(
            tr(
                "Remove the pause on line {line} before you hand it in. It was skipped here.",
                line=line,
            )
        )
    if any(
        name == OUTPUT_FILE and "a" in mode for name, mode, _ in opened_files(source, settings.io)
    ):
        notes.append(
            tr('Open live.out with "w", not "a". The contest does not empty it between tests.')
        )
    if checks and not found.is_blocked:
        if not found.was_sanitized:
            notes.append(
                tr(
                    "It could not be built with extra checks, so undefined behaviour was not"
                    " looked for."
                )
            )
        elif not checks.is_full and checks.flags:
            notes.append(
                tr(
                    "This compiler has no sanitizer library. Array indices, containers and"
                    " missing returns were checked, but other undefined behaviour was not."
                )
            )
        elif not checks.is_full:
            notes.append(
                tr(
                    "This compiler has no sanitizer. Containers were checked, but array indices"
                    " and other undefined behaviour were not."
                )
            )
    return notes

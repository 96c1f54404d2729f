"""Judges one program from start to end, and a class of them side by side."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from algorithms.text.language import reason, tr
from verify.judge.evidence import habits, limits, outputs, slowness, streams, tools
from verify.judge.examination import Examination, Lab, examine, mark, with_counterexample
from verify.judge.findings import Finding, conclude, note
from verify.judge.mend.outcome import findings_of
from verify.judge.mend.search import Search
from verify.judge.report import Report
from verify.judge.settings import Settings
from verify.process.jobs import StartError, result_of
from verify.process.pool import ProcessPool
from verify.programs import sanitizer
from verify.programs.build import Builder, ToolError
from verify.programs.source import EXECUTABLE, NATIVE, CompileError, read_source

STEPS = 2  # Marking and diagnosis.

# `slowness.detect` comes after the search, because it looks at the mended program if there is one.
_DETECTORS = (streams.detect, limits.detect, outputs.detect, tools.detect, habits.detect)


def judge_all(
    pool: ProcessPool,
    settings: Settings,
    reports: list[Report],
    step_done: Callable[[], None] = lambda: None,
) -> None:
    """Replace each blank report as its program is finished."""
    builder = Builder(pool, settings)
    languages = sorted({report.submission.language for report in reports} - {EXECUTABLE})

    def judge(lab: Lab, index: int) -> None:
        report, marked = _marked(lab, reports[index], is_alone=len(reports) == 1)
        step_done()
        reports[index] = _diagnosed(lab, report, marked)
        step_done()

    with ThreadPoolExecutor(pool.cores + 1) as threads:
        try:
            tried = [threads.submit(builder.check_tools, language) for language in languages]
            native = [each for each in languages if each in NATIVE and settings.sanitize]
            checks = {each: threads.submit(sanitizer.best_checks, builder, each) for each in native}
            for future in tried:
                result_of(future)
            lab = Lab(builder, settings, checks)
            for future in [threads.submit(judge, lab, index) for index in range(len(reports))]:
                result_of(future)
        except BaseException:
            pool.cancelled.set()
            threads.shutdown(cancel_futures=True)
            raise


def _marked(lab: Lab, blank: Report, *, is_alone: bool) -> tuple[Report, Examination | None]:
    """Return a report that has its score. There is no examination if the program cannot run."""
    who, report = blank.submission, replace(blank, is_judged=True)
    try:
        source = read_source(who.on_disk, who.name.rpartition("/")[2], who.language)
        report = replace(report, source=source)
        if is_alone:
            lab.checked_build(source)  # Another core has nothing to do.
        marked = mark(lab, source)
    except ToolError as error:
        code = lab.code_of(source)
        findings = limits.declared_memory(code, error.arrays, lab.settings.limits, is_fatal=True)
        findings = findings or tools.compile_error(source, code, error.output)
        shown = tools.first_errors(source, str(error))
        return replace(report, compile_error=shown, findings=tuple(findings)), None
    except CompileError as error:
        return replace(report, compile_error=str(error)), None
    except StartError as error:
        why = tr("This computer cannot run the file: {why}.", why=reason(error))
        return replace(report, compile_error=why), None
    return replace(report, runs=marked.tests), marked


def _diagnosed(lab: Lab, report: Report, marked: Examination | None) -> Report:
    who, settings = report.submission, lab.settings
    findings: list[Finding] = [*map(note, who.notes), *habits.misnamed(who), *report.findings]
    examination = marked and with_counterexample(examine(marked))
    if examination:
        findings += [finding for detect in _DETECTORS for finding in detect(examination)]
        seconds = examination.patient_runner.limits.seconds
        smallest = examination.counterexample
        report = replace(report, counterexample=smallest, counterexample_seconds=seconds)

    is_wrong = (examination.failures or examination.unset) if examination else report.findings
    can_search = settings.mend_budget and not settings.given and who.language != EXECUTABLE
    mend = None
    if is_wrong and can_search and report.source:
        search = Search(lab, report.source, examination, findings)
        mend = search.run()
        findings += findings_of(search, mend)

    if mend:
        findings += map(mend.draft.located, slowness.detect(mend.examination))
    elif examination and not settings.given:
        findings += slowness.detect(examination)
    return replace(report, findings=conclude(findings))

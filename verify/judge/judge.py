"""Judges a class, or one program: everyone is marked, and then everyone is diagnosed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from algorithms.text.language import reason, tr
from verify.judge import hunt
from verify.judge.evidence import habits, limits, outputs, slowness, streams, tools
from verify.judge.examination import Examination, Lab, examine_and_shrink, mark, prepare
from verify.judge.findings import conclude, note
from verify.judge.mend.outcome import findings_of
from verify.judge.mend.search import Search
from verify.judge.report import Report
from verify.judge.settings import Settings
from verify.process.jobs import StartError
from verify.process.pool import ProcessPool
from verify.programs import sanitizer
from verify.programs.build import Builder, ToolError
from verify.programs.runs import Verdict
from verify.programs.source import EXECUTABLE, NATIVE, CompileError, read_source

# `slowness.detect` comes after the search, because it looks at the mended program if there is one.
_DETECTORS = (streams.detect, limits.detect, outputs.detect, tools.detect, habits.detect)


class Judge:
    """Keeps `reports` up to date, so that a run that is stopped loses no finished step."""

    def __init__(self, pool: ProcessPool, settings: Settings, reports: list[Report]) -> None:
        self._pool, self._reports = pool, reports
        self._examinations: dict[int, Examination] = {}
        builder = Builder(pool, settings)
        languages = sorted({report.submission.language for report in reports} - {EXECUTABLE})
        native = [each for each in languages if each in NATIVE and settings.sanitize]
        checks = {e: pool.aside(partial(sanitizer.best_checks, builder, e)) for e in native}
        self._lab = Lab(builder, settings, checks)
        pool.map(builder.check_tools, languages)
        cases = settings.given or (*(test.case for test in settings.tests), *hunt.most_different())
        pool.aside(lambda: [case.answer for case in cases])  # While the first program compiles.

    def mark_all(self, one_done: Callable[[], None] = lambda: None) -> None:
        """A program that hangs on the first input goes last, so that it holds nobody up."""
        hanging: list[int] = []

        def finish(index: int) -> None:
            with self._on_its_own(index):
                report = self._reports[index]
                if prepared := self._examinations.get(index):
                    self._examinations[index] = marked = mark(prepared)
                    report = replace(report, runs=marked.tests)
                self._reports[index] = replace(report, is_judged=not report.failure)
            one_done()

        def start(index: int) -> None:
            blank, prepared, is_alone = self._reports[index], None, len(self._reports) == 1
            with self._on_its_own(index):
                self._reports[index], prepared = _prepared(self._lab, blank, is_alone)
            if prepared:
                self._examinations[index] = prepared
            if prepared and prepared.probe.verdict is Verdict.TLE:
                hanging.append(index)
            else:
                finish(index)

        self._pool.map(start, range(len(self._reports)))
        for index in sorted(hanging):
            finish(index)

    def diagnose_all(self, one_done: Callable[[], None] = lambda: None) -> None:
        def diagnose(index: int) -> None:
            marked = self._examinations.pop(index, None)
            if self._reports[index].is_judged:
                with self._on_its_own(index):
                    self._reports[index] = _diagnosed(self._lab, self._reports[index], marked)
            one_done()

        self._pool.map(diagnose, range(len(self._reports)))

    @contextmanager
    def _on_its_own(self, index: int) -> Iterator[None]:
        """A fault of ours costs one program its report, and not the class."""
        try:
            yield
        except Exception as error:
            why = f"{type(error).__name__}: {error}"
            failure = tr("The judge itself failed on this program ({why}).", why=why)
            self._reports[index] = replace(self._reports[index], failure=failure)


def _prepared(lab: Lab, blank: Report, is_alone: bool) -> tuple[Report, Examination | None]:
    """There is no examination if the program cannot run, and then the report says why."""
    who = blank.submission
    remarks = (*map(note, who.notes), *habits.misnamed(who))
    report = replace(blank, io=lab.settings.io, findings=remarks)
    try:
        source = read_source(who.on_disk, who.name.rpartition("/")[2], who.language)
        report = replace(report, source=source)
        if is_alone:
            lab.checked_build(source)  # Another core has nothing to do.
        return report, prepare(lab, source)
    except ToolError as error:
        code = lab.code_of(source)
        findings = limits.declared_memory(code, error.arrays, lab.settings.limits, is_fatal=True)
        findings = findings or tools.compile_error(source, code, error.output)
        shown = tools.first_errors(source, str(error))
        return replace(report, compile_error=shown, findings=(*remarks, *findings)), None
    except CompileError as error:
        return replace(report, compile_error=str(error)), None
    except StartError as error:
        why = tr("This computer cannot run the file: {why}.", why=reason(error))
        return replace(report, compile_error=why), None


def _diagnosed(lab: Lab, report: Report, marked: Examination | None) -> Report:
    who, settings, findings = report.submission, lab.settings, list(report.findings)
    is_wrong = any(finding.is_fault for finding in findings)
    examination = marked and examine_and_shrink(marked)
    if examination:
        findings += [finding for detect in _DETECTORS for finding in detect(examination)]
        seconds = examination.patient_runner.limits.seconds
        smallest = examination.counterexample
        report = replace(report, counterexample=smallest, counterexample_seconds=seconds)
        is_wrong = bool(examination.failures or examination.unset)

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
    return replace(report, findings=conclude(findings), is_diagnosed=True)

"""Judges a class, or one program: everyone is marked, and then everyone is diagnosed."""

from collections.abc import Callable, Container, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from algorithms.cli.program import UsageError
from algorithms.text.language import later, reason, tr
from verify import failures
from verify.judge.building.builder import Builder
from verify.judge.building.tool_errors import ToolError
from verify.judge.conclusions.findings import conclude
from verify.judge.conclusions.report import Report, Submission
from verify.judge.evidence import habits, limits, outputs, slowness, streams, tools
from verify.judge.examining import hunt, sanitizer
from verify.judge.examining.examination import Examination, Lab, examine_and_shrink, mark, prepare
from verify.judge.examining.runs import Verdict
from verify.judge.examining.settings import Settings
from verify.judge.harm.reading import harm_in
from verify.judge.mend.outcome import findings_of
from verify.judge.mend.search import Search
from verify.judge.running.jobs import Confinement, StartError
from verify.judge.running.pool import ProcessPool
from verify.judge.running.scratch import is_disk_full
from verify.judge.source.files import EXECUTABLE, NATIVE, CompileError, Source, read_source

# `slowness.detect` comes after the search, because it looks at the mended program if there is one.
_DETECTORS = (streams.detect, limits.detect, outputs.detect, tools.detect, habits.detect)
_NOT_RUN = later(
    "{what}, and this system cannot confine a run. Read the program; if it is safe, give that file"
    " alone to check, and it will be run"
)
_IS_A_BOARD = later("it is a Scoreboard class that prints nothing; run {command} to verify it")
_DISK_IS_FULL = later("the disk is full; make room in the temporary folder, or set TMPDIR")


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
        self.troubles: dict[str, str] = {}  # Why a language cannot be judged on this computer.
        pool.map(self._check_tools, languages)
        cases = settings.given or (*(test.case for test in settings.tests), *hunt.most_different())
        pool.aside(lambda: [case.answer for case in cases])  # While the first program compiles.

    def _check_tools(self, language: str) -> None:
        try:
            self._lab.builder.check_tools(language)
        except Exception as error:
            self.troubles[language] = self._cause(error)

    def mark_all(self, one_done: Callable[[], None] = lambda: None) -> None:
        """A program that hangs on the first input goes last, so that it holds nobody up."""
        blanks, times_full = list(self._reports), self._pool.scratch.times_full
        hanging: list[int] = []

        def start(index: int) -> None:
            prepared = self._prepare(index)
            if prepared and prepared.probe.verdict is Verdict.TLE:
                hanging.append(index)
            else:
                self._mark(index)
                one_done()

        self._pool.map(start, range(len(blanks)))
        for index in sorted(hanging):
            self._mark(index)
            one_done()
        # A program that fills the disk can spoil the runs beside it, so these go again, alone.
        if self._pool.scratch.times_full > times_full:
            for index, blank in enumerate(blanks):
                if self._reports[index].verdict is not Verdict.AC:
                    self._reports[index] = blank
                    self._examinations.pop(index, None)
                    self._prepare(index)
                    self._mark(index)

    def _prepare(self, index: int) -> Examination | None:
        blank, is_only_one = self._reports[index], len(self._reports) == 1
        if trouble := self.troubles.get(blank.submission.language):
            self._reports[index] = replace(blank, failure=trouble)
            return None
        with self._on_its_own(index):
            self._reports[index], prepared = _prepared(self._lab, blank, is_only_one)
            if prepared:
                self._examinations[index] = prepared
        return self._examinations.get(index)

    def _mark(self, index: int) -> None:
        with self._on_its_own(index):
            report = self._reports[index]
            if prepared := self._examinations.pop(index, None):
                self._examinations[index] = marked = mark(prepared)
                report = replace(report, runs=marked.tests, is_refused=_is_refused(report, marked))
            self._reports[index] = replace(report, is_judged=not report.failure)

    def diagnose(
        self, programs: Container[Submission], one_done: Callable[[], None] = lambda: None
    ) -> None:
        scratch = self._pool.scratch

        def diagnose_one(index: int) -> None:
            marked, times_full = self._examinations.pop(index, None), scratch.times_full
            if self._reports[index].is_judged:
                with self._on_its_own(index):
                    report = _diagnosed(self._lab, self._reports[index], marked)
                    if scratch.times_full > times_full:  # Its runs may have lost some output.
                        report = replace(self._reports[index], failure=tr(_DISK_IS_FULL))
                    self._reports[index] = report
            one_done()

        wanted = [at for at, report in enumerate(self._reports) if report.submission in programs]
        self._pool.map(diagnose_one, wanted)

    @contextmanager
    def _on_its_own(self, index: int) -> Iterator[None]:
        """Our own trouble costs one program its report. It is never that program's 0."""
        try:
            yield
        except Exception as error:
            self._reports[index] = replace(self._reports[index], failure=self._cause(error))

    def _cause(self, error: Exception) -> str:
        if is_disk_full(error):
            self._pool.scratch.full()
            return tr(_DISK_IS_FULL)
        if isinstance(error, UsageError):
            return str(error)
        why = f"{type(error).__name__}: {error}"
        return tr("the judge itself failed ({why})", why=why)


def _prepared(lab: Lab, blank: Report, is_only_one: bool) -> tuple[Report, Examination | None]:
    """There is no examination if the program cannot run, and then the report says why."""
    who = blank.submission
    remarks = tuple(habits.misnamed(who))
    report = replace(blank, io=lab.settings.io, findings=remarks)
    try:
        source = _source_of(who)
        report = replace(report, source=source)
        if is_only_one:
            lab.start_checked_build(source)  # Another core has nothing to do.
        program = lab.builder.build(source)
        is_unconfined = lab.builder.pool.confinement is Confinement.NONE
        harm = is_unconfined and not is_only_one and harm_in(lab.builder, source, program.flags)
        if harm:
            return replace(report, failure=tr(_NOT_RUN, what=harm)), None
        prepared = prepare(lab, source, program)
        if not prepared.probe.output and habits.is_a_board(prepared.code):
            command = failures.command("-a", who.path if is_only_one else who.name)
            return replace(report, failure=tr(_IS_A_BOARD, command=command)), None
        remarks += tuple(habits.newer_standard(program))
        return replace(report, findings=remarks), prepared
    except ToolError as error:
        lab.builder.check_blame(source, error)
        code = lab.code_of(source)
        findings = limits.declared_memory(code, error.arrays, lab.settings.limits, is_fatal=True)
        findings = findings or tools.compile_error(source, code, error.output)
        shown = tools.first_errors(source, str(error))
        return replace(report, compile_error=shown, findings=(*remarks, *findings)), None
    except CompileError as error:
        return replace(report, compile_error=str(error)), None
    except StartError as error:
        if who.language != EXECUTABLE:
            raise
        why = tr("This computer cannot run the file: {why}.", why=reason(error))
        return replace(report, compile_error=why), None


def _source_of(who: Submission) -> Source:
    source = read_source(who.on_disk, who.name.rpartition("/")[2], who.language)
    own = (read_source(on_disk, name, who.language) for name, on_disk in who.own_files)
    return replace(source, own_files=tuple(own))


def _is_refused(report: Report, marked: Examination) -> bool:
    """Tell whether the contest's rules are asked for, and by them it would get 0 unseen."""
    if report.io != "files" or report.is_replay:
        return False
    is_not_found = report.submission.is_misnamed or habits.finds_its_files_only_here(marked)
    return is_not_found or bool(marked.program.newer_standard)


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
        findings += [each.in_original(mend.draft) for each in slowness.detect(mend.examination)]
    elif examination and not settings.given:
        findings += slowness.detect(examination)
    return replace(report, findings=conclude(findings), is_diagnosed=True)

"""Judges a class, or one program: everyone is graded, and then everyone is diagnosed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from algorithms.cli.program import UsageError
from algorithms.text.language import reason, tr, translatable
from verify import failures
from verify.judge.building.tool_errors import ToolError
from verify.judge.conclusions.findings import conclude
from verify.judge.conclusions.report import Report, Submission
from verify.judge.evidence import limits, outputs, portability, slowness, streams, tools
from verify.judge.examining import extra_inputs
from verify.judge.examining.examination import Graded, Prepared
from verify.judge.examining.runs import Verdict
from verify.judge.examining.settings import Settings
from verify.judge.examining.stages import examine_and_shrink, grade, prepare
from verify.judge.examining.workspace import Workspace
from verify.judge.repair.outcome import findings_of
from verify.judge.repair.search import Search
from verify.judge.running.jobs import StartError
from verify.judge.running.pool import ProcessPool
from verify.judge.running.scratch import is_disk_full
from verify.judge.source.files import CompileError, Source, read_source
from verify.judge.source.languages import EXECUTABLE, LANGUAGES, Language
from verify.threads import in_background

# `slowness.detect` comes after the search, because it looks at the fixed program if there is one.
_DETECTORS = (streams.detect, limits.detect, outputs.detect, tools.detect, portability.detect)
_NOT_RUN = translatable(
    "{what}, and this system cannot confine a run. Read the program; if it is safe, give that file"
    " alone to check, and it will be run"
)
_IS_A_BOARD = translatable(
    "it is a Scoreboard class that prints nothing; run {command} to verify it"
)
_DISK_IS_FULL = translatable("the disk is full; make room in the temporary folder, or set TMPDIR")


@dataclass(eq=False)
class Record:
    """One submission. The judge keeps it up to date, so a run that is stopped loses no step."""

    report: Report
    graded: Graded | None = None  # Held from grading to diagnosis, and its build with it.


class Judge:
    def __init__(
        self, pool: ProcessPool, settings: Settings, records: list[Record], *, is_class: bool
    ) -> None:
        """Only a class is guarded. Whoever gives one file alone has chosen to run it."""
        self._pool, self._records, self._is_class = pool, records, is_class
        used = {record.report.submission.language for record in records}
        languages = [language for language in LANGUAGES if language in used]
        self._workspace = Workspace(pool, settings, languages)
        self.tool_failures: dict[Language, str] = {}  # Why it cannot be judged on this computer.
        pool.map(self._check_tools, languages)
        cases = settings.given or (
            *(test.case for test in settings.tests),
            *extra_inputs.most_different(),
        )
        in_background(lambda: [case.answer for case in cases])  # While the first program compiles.

    def _check_tools(self, language: Language) -> None:
        try:
            self._workspace.builder.check_tools(language)
        except Exception as error:
            self.tool_failures[language] = self._cause(error)

    def grade_all(self, one_done: Callable[[], None] = lambda: None) -> None:
        """A program that hangs on the first input goes last, so that it holds nobody up."""
        times_full = self._pool.scratch.times_full

        def start(record: Record) -> tuple[Record, Prepared] | None:
            prepared = self._prepare(record)
            if prepared and prepared.probe.verdict is Verdict.TLE:
                return record, prepared
            self._grade(record, prepared)
            one_done()
            return None

        for record, prepared in filter(None, self._pool.map(start, self._records)):
            self._grade(record, prepared)
            one_done()
        # A program that fills the disk can spoil the runs beside it, so these go again, alone.
        if self._pool.scratch.times_full > times_full:
            for record in self._records:
                if (old := record.report).verdict is not Verdict.AC:
                    record.report, record.graded = Report(old.submission, old.is_replay), None
                    self._grade(record, self._prepare(record))

    def _prepare(self, record: Record) -> Prepared | None:
        prepared = None
        if failure := self.tool_failures.get(record.report.submission.language):
            record.report = replace(record.report, failure=failure)
            return None
        with self._catching_errors(record):
            record.report, prepared = _prepared(self._workspace, record.report, self._is_class)
        return prepared

    def _grade(self, record: Record, prepared: Prepared | None) -> None:
        with self._catching_errors(record):
            report = record.report
            if prepared:
                record.graded = graded = grade(prepared)
                report = replace(report, runs=graded.tests, is_refused=_is_refused(report, graded))
            record.report = replace(report, is_judged=not report.failure)

    def diagnose(self, records: list[Record], one_done: Callable[[], None] = lambda: None) -> None:
        scratch = self._pool.scratch

        def diagnose_one(record: Record) -> None:
            graded, times_full = record.graded, scratch.times_full
            record.graded = None
            if record.report.is_judged:
                with self._catching_errors(record):
                    report = _diagnosed(self._workspace, record.report, graded)
                    if scratch.times_full > times_full:  # Its runs may have lost some output.
                        report = replace(record.report, failure=tr(_DISK_IS_FULL))
                    record.report = report
            one_done()

        self._pool.map(diagnose_one, records)

    @contextmanager
    def _catching_errors(self, record: Record) -> Iterator[None]:
        """An error in the judge leaves one program unjudged, and never gives it 0."""
        try:
            yield
        except Exception as error:
            record.report = replace(record.report, failure=self._cause(error))

    def _cause(self, error: Exception) -> str:
        if is_disk_full(error):
            self._pool.scratch.full()
            return tr(_DISK_IS_FULL)
        if isinstance(error, UsageError):
            return str(error)
        why = f"{type(error).__name__}: {error}"
        return tr("the judge itself failed ({why})", why=why)


def _prepared(
    workspace: Workspace, blank: Report, is_class: bool
) -> tuple[Report, Prepared | None]:
    """Nothing is prepared if the program cannot run, and then the report says why."""
    who = blank.submission
    remarks = tuple(portability.misnamed(who))
    report = replace(blank, io=workspace.settings.io, findings=remarks)
    try:
        source = _source_of(who)
        report = replace(report, source=source)
        if not is_class:
            workspace.start_checked_build(source)  # Another core has nothing to do.
        program = workspace.builder.build(source)
        if is_class and workspace.needs_guard and who.language is EXECUTABLE:
            return replace(report, failure=tr(_NOT_RUN, what=tr("it is an executable"))), None
        if is_class and (harm := workspace.risk_of(source, program.flags)):
            return replace(report, failure=tr(_NOT_RUN, what=harm)), None
        prepared = prepare(workspace, source, program)
        if not prepared.probe.output and portability.is_a_board(prepared.code):
            command = failures.command("-a", who.name if is_class else who.path)
            return replace(report, failure=tr(_IS_A_BOARD, command=command)), None
        remarks += tuple(portability.newer_standard(program))
        return replace(report, findings=remarks), prepared
    except ToolError as error:
        workspace.builder.check_blame(source, error)
        code = workspace.code_of(source)
        findings = limits.declared_memory(
            code, error.arrays, workspace.settings.limits, is_fatal=True
        )
        errors = tools.compile_error(source, code, error.output)
        findings = findings or tools.other_language(workspace, source, errors) or errors
        shown = tools.first_error(source, str(error))
        return replace(report, compile_error=shown, findings=(*remarks, *findings)), None
    except CompileError as error:
        return replace(report, compile_error=str(error)), None
    except StartError as error:
        if who.language is not EXECUTABLE:
            raise
        why = tr("This computer cannot run the file: {why}.", why=reason(error))
        return replace(report, compile_error=why), None


def _source_of(who: Submission) -> Source:
    source = read_source(who.on_disk, who.name.rpartition("/")[2], who.language)
    own = (read_source(on_disk, name, who.language) for name, on_disk in who.own_files)
    return replace(source, own_files=tuple(own))


def _is_refused(report: Report, graded: Graded) -> bool:
    """Tell whether the contest's rules are asked for, and by them it would get 0 unseen."""
    if report.io != "files" or report.is_replay:
        return False
    is_not_found = report.submission.is_misnamed or portability.finds_its_files_only_here(graded)
    return is_not_found or bool(graded.program.newer_standard)


def _diagnosed(workspace: Workspace, report: Report, graded: Graded | None) -> Report:
    who, settings, findings = report.submission, workspace.settings, list(report.findings)
    is_wrong = any(finding.is_fault for finding in findings)
    examination = examine_and_shrink(graded) if graded else None
    if examination:
        findings += [finding for detect in _DETECTORS for finding in detect(examination)]
        smallest, seconds = examination.counterexample, examination.seconds_needed
        report = replace(report, counterexample=smallest, counterexample_seconds=seconds)
        is_wrong = examination.has_fault

    can_search = settings.repair_budget and not settings.given and who.language is not EXECUTABLE
    fix = None
    if is_wrong and can_search and report.source:
        search = Search(workspace, report.source, examination, findings)
        fix = search.run()
        findings += findings_of(search, fix)

    if fix:
        findings += [
            each.in_original(fix.final_version) for each in slowness.detect(fix.examination)
        ]
    elif examination and not settings.given:
        findings += slowness.detect(examination)
    return replace(report, findings=conclude(findings), is_diagnosed=True)

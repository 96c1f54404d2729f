"""The search: try every small edit, keep those that come closer, and continue from them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from algorithms.contest import MAX_SCORE
from verify.judge.building.tool_errors import ToolError
from verify.judge.conclusions.findings import Finding
from verify.judge.evidence import tools
from verify.judge.examining.examination import Examination
from verify.judge.examining.runs import Verdict
from verify.judge.examining.settings import Budget
from verify.judge.examining.stages import examine_edited
from verify.judge.examining.workspace import Workspace
from verify.judge.harm.reading import harmful_action
from verify.judge.repair import streams
from verify.judge.repair.batches import batches_of, closest
from verify.judge.repair.screening import Screen
from verify.judge.repair.steps import EditStep, steps_of
from verify.judge.source.changes import EditedSource
from verify.judge.source.files import Source
from verify.judge.source.syntax import Code

LONGEST_SOURCE = 20_000  # Characters. Real answers have under 3,000.
_KEPT = (3, 1, 0)  # How many edits that come closer are searched from, after one, two and three.
_FULL_CHECKS = 6
_BLIND_CHECKS = 3  # Tried on the findings alone, when the screen does not show the fault.
_COMPILE_ERRORS = 3
_BUILDS_PER_ERROR = 8

Steps = tuple[EditStep, ...]


@dataclass(frozen=True)
class Fix:
    steps: Steps
    examination: Examination  # Of the fixed program.

    @property
    def final_version(self) -> EditedSource:
        return self.steps[-1].after


class Search:
    def __init__(
        self,
        workspace: Workspace,
        source: Source,
        original: Examination | None,
        findings: list[Finding],
    ) -> None:
        """`original` is None if the program does not compile."""
        self.source, self.original = source, original
        self.screen: Screen | None = None
        self.first_edits: dict[EditStep, int] = {}  # How many more probes each single edit passes.
        self._workspace, self._budget = (
            workspace,
            Budget(workspace.settings.repair_budget, source.language),
        )
        self._faults = [finding for finding in findings if finding.is_fault]
        self._start = EditedSource.of(
            (original.code if original else workspace.code_of(source)).data.decode()
        )
        self._full_checks = 0
        self._flags = (
            original.program.flags if original else workspace.builder.flags_for(source.language)
        )
        self.risk = workspace.risk_of(source, self._flags)
        self.was_skipped = bool(self.risk)  # Until fixing a file's name takes the risk away.

    @property
    def _is_spent(self) -> bool:
        return self._budget.left <= 0 or self._full_checks == _FULL_CHECKS

    def run(self) -> Fix | None:
        if len(self.source.text) > LONGEST_SOURCE:
            return None
        path: Steps = ()
        if not (examination := self.original):
            path = self._past_compile_errors()
            if not (path and (examination := examine_edited(self._workspace, self._edited(path)))):
                return None
            if self._passes_all_checks(examination, path):
                return Fix(path, examination)
        self.screen = screen = Screen(examination, self._budget)
        screen.learn_from(examination)
        waiting = [path]
        while waiting and not self._is_spent:
            start = waiting.pop(0)
            fix, gains = self._try_one_more(start, screen)
            if fix:
                return fix
            kept = _KEPT[len(start) - len(path)]
            waiting += [(*start, step) for step in closest(gains)[:kept]]
        return None

    def _steps(self, path: Steps) -> list[EditStep]:
        """Leave out each that would leave a program that could harm a file here."""
        steps = list(steps_of(self._version(path), self.source.language, self._faults))
        if self.risk and not path:  # Only the names of the contest's files are fixed.
            steps = [s for s in steps if s.kind is streams.file_names and self._is_safe((s,))]
            self.was_skipped = not steps
            return steps
        return [step for step in steps if self._stays_safe((*path, step))]

    def _is_safe(self, path: Steps) -> bool:
        return not self._workspace.risk_of(self._edited(path), self._flags)

    def _stays_safe(self, path: Steps) -> bool:
        """The preprocessor is slow, so it is asked only if the last step changes a `#define`."""
        step = path[-1]
        if not self._workspace.needs_guard:
            return True
        if any("#define" in step.after.lines[line - 1] for line in step.lines):
            return self._is_safe(path)
        return not harmful_action(
            Code(step.after.text, self.source.language), self._workspace.pool.confinement
        )

    def _version(self, path: Steps) -> EditedSource:
        return path[-1].after if path else self._start

    def _edited(self, path: Steps) -> Source:
        """Return the student's own text, with just the lines that the edits change."""
        lines, version = self.source.text.split("\n"), self._version(path)
        for line in version.differs_from(self._start):
            lines[line - 1] = version.lines[line - 1]
        return replace(self.source, text="\n".join(lines))

    def _past_compile_errors(self) -> Steps:
        """Fix one compile error after another. Return no steps if one cannot be fixed."""
        path: Steps = ()
        while self._faults and len(path) < _COMPILE_ERRORS:
            stuck_at = max(self._faults[0].lines, default=0)
            for step in [step for step in self._steps(path) if step.findings][:_BUILDS_PER_ERROR]:
                errors = self._compile_errors((*path, step))
                # A missing `;` can move the error by one line and no further.
                if errors is None or (errors and errors[0].lines[0] > stuck_at + 1):
                    path, self._faults = (*path, step), errors or []
                    break
            else:
                return ()
        return () if self._faults else path

    def _compile_errors(self, path: Steps) -> list[Finding] | None:
        """Return None if it builds."""
        edited = self._edited(path)
        try:
            self._workspace.builder.build(edited, any_standard=False)
        except ToolError as error:
            errors = tools.compile_error(edited, self._workspace.code_of(edited), error.output)
            return [each.in_original(self._version(path)) for each in errors]
        return None

    def _try_one_more(
        self, path: Steps, screen: Screen
    ) -> tuple[Fix | None, dict[EditStep, float]]:
        """Return a fix that takes one more edit, if there is one, and each tried edit's gain."""
        gains: dict[EditStep, float] = {}  # A trial would keep its build on disk.
        for batch in batches_of(self._version(path), self._steps(path), screen):
            if batch.is_blind:
                return self._first_fix(path, batch.likely_steps()[:_BLIND_CHECKS]), {}
            rated_edits = batch.rated_edits()
            gains |= {edit.step: edit.gain for edit in rated_edits}
            if not path:
                self.first_edits |= {edit.step: edit.more_passes for edit in rated_edits}
            perfect = (edit.step for edit in rated_edits if edit.passes(screen))
            if (fix := self._first_fix(path, perfect)) or self._is_spent:
                return fix, gains
        return None, gains

    def _first_fix(self, path: Steps, steps: Iterable[EditStep]) -> Fix | None:
        for step in steps:
            if fix := self._as_fix((*path, step)):
                return fix
        return None

    def _as_fix(self, path: Steps) -> Fix | None:
        """Build it the normal way, and hold it to everything that the original was held to."""
        if self._full_checks == _FULL_CHECKS:
            return None
        self._full_checks += 1
        if not (edited := examine_edited(self._workspace, self._edited(path))):
            return None
        if self._passes_all_checks(edited, path):
            return Fix(path, edited)
        assert self.screen
        self.screen.learn_from(edited)
        return None

    def _passes_all_checks(self, edited: Examination, path: Steps) -> bool:
        original, runs = self.original, list(edited.runs)
        if edited.has_fault or edited.was_cut_short or edited.lacks_checks:
            return False
        warnings = tools.compiler_warnings(edited)
        if any(step.leaves(warnings, path[-1].after) for step in path):
            return False
        if original and edited.score < original.score:
            return False
        if original and original.counterexample:
            patient = edited.runner.within(original.seconds_needed)
            runs.append(patient.run(original.counterexample.case))
        return all(
            run.verdict is Verdict.AC
            or (run.verdict is Verdict.TLE and len(run.case) > MAX_SCORE + 1)
            for run in runs
        )

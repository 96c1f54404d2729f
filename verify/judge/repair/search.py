"""The search: try every small edit, keep those that come closer, and search again from them."""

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
from verify.judge.examining.workspace import Lab
from verify.judge.harm.reading import harmful_act
from verify.judge.repair import streams
from verify.judge.repair.batches import closest, waves_of
from verify.judge.repair.screening import Screen
from verify.judge.repair.steps import Step, steps_of
from verify.judge.source.changes import Draft
from verify.judge.source.files import Source
from verify.judge.source.syntax import Code

LONGEST_SOURCE = 20_000  # Characters. Real answers have under 3,000.
_KEPT = (3, 1, 0)  # How many edits that come closer are searched from, after one, two and three.
_PROOFS = 6
_BLIND_PROOFS = 3  # Tried on the clues alone, when the screen does not show the fault.
_COMPILE_ERRORS = 3
_BUILDS_PER_ERROR = 8

Path = tuple[Step, ...]


@dataclass(frozen=True)
class Mend:
    steps: Path
    examination: Examination  # Of the mended program.

    @property
    def draft(self) -> Draft:
        return self.steps[-1].after


class Search:
    def __init__(
        self, lab: Lab, source: Source, original: Examination | None, findings: list[Finding]
    ) -> None:
        """`original` is None if the program does not compile."""
        self.source, self.original = source, original
        self.screen: Screen | None = None
        self.first_edits: dict[Step, int] = {}  # How many more probes each single edit passes.
        self._lab, self._budget = lab, Budget(lab.settings.mend_budget, source.language)
        self._clues = [finding for finding in findings if finding.is_fault]
        self._start = Draft.of((original.code if original else lab.code_of(source)).data.decode())
        self._proofs = 0
        self._flags = original.program.flags if original else lab.builder.flags_for(source.language)
        self.risk = lab.risk_of(source, self._flags)
        self.was_skipped = bool(self.risk)  # Until mending a file's name takes the risk away.

    @property
    def _is_spent(self) -> bool:
        return self._budget.left <= 0 or self._proofs == _PROOFS

    def run(self) -> Mend | None:
        if len(self.source.text) > LONGEST_SOURCE:
            return None
        path: Path = ()
        if not (examination := self.original):
            path = self._past_compile_errors()
            if not (path and (examination := examine_edited(self._lab, self._edited(path)))):
                return None
            if self._is_right(examination, path):
                return Mend(path, examination)
        self.screen = screen = Screen(examination, self._budget)
        screen.learn_from(examination)
        waiting = [path]
        while waiting and not self._is_spent:
            start = waiting.pop(0)
            mend, gains = self._try_one_more(start, screen)
            if mend:
                return mend
            kept = _KEPT[len(start) - len(path)]
            waiting += [(*start, step) for step in closest(gains)[:kept]]
        return None

    def _steps(self, path: Path) -> list[Step]:
        """Leave out each that would leave a program that could harm a file here."""
        steps = list(steps_of(self._draft(path), self.source.language, self._clues))
        if self.risk and not path:  # Only the names of the contest's files are mended.
            steps = [s for s in steps if s.kind is streams.file_names and self._is_safe((s,))]
            self.was_skipped = not steps
            return steps
        return [step for step in steps if self._stays_safe((*path, step))]

    def _is_safe(self, path: Path) -> bool:
        return not self._lab.risk_of(self._edited(path), self._flags)

    def _stays_safe(self, path: Path) -> bool:
        """The preprocessor is slow, so it is asked only if the last step changes a `#define`."""
        step = path[-1]
        if not self._lab.needs_guard:
            return True
        if any("#define" in step.after.lines[line - 1] for line in step.lines):
            return self._is_safe(path)
        return not harmful_act(
            Code(step.after.text, self.source.language), self._lab.pool.confinement
        )

    def _draft(self, path: Path) -> Draft:
        return path[-1].after if path else self._start

    def _edited(self, path: Path) -> Source:
        """Return the student's own text, with just the lines that the edits change."""
        lines, draft = self.source.text.split("\n"), self._draft(path)
        for line in draft.differs_from(self._start):
            lines[line - 1] = draft.lines[line - 1]
        return replace(self.source, text="\n".join(lines))

    def _past_compile_errors(self) -> Path:
        """Mend one compile error after another. Return no steps if one cannot be mended."""
        path: Path = ()
        while self._clues and len(path) < _COMPILE_ERRORS:
            stuck_at = max(self._clues[0].lines, default=0)
            for step in [step for step in self._steps(path) if step.clues][:_BUILDS_PER_ERROR]:
                errors = self._compile_errors((*path, step))
                # A missing mark can move the error by one line and no further.
                if errors is None or (errors and errors[0].lines[0] > stuck_at + 1):
                    path, self._clues = (*path, step), errors or []
                    break
            else:
                return ()
        return () if self._clues else path

    def _compile_errors(self, path: Path) -> list[Finding] | None:
        """Return None if it builds."""
        edited = self._edited(path)
        try:
            self._lab.builder.build(edited, any_standard=False)
        except ToolError as error:
            errors = tools.compile_error(edited, self._lab.code_of(edited), error.output)
            return [each.in_original(self._draft(path)) for each in errors]
        return None

    def _try_one_more(self, path: Path, screen: Screen) -> tuple[Mend | None, dict[Step, float]]:
        """Return a mend that takes one more edit, if there is one, and each tried edit's gain."""
        gains: dict[Step, float] = {}  # A trial would keep its build on disk.
        for wave in waves_of(self._draft(path), self._steps(path), screen):
            if wave.is_blind:
                return self._first_proven(path, wave.likely_steps()[:_BLIND_PROOFS]), {}
            trials = wave.trials()
            gains |= {trial.step: trial.gain for trial in trials}
            if not path:
                self.first_edits |= {trial.step: trial.more_passes for trial in trials}
            perfect = (trial.step for trial in trials if trial.passes(screen))
            if (mend := self._first_proven(path, perfect)) or self._is_spent:
                return mend, gains
        return None, gains

    def _first_proven(self, path: Path, steps: Iterable[Step]) -> Mend | None:
        for step in steps:
            if mend := self._proven((*path, step)):
                return mend
        return None

    def _proven(self, path: Path) -> Mend | None:
        """Build it the normal way, and hold it to everything that the original was held to."""
        if self._proofs == _PROOFS:
            return None
        self._proofs += 1
        if not (edited := examine_edited(self._lab, self._edited(path))):
            return None
        if self._is_right(edited, path):
            return Mend(path, edited)
        assert self.screen
        self.screen.learn_from(edited)
        return None

    def _is_right(self, edited: Examination, path: Path) -> bool:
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

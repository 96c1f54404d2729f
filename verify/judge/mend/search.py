"""The search: try every small edit, keep those that come closer, and search again from them."""

from dataclasses import dataclass, replace

from algorithms.contest import MAX_SCORE
from algorithms.text.decoding import decode
from verify.judge.causes import messages
from verify.judge.causes.sanitizer import Checks
from verify.judge.causes.syntax import Code
from verify.judge.examination import Examination, examine
from verify.judge.mend.changes import Draft
from verify.judge.mend.kinds import KINDS, ON_REQUEST, Kind
from verify.judge.mend.screening import PASSED, Marks, Screen
from verify.judge.report import Remark, Report
from verify.judge.settings import Settings
from verify.problem.explain import shared_start
from verify.programs.build import Builder, ToolError
from verify.programs.runs import Run, Runner, Verdict
from verify.programs.source import CompileError, Source

_LONGEST_SOURCE = 20_000  # Characters. Real answers have under 3,000.
_KEPT = (3, 1)  # How many of the edits that come closer are searched from, after one edit and two.
_PROOFS = 6
_COMPILE_ERRORS = 3
_FIRST_WAVE = 50
_TELLING_GAIN = 3  # Probes. An edit that mends so many is at a fault, even if another remains.


@dataclass(frozen=True)
class Step:
    kind: Kind
    before: Draft
    after: Draft
    clue: Remark | None  # What a tool said of a line that it changes.
    is_hinted: bool

    @property
    def lines(self) -> list[int]:
        return self.after.differs_from(self.before)

    @property
    def size(self) -> int:
        """How many characters it takes out and puts in."""
        total = 0
        for line in self.lines:
            pair = [self.before.lines[line - 1], self.after.lines[line - 1]]
            rests = [text[shared_start(*pair) :][::-1] for text in pair]
            total += sum(map(len, rests)) - 2 * shared_start(*rests)
        return total


Path = tuple[Step, ...]


@dataclass(frozen=True)
class Mend:
    steps: Path
    score: int


def _rank(tried: tuple[Step, object, object]) -> tuple[bool, bool, int]:
    """A teacher prefers an exact edit, at the line that a tool named, and a small one."""
    step = tried[0]
    return step.kind.is_blunt, step.clue is None, step.size


class Search:
    def __init__(
        self,
        builder: Builder,
        settings: Settings,
        checks: Checks | None,
        report: Report,
        source: Source,
    ) -> None:
        self._builder, self._settings, self._checks = builder.metered(), settings, checks
        self._report, self._source = report, source
        self._original = Draft(tuple(source.text.split("\n")))
        self._clues = list(report.causes)  # Their lines are the original's.
        self._proofs = 0
        self.screen: Screen | None = None
        self.partial: Step | None = None

    def run(self, found: Examination | None) -> Mend | None:
        """`found` is None if the program does not compile."""
        path: Path = ()
        if len(self._source.text) > _LONGEST_SOURCE:
            return None
        if found is None:
            path, found = self._compiling()
            if found is None:
                return None
            if self._is_right(found):
                return Mend(path, found.score)
        self.screen = Screen(self._builder, found, self._settings.io)
        self._learn_from(found, self._draft(path), self._report.counterexample)
        waiting = [path]
        while waiting and self._has_time():
            outcome = self._expand(waiting.pop(0), self.screen)
            if isinstance(outcome, Mend):
                return outcome
            waiting += outcome
        return None

    def _has_time(self) -> bool:
        return self._builder.pool.seconds < self._settings.mend_seconds

    def _draft(self, path: Path) -> Draft:
        return path[-1].after if path else self._original

    def _steps(self, draft: Draft) -> list[Step]:
        """Return every edit of this draft, led by those that a tool or a mistake points to."""
        asked = {name for clue in self._clues for name in clue.try_first}
        latest = next((clue for clue in reversed(self._clues) if clue.line), Remark(""))
        line = sum(each.count("\n") + 1 for each in draft.lines[: (latest.line or 1) - 1]) + 1
        code = Code(draft.text, self._source.language, line, latest.name)
        steps: dict[Draft, Step] = {}
        for kind in (*(kind for kind in ON_REQUEST if kind.name in asked), *KINDS):
            is_hinted = kind.name in asked or not set(kind.first_for.split()).isdisjoint(
                self._report.mistakes
            )
            for after in map(draft.changed, kind.find(code)):
                if after != draft and after not in steps:
                    lines = after.differs_from(draft)
                    clue = next(
                        (
                            c
                            for c in self._clues
                            if kind.name in c.try_first and (c.line in lines or kind in ON_REQUEST)
                        ),
                        None,
                    )
                    steps[after] = Step(kind, draft, after, clue, is_hinted)
        return sorted(steps.values(), key=lambda step: (not step.clue, not step.is_hinted))

    def _compiling(self) -> tuple[Path, Examination | None]:
        """Mend one compile error after another."""
        path: Path = ()
        for _ in range(_COMPILE_ERRORS):
            stuck_at = self._clues[-1]
            for step in [step for step in self._steps(self._draft(path)) if step.clue is stuck_at][
                :_PROOFS
            ]:
                if not self._has_time():
                    return path, None
                edited = replace(self._source, text=step.after.text)
                try:
                    self._builder.build(edited, any_standard=False)
                except ToolError as error:
                    clue = messages.from_compile_error(edited, error.output)
                    if (
                        clue
                        and clue.line
                        and step.after.original_line(clue.line) > (stuck_at.line or 0) + 1
                    ):
                        self._clues, path = (
                            [replace(clue, line=step.after.original_line(clue.line))],
                            (*path, step),
                        )
                        break
                else:
                    self._clues = []
                    return (*path, step), self._examine(step.after)
            else:
                break
        return path, None

    def _expand(self, path: Path, screen: Screen) -> Mend | list[Path]:
        """Return a mend that takes one more edit, or else the edits that come closest."""
        draft = self._draft(path)
        steps = self._steps(draft)
        closer: dict[float, Step] = {}  # Edits with the same gain mostly do the same thing.
        own: Runner | None = None
        to_beat: Marks = ()
        size = min(_FIRST_WAVE, sum(step.is_hinted for step in steps)) or _FIRST_WAVE
        while steps and self._has_time():
            wave, steps = steps[:size], steps[size:]
            size = screen.batch_size * self._builder.pool.cores
            runners = screen.build([step.after for step in wave] + [draft] * (own is None))
            own = own or runners.pop()
            to_beat = screen.marks(own, known=to_beat)
            if all(mark == PASSED for mark in to_beat):
                # Screening does not show the fault, so only the tools' clues are left to go by.
                built = [step for step, run in zip(wave, runners, strict=True) if run or not own]
                proofs = (self._proven((*path, step)) for step in built[:3] if step.is_hinted)
                return next(filter(None, proofs), [])
            marked = screen.all_marks(runners, to_beat, self._has_time)
            for step, runner, marks in sorted(zip(wave, runners, marked, strict=True), key=_rank):
                if not marks:
                    continue
                # A failed proof may have added a probe since it was marked.
                is_perfect = min(marks) == PASSED == min(screen.marks(runner, known=marks))
                if is_perfect and (mend := self._proven((*path, step))):
                    return mend
                if (gain := sum(marks) - sum(to_beat) + 0.3 * bool(step.clue)) > 0.05:
                    closer.setdefault(round(gain, 2), step)
                more_passes = marks.count(PASSED) - to_beat.count(PASSED)
                if more_passes >= _TELLING_GAIN and not (path or step.kind.is_blunt):
                    self.partial = self.partial or step
        kept = _KEPT[len(path)] if len(path) < len(_KEPT) else 0
        return [(*path, closer[gain]) for gain in sorted(closer, reverse=True)[:kept]]

    def _examine(self, draft: Draft) -> Examination | None:
        try:
            return examine(
                self._builder, self._settings, replace(self._source, text=draft.text), self._checks
            )
        except CompileError:
            return None

    def _proven(self, path: Path) -> Mend | None:
        """Build it the normal way, and hold it to everything that the original was held to."""
        if self._proofs == _PROOFS or not self._has_time():
            return None
        self._proofs += 1
        if not (found := self._examine(path[-1].after)):
            return None
        if self._is_right(found):
            return Mend(path, found.score)
        self._learn_from(found, path[-1].after)
        return None

    def _is_right(self, found: Examination) -> bool:
        report, limits = self._report, self._settings.limits
        if found.fault or found.is_blocked or found.was_cut_short:
            return False
        if (self._checks and not found.was_sanitized) or found.score < (report.score or 0):
            return False
        if report.counterexample:
            patient = found.runner.within(report.counterexample_seconds or limits.seconds)
            found.extra.append(patient.run(report.counterexample.case))
        late = [run for run in found.runs if run.verdict is Verdict.TLE]
        return not found.failures and all(len(run.case) > MAX_SCORE + 1 for run in late)

    def _learn_from(self, found: Examination, draft: Draft, smallest: Run | None = None) -> None:
        """Screen on an input that this draft fails, and take up what the tools say of it."""
        assert self.screen
        smallest = smallest or min(found.failures, key=lambda run: len(run.case), default=None)
        clues = []
        if smallest:
            self.screen.add_probe(smallest.case)
            clues = [
                *messages.from_warnings(found.source, found.program.warnings),
                messages.from_crash(found.source, decode(smallest.execution.stderr)),
            ]
        elif found.fault:
            self.screen.add_probe(found.fault.case)
        for clue in filter(None, [*clues, found.fault.remark if found.fault else None]):
            if (
                moved := replace(clue, line=clue.line and draft.original_line(clue.line))
            ) not in self._clues:
                self._clues.append(moved)

"""Screens the edits of one draft in waves, and says which come closest."""

from collections.abc import Iterator
from dataclasses import dataclass

from verify.judge.repair.screening import PASSED, Build, Marks, Screen
from verify.judge.repair.steps import Step
from verify.judge.source.changes import Draft

_FIRST_WAVE = 50


@dataclass(frozen=True)
class Trial:
    step: Step
    build: Build
    marks: Marks  # Empty if it did worse than the draft that it was made from.
    to_beat: Marks

    @property
    def gain(self) -> float:
        return sum(self.marks) - sum(self.to_beat) if self.marks else 0

    @property
    def more_passes(self) -> int:
        return self.marks.count(PASSED) - self.to_beat.count(PASSED)

    def passes(self, screen: Screen) -> bool:
        """A failed proof may have added a probe since it was marked."""
        return _all_pass(self.marks) and _all_pass(screen.marks(self.build, known=self.marks))


@dataclass(frozen=True)
class Wave:
    """Edits that were built together."""

    screen: Screen
    builds: dict[Step, Build]  # Of those that compile.
    to_beat: Marks

    @property
    def is_blind(self) -> bool:
        """Whether the screen does not show the draft's fault, and so cannot rank its edits."""
        return all(mark == PASSED for mark in self.to_beat)

    def likely_steps(self) -> list[Step]:
        return [step for step in self.builds if step.clues]

    def trials(self) -> list[Trial]:
        """Return them in the order in which a teacher would prefer them."""
        marks = self.screen.all_marks(list(self.builds.values()), self.to_beat)
        pairs = zip(self.builds.items(), marks, strict=True)
        trials = [Trial(step, build, own, self.to_beat) for (step, build), own in pairs]
        return sorted(trials, key=lambda trial: trial.step.rank)


def waves_of(draft: Draft, steps: list[Step], screen: Screen) -> Iterator[Wave]:
    """The edits that a clue asks for go first, and alone, since one of them is often enough."""
    steps = sorted(steps, key=lambda step: (not step.pointers, not step.clues))
    size = min(_FIRST_WAVE, sum(bool(step.clues) for step in steps)) or _FIRST_WAVE
    to_beat: Marks = ()
    while steps:
        own, *builds = screen.build(draft, [step.after for step in steps[:size]])
        to_beat = screen.marks(own, known=to_beat)
        pairs = zip(steps, builds, strict=False)
        yield Wave(screen, {step: build for step, build in pairs if build}, to_beat)
        steps, size = steps[len(builds) :], len(steps)


def closest(gains: dict[Step, float]) -> list[Step]:
    """Return the edits that come closer, the best first."""
    closer = [step for step in gains if gains[step] > 0]
    return sorted(closer, key=lambda step: -gains[step])


def _all_pass(marks: Marks) -> bool:
    return min(marks, default=0) == PASSED

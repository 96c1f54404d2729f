"""Builds and rates a source's edits in batches, and picks those that come closest."""

from collections.abc import Iterator
from dataclasses import dataclass

from verify.judge.repair.screening import PASSED, Build, Ratings, Screen
from verify.judge.repair.steps import EditStep
from verify.judge.source.changes import EditedSource

_FIRST_BATCH = 50


@dataclass(frozen=True)
class RatedEdit:
    step: EditStep
    build: Build
    ratings: Ratings  # Empty if it did worse than the source that it was made from.
    to_beat: Ratings

    @property
    def gain(self) -> float:
        return sum(self.ratings) - sum(self.to_beat) if self.ratings else 0

    @property
    def more_passes(self) -> int:
        return self.ratings.count(PASSED) - self.to_beat.count(PASSED)

    def passes(self, screen: Screen) -> bool:
        """A failed full check may have added a probe since this edit was rated."""
        return _all_pass(self.ratings) and _all_pass(screen.ratings(self.build, known=self.ratings))


@dataclass(frozen=True)
class EditBatch:
    """Edits that were built together."""

    screen: Screen
    builds: dict[EditStep, Build]  # Of those that compile.
    to_beat: Ratings

    @property
    def is_blind(self) -> bool:
        """Whether the screen does not show the source's fault, and so cannot rank its edits."""
        return all(rating == PASSED for rating in self.to_beat)

    def likely_steps(self) -> list[EditStep]:
        return [step for step in self.builds if step.findings]

    def rated_edits(self) -> list[RatedEdit]:
        """Return them in the order in which a teacher would prefer them."""
        ratings = self.screen.all_ratings(list(self.builds.values()), self.to_beat)
        pairs = zip(self.builds.items(), ratings, strict=True)
        rated_edits = [RatedEdit(step, build, own, self.to_beat) for (step, build), own in pairs]
        return sorted(rated_edits, key=lambda edit: edit.step.rank)


def batches_of(version: EditedSource, steps: list[EditStep], screen: Screen) -> Iterator[EditBatch]:
    """Try the edits that match a finding first, since one of them is often enough."""
    steps = sorted(steps, key=lambda step: (not step.findings_at_edit, not step.findings))
    size = min(_FIRST_BATCH, sum(bool(step.findings) for step in steps)) or _FIRST_BATCH
    to_beat: Ratings = ()
    while steps:
        own, *builds = screen.build(version, [step.after for step in steps[:size]])
        to_beat = screen.ratings(own, known=to_beat)
        pairs = zip(steps, builds, strict=False)
        yield EditBatch(screen, {step: build for step, build in pairs if build}, to_beat)
        steps, size = steps[len(builds) :], len(steps)


def closest(gains: dict[EditStep, float]) -> list[EditStep]:
    """Return the edits that come closer, the best first."""
    closer = [step for step in gains if gains[step] > 0]
    return sorted(closer, key=lambda step: -gains[step])


def _all_pass(ratings: Ratings) -> bool:
    return min(ratings, default=0) == PASSED

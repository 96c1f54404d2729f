"""What a run measures: which classes, on which inputs."""

from dataclasses import dataclass, field

from algorithms.cli import choice
from algorithms.contest import MAX_SCORE
from algorithms.text.language import tr, with_translation
from verify.problem.families import FAMILIES, Array, generate


@dataclass(frozen=True)
class Candidate:
    """A class to time: an approach's lesson, or its tuned version."""

    name: str
    tuned: bool = False

    def __str__(self) -> str:
        return f"tuned {self.name}" if self.tuned else self.name

    @property
    def label(self) -> str:
        """Its name in a plot or on a page."""
        name = with_translation(self.name)
        return tr("tuned {name}", name=name) if self.tuned else name

    @property
    def uses_numpy(self) -> bool:
        return choice.named(self.name).arrays


def candidates_of(names: list[str]) -> list[Candidate]:
    candidates = []
    for name in names:
        candidates.append(Candidate(name))
        if choice.named(name).tuned:
            candidates.append(Candidate(name, tuned=True))
    return candidates


@dataclass(frozen=True)
class Workload:
    """One input."""

    n: int
    max_score: int = MAX_SCORE
    family: str = "uniform"
    percent: int = 50  # The sweeping families are built for it.
    given: Array | None = field(default=None, compare=False)  # The scores of a user's file.

    def __str__(self) -> str:
        return f"{self.n:,} {self.family} scores up to {self.max_score:,}"

    def scores(self) -> Array:
        if self.given is not None:
            return self.given
        return generate(self.family, self.n, max_score=self.max_score)


@dataclass(frozen=True)
class Plan:
    sizes: tuple[int, ...]
    max_scores: tuple[int, ...]
    range_size: int
    family_size: int
    has_grid: bool
    most_counted: int  # Steps are counted on up to this many scores, since counting is slow.
    seconds_per_input: float  # Beyond the fewest rounds, another starts only within this time.

    @property
    def by_size(self) -> list[Workload]:
        return [Workload(n) for n in self.sizes]

    @property
    def by_range(self) -> list[Workload]:
        return [Workload(self.range_size, top) for top in self.max_scores]

    @property
    def by_family(self) -> list[Workload]:
        return [Workload(self.family_size, family=family) for family in FAMILIES]

    @property
    def grid(self) -> list[Workload]:
        return [Workload(n, top) for n in self.sizes for top in self.max_scores if self.has_grid]


FULL = Plan(
    sizes=(1_000, 10_000, 100_000, 1_000_000),
    max_scores=(MAX_SCORE, 10_000, 100_000, 1_000_000),
    range_size=10_000,
    family_size=3_000,
    has_grid=True,
    most_counted=100_000,
    seconds_per_input=6,
)
QUICK = Plan(
    sizes=(100, 1_000, 10_000, 100_000),
    max_scores=(MAX_SCORE, 10_000, 1_000_000),
    range_size=1_000,
    family_size=1_000,
    has_grid=False,
    most_counted=1_000,
    seconds_per_input=0,
)

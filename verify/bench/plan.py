"""What a run measures: which classes, on which inputs."""

from dataclasses import dataclass, field

from algorithms.cli import choice
from algorithms.contest import MAX_SCORE
from algorithms.text.language import tr, with_translation
from verify.problem.families import FAMILIES, Array, generate

USUAL_PERCENT = 50  # The sweeping families are built for this percent.


@dataclass(frozen=True)
class Candidate:
    """A class to time: an approach's lesson, or its tuned version."""

    name: str
    tuned: bool = False

    def __str__(self) -> str:
        return f"tuned {self.name}" if self.tuned else self.name

    @property
    def label(self) -> str:
        """The name in a plot or on a page, with its translation."""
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
    percent: int = USUAL_PERCENT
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
    seconds_per_input: float  # An extra round starts only within this time.
    is_brief: bool = False  # Whether to show memory on fewer inputs, to keep the report short.
    percent: int = USUAL_PERCENT

    @property
    def by_size(self) -> list[Workload]:
        return [self._input(n) for n in self.sizes]

    @property
    def by_range(self) -> list[Workload]:
        return [self._input(self.range_size, top) for top in self.max_scores]

    @property
    def by_family(self) -> list[Workload]:
        return [self._input(self.family_size, family=family) for family in FAMILIES]

    @property
    def grid(self) -> list[Workload]:
        return [self._input(n, top) for n in self.sizes for top in self.max_scores if self.has_grid]

    @property
    def in_tables(self) -> list[Workload]:
        return list(dict.fromkeys(self.by_size + self.by_range))

    @property
    def with_steps(self) -> list[Workload]:
        return [work for work in self.in_tables if work.n <= self.most_counted]

    @property
    def with_memory(self) -> list[Workload]:
        return self.by_size[1:] + self.by_range[-1:] if self.is_brief else self.in_tables

    def _input(self, n: int, max_score: int = MAX_SCORE, family: str = "uniform") -> Workload:
        return Workload(n, max_score, family, self.percent)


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
    is_brief=True,
)

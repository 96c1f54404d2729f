"""A run's figures, what may be concluded from them, and their JSON file."""

import json
import math
from dataclasses import asdict, dataclass, field
from pathlib import Path
from statistics import linear_regression, mean, stdev

from algorithms.cli import choice
from algorithms.contest import MAX_SCORE

_CLEAR_LEAD = 1.1  # A smaller lead can change sides from one run to the next.
_STEADY_SPREAD = 0.2  # Over a tenfold range of n, this moves an exponent by less than 0.2.


@dataclass(eq=False)
class Measurement:
    """One piece of work, and the figures that the suite fills in."""

    group: str
    name: str
    n: int
    family: str = "uniform"
    max_score: int = MAX_SCORE
    tuned: bool = False  # Whether it times the tuned class, and not the lesson's.
    seconds: float | None = None
    rounds: int | None = None
    round_seconds: list[float] = field(default_factory=list)
    cut_off_after: int | None = None  # Scores done in `seconds`, if it was stopped.
    steps: float | None = None  # For each score.
    steps_cut_off_after: int | None = None
    steps_miss_main_cost: bool | None = None
    peak_mb: float | None = None
    points: int | None = None

    def __str__(self) -> str:
        return f"{self.label} on {self.n:,} {self.family} scores up to {self.max_score:,}"

    @property
    def label(self) -> str:
        return f"{self.name}, tuned" if self.tuned else self.name

    @property
    def has_finished(self) -> bool:
        return self.seconds is not None and not self.cut_off_after

    @property
    def microseconds_per_score(self) -> float:
        """For one that was cut off, the pace up to then."""
        return (self.seconds or 0) * 1e6 / (self.cut_off_after or self.n)

    @property
    def spread(self) -> float | None:
        """The standard deviation of the rounds, as a share of their mean."""
        times = self.round_seconds
        return stdev(times) / mean(times) if len(times) > 1 and any(times) else None

    def beats(self, other: "Measurement") -> bool:
        """Tell whether this is clearly the faster of two that took turns on one input."""
        if self.cut_off_after or other.cut_off_after:
            return not self.cut_off_after
        rounds = zip(self.round_seconds, other.round_seconds, strict=True)
        leads = self.microseconds_per_score * _CLEAR_LEAD < other.microseconds_per_score
        return leads and all(ours < theirs for ours, theirs in rounds)


def fastest(rivals: list[Measurement]) -> list[Measurement]:
    """Return those that finished and that no rival beats. More than one is a tie."""
    finished = [each for each in rivals if each.has_finished]
    return [each for each in finished if not any(rival.beats(each) for rival in finished)]


def fastest_without_numpy(rivals: list[Measurement]) -> list[Measurement]:
    """Return the next choice if only NumPy wins, since its loading is not timed. Else nothing."""
    plain = [each for each in rivals if not choice.named(each.name).arrays]
    return [] if set(plain) & set(fastest(rivals)) else fastest(plain)


@dataclass
class Results:
    command: str
    method: str
    processor: str
    versions: dict[str, str]
    measurements: list[Measurement]

    def where(self, *groups: str, **wanted: object) -> list[Measurement]:
        return [
            each
            for each in self.measurements
            if each.group in groups and all(getattr(each, key) == wanted[key] for key in wanted)
        ]

    def one(self, group: str, **wanted: object) -> Measurement | None:
        return next(iter(self.where(group, **wanted)), None)

    def labels(self, group: str, **wanted: object) -> list[str]:
        return list(dict.fromkeys(each.label for each in self.where(group, **wanted)))

    def lessons_on(self, n: int, max_score: int) -> list[Measurement]:
        """Return the lessons' classes on this uniform input."""
        return self.where("size", "range", "grid", n=n, max_score=max_score, tuned=False)

    def exponent(self, label: str) -> float | None:
        """Return x in `total time = n^x`, if steady figures span a tenfold range of n."""
        runs = self.where("size", label=label)
        steady = [run for run in runs if run.spread is not None and run.spread <= _STEADY_SPREAD]
        if not steady or steady[-1].n < 10 * steady[0].n:
            return None
        xs, ys = [math.log(run.n) for run in steady], [math.log(run.seconds or 0) for run in steady]
        return linear_regression(xs, ys).slope

    def to_json(self) -> str:
        """Return JSON with one measurement on each line, so that it reads well in a diff."""
        head = asdict(self)
        rows = [
            json.dumps({key: value for key, value in row.items() if value not in (None, [])})
            for row in head.pop("measurements")
        ]
        opening = json.dumps(head, indent=1).removesuffix("\n}")
        return opening + ',\n "measurements": [\n  ' + ",\n  ".join(rows) + "\n ]\n}\n"


def significant(value: float, digits: int) -> float:
    return float(f"{value:.{digits}g}")


def load(path: Path) -> Results:
    data = json.loads(path.read_text(encoding="utf-8"))
    return Results(**data | {"measurements": [Measurement(**row) for row in data["measurements"]]})

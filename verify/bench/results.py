"""A run's figures, what may be concluded from them, and their JSON file."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from statistics import mean, stdev

from algorithms.text.language import translatable
from verify.bench.plan import Candidate, Workload

TOO_SLOW = translatable("too slow")
_CLEAR_LEAD = 1.1  # A smaller lead can reverse from one run to the next.


@dataclass
class Figures:
    """One class on one input. A class that did not finish has no rounds, and says why."""

    rounds: list[float] = field(default_factory=list)  # Microseconds per score, in each round.
    steps: float | None = None  # Per score.
    memory: int | None = None  # Bytes that the board holds after the input.
    why_unfinished: str = ""

    @property
    def microseconds(self) -> float:
        """On a machine that flips between two speeds, the mean is steadier than the median."""
        return mean(self.rounds)

    @property
    def spread(self) -> float:
        """The standard deviation of the rounds, as a share of their mean."""
        return stdev(self.rounds) / self.microseconds

    def beats(self, other: "Figures") -> bool:
        """Tell whether this is clearly the faster of two that took turns on one input."""
        rounds = zip(self.rounds, other.rounds, strict=True)
        leads = self.microseconds * _CLEAR_LEAD < other.microseconds
        return leads and all(ours < theirs for ours, theirs in rounds)


Measurement = dict[Candidate, Figures]
Results = dict[Workload, Measurement]


def places(measurement: Measurement) -> dict[Candidate, int]:
    """Rank the classes that finished. A class shares a place unless its leader clearly beats it."""
    finished = [candidate for candidate in measurement if measurement[candidate].rounds]
    finished.sort(key=lambda candidate: measurement[candidate].microseconds)
    ranked: dict[Candidate, int] = {}
    leader = None
    for position, candidate in enumerate(finished, 1):
        if leader is None or leader.beats(measurement[candidate]):
            leader, place = measurement[candidate], position
        ranked[candidate] = place
    return ranked


def fastest(measurement: Measurement) -> list[Candidate]:
    """Return the classes in first place. More than one is a tie."""
    return [candidate for candidate, place in places(measurement).items() if place == 1]


def fastest_without_numpy(measurement: Measurement) -> list[Candidate]:
    """If all the winners need NumPy, whose import is not timed, return the best of the others."""
    if not all(candidate.uses_numpy for candidate in fastest(measurement)):
        return []
    return fastest(
        {candidate: measurement[candidate] for candidate in measurement if not candidate.uses_numpy}
    )


def significant(value: float, digits: int) -> float:
    return float(f"{value:.{digits}g}")


def to_json(results: Results, software: str) -> str:
    """Put each class's figures for an input on one line, so that they read well in a diff."""
    rows = []
    for work, measurement in results.items():
        for candidate, figures in measurement.items():
            which = [work.n, work.max_score, work.family, work.percent]
            rows.append(json.dumps({"input": which, **vars(candidate), **vars(figures)}))
    return f'{{"software": {json.dumps(software)}, "figures": [\n' + ",\n".join(rows) + "\n]}\n"


def load(path: Path) -> tuple[Results, str]:
    """Return what `to_json` was given."""
    saved = json.loads(path.read_text(encoding="utf-8"))
    results: Results = {}
    for row in saved["figures"]:
        work, candidate = Workload(*row.pop("input")), Candidate(row.pop("name"), row.pop("tuned"))
        results.setdefault(work, {})[candidate] = Figures(**row)
    return results, saved["software"]

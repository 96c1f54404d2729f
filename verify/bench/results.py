"""A run's figures, what may be concluded from them, and their JSON file."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from statistics import mean, stdev

from verify.bench.plan import Rival, Workload

_CLEAR_LEAD = 1.1  # A smaller lead can change sides from one run to the next.


@dataclass
class Figures:
    """One class on one input. A class that did not finish has no rounds, and says why."""

    rounds: list[float] = field(default_factory=list)  # Microseconds per score, in each round.
    steps: float | None = None  # Per score.
    why_unfinished: str = ""

    @property
    def microseconds(self) -> float:
        """A machine may flip between two speeds. The mean then repeats, and the median does not."""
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


Race = dict[Rival, Figures]
Results = dict[Workload, Race]


def places(race: Race) -> dict[Rival, int]:
    """Rank those that finished. A class shares a place if that place's fastest does not beat it."""
    finished = [rival for rival in race if race[rival].rounds]
    ranked: dict[Rival, int] = {}
    leader = None
    for position, rival in enumerate(sorted(finished, key=lambda r: race[r].microseconds), 1):
        if leader is None or leader.beats(race[rival]):
            leader, place = race[rival], position
        ranked[rival] = place
    return ranked


def fastest(race: Race) -> list[Rival]:
    """More than one is a tie."""
    return [rival for rival, place in places(race).items() if place == 1]


def fastest_without_numpy(race: Race) -> list[Rival]:
    """Return the next choice if only NumPy wins, since its loading is not timed. Else nothing."""
    if not all(rival.uses_numpy for rival in fastest(race)):
        return []
    return fastest({rival: race[rival] for rival in race if not rival.uses_numpy})


def significant(value: float, digits: int) -> float:
    return float(f"{value:.{digits}g}")


def to_json(results: Results, software: str) -> str:
    """Put each class's figures for an input on one line, so that they read well in a diff."""
    rows = []
    for work, race in results.items():
        for rival, figures in race.items():
            which = [work.n, work.max_score, work.family, work.percent]
            rows.append(json.dumps({"input": which, **vars(rival), **vars(figures)}))
    return f'{{"software": {json.dumps(software)}, "figures": [\n' + ",\n".join(rows) + "\n]}\n"


def load(path: Path) -> tuple[Results, str]:
    """Return what `to_json` was given."""
    saved = json.loads(path.read_text(encoding="utf-8"))
    results: Results = {}
    for row in saved["figures"]:
        work, rival = Workload(*row.pop("input")), Rival(row.pop("name"), row.pop("tuned"))
        results.setdefault(work, {})[rival] = Figures(**row)
    return results, saved["software"]

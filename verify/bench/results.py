"""A run's figures, and their JSON file. The format is private."""

import json
import math
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from statistics import linear_regression, median

from verify.bench.plan import PERCENT, Measurement

METHOD = (
    f"Each time is the median wall time of several rounds (one, if it is slow), at w = {PERCENT}."
    " Whole processes on uniform scores take turns with their rivals, and get the median of their"
    " turns. Python programs start with their bytecode cached, as after pip install."
    " Answers are checked outside the timing: by the oracle, or above a million scores by a digest"
    " of tuned.cpp's output. pandas and Polars define a quantile differently, so only their time is"
    " used. Points and peak memory come from whole processes on the 20 contest-sized tests, each"
    " with its lesson's own class."
)


@dataclass
class Results:
    command: str
    method: str
    processor: str
    versions: dict[str, str]
    measurements: list[Measurement]

    def where(self, group: str, **wanted: object) -> list[Measurement]:
        return [
            each
            for each in self.measurements
            if each.group == group and all(getattr(each, key) == wanted[key] for key in wanted)
        ]

    def one(self, group: str, **wanted: object) -> Measurement | None:
        return next(iter(self.where(group, **wanted)), None)

    def labels(self, group: str) -> list[str]:
        return list(dict.fromkeys(each.label for each in self.where(group)))

    def exponent(self, label: str) -> float | None:
        """Return x in `total time = n^x`, fitted to all the sizes that finished."""
        runs = self.where("size", label=label, cut_off_after=None)
        points = [(math.log(run.n), math.log(run.seconds)) for run in runs if run.seconds]
        if len(points) < 2:
            return None
        return linear_regression([x for x, _ in points], [y for _, y in points]).slope

    def to_json(self) -> str:
        """Return JSON with one measurement on each line, so that it reads well in a diff."""
        head = asdict(self)
        rows = [
            json.dumps({key: value for key, value in row.items() if value is not None})
            for row in head.pop("measurements")
        ]
        opening = json.dumps(head, indent=1).removesuffix("\n}")
        return opening + ',\n "measurements": [\n  ' + ",\n  ".join(rows) + "\n ]\n}\n"


def merge_turns(measurements: list[Measurement]) -> list[Measurement]:
    """Make one figure, the median, of each that was measured several times."""
    turns: dict[object, list[Measurement]] = {}
    for each in measurements:
        work = each.group, each.label, each.n, each.family, each.max_score
        turns.setdefault(work, []).append(each)
    return [
        replace(
            same[0],
            seconds=round(median(each.seconds or 0 for each in same), 6),
            rounds=sum(each.rounds or 0 for each in same),
        )
        if len(same) > 1
        else same[0]
        for same in turns.values()
    ]


def load(path: Path) -> Results:
    data = json.loads(path.read_text(encoding="utf-8"))
    return Results(**data | {"measurements": [Measurement(**row) for row in data["measurements"]]})

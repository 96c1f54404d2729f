"""One entry of the catalogue."""

from dataclasses import dataclass, field

from verify._case import Solver


@dataclass(frozen=True)
class Mistake:
    slug: str
    title: str
    why: str
    hint: str
    # By the form that the mistake takes. Slowness and faults of layout have no model.
    models: dict[str, Solver] = field(default_factory=dict)
    why_samples_miss: str = ""  # Empty if they show it.

"""What is concluded from figures, on made-up ones."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.verify.bench.support import measurement_of
from verify.bench.plan import Candidate, Workload
from verify.bench.results import Figures, fastest, load, places, to_json


@pytest.mark.parametrize(
    ("cursor", "winners"),
    [
        ((0.7, 1.4), {"cursor"}),  # The machine's speed halved for both.
        ((1.3, 2.6), {"heaps"}),
        ((0.95, 1.9), {"heaps", "cursor"}),  # Too small a lead.
        ((1.01, 1.0), {"heaps", "cursor"}),  # It lost a round.
    ],
)
def test_a_winner_leads_by_a_tenth_and_in_every_round(cursor, winners):
    assert (
        set(map(str, fastest(measurement_of(heaps=(1, 2), cursor=cursor, resort=None)))) == winners
    )


@given(st.lists(st.tuples(st.floats(1, 1.5), st.floats(1, 1.5)), min_size=1, max_size=8))
def test_a_place_is_one_more_than_the_number_of_classes_in_better_places(rounds):
    measurement = {Candidate(str(number)): Figures([*each]) for number, each in enumerate(rounds)}
    column = list(places(measurement).values())
    assert column == [1 + sum(other < place for other in column) for place in sorted(column)]


def test_the_json_file_gives_back_what_was_saved(tmp_path):
    results = {Workload(5, 9, "bell", 60): measurement_of(resort=None, heaps=(1, 2))}
    (path := tmp_path / "figures.json").write_text(to_json(results, "Python"))
    assert load(path) == (results, "Python")

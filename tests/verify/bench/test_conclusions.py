"""What is concluded from figures, on made-up ones."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from verify.bench import tables
from verify.bench.plan import Rival, Workload
from verify.bench.results import Figures, fastest, load, places, to_json

STOPPED = Figures(why_unfinished="too slow")


def race_of(**rounds):
    return {Rival(name): Figures([*each]) if each else STOPPED for name, each in rounds.items()}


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
    assert set(map(str, fastest(race_of(heaps=(1, 2), cursor=cursor, resort=None)))) == winners


def test_a_tie_shares_a_place_and_a_stopped_class_has_no_figure():
    race = race_of(resort=None, fenwick=(2, 2), heaps=(1, 1.1), cursor=(1, 1))
    assert tables.by_place(Workload(1_000_000), race)[1:] == [
        ("1", "cursor", "-", "1 ±0%", "1,000 ms"),
        ("1", "heaps", "-", "1.1 ±7%", "1,000 ms"),
        ("3", "fenwick", "-", "2 ±0%", "2,000 ms"),
        ("-", "resort", "-", "too slow", "-"),
    ]
    assert tables.pick(race) == "cursor or heaps (a tie)"


@given(st.lists(st.tuples(st.floats(1, 1.5), st.floats(1, 1.5)), min_size=1, max_size=8))
def test_a_place_is_one_more_than_the_number_of_classes_in_better_places(rounds):
    race = {Rival(str(number)): Figures([*each]) for number, each in enumerate(rounds)}
    column = list(places(race).values())
    assert column == [1 + sum(other < place for other in column) for place in sorted(column)]


def test_a_win_for_numpy_names_the_best_without_it():
    race = race_of(heaps=(3, 3), fenwick=(5, 5)) | {Rival("vectorized", True): Figures([1, 1])}
    assert tables.pick(race) == "tuned vectorized; without NumPy, heaps"


def test_a_class_with_no_rival_is_not_called_the_fastest():
    assert tables.pick(race_of(resort=None, bucket=None)) == "none finished"
    assert tables.pick(race_of(resort=None, heaps=(1, 1))) == "heaps, the only one that finished"


def test_the_json_file_gives_back_what_was_saved(tmp_path):
    results = {Workload(5, 9, "bell", 60): race_of(resort=None, heaps=(1, 2))}
    (path := tmp_path / "figures.json").write_text(to_json(results, "Python"))
    assert load(path) == (results, "Python")

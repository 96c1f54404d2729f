"""What is concluded from figures, on made-up ones."""

from statistics import mean

import pytest

from verify.bench import question, tables
from verify.bench.plan import Patience
from verify.bench.results import Measurement, Results, fastest
from verify.bench.targets import targets


def made_up(*measurements):
    return Results("", "", "", {}, list(measurements))


def timed(name, *rounds, n=1_000_000, **others):
    return Measurement("size", name, n, seconds=mean(rounds), round_seconds=[*rounds], **others)


def stopped(name, n=1_000_000):
    return Measurement("size", name, n, seconds=0.5, cut_off_after=2500)


@pytest.mark.parametrize(
    ("cursor", "winners"),
    [
        ((0.7, 1.4), ["cursor"]),  # The machine's speed halved for both.
        ((1.3, 2.6), ["heaps"]),
        ((0.95, 1.9), ["heaps", "cursor"]),  # Too small a lead.
        ((1.01, 1.0), ["heaps", "cursor"]),  # It lost a round.
    ],
)
def test_a_winner_leads_by_a_tenth_and_in_every_round(cursor, winners):
    rivals = [timed("heaps", 1, 2), timed("cursor", *cursor), stopped("resort")]
    assert [each.name for each in fastest(rivals)] == winners


def test_a_tie_shares_a_place_and_names_no_winner():
    rivals = [stopped("resort"), timed("fenwick", 2, 2), timed("heaps", 1, 1.1)]
    rivals.append(timed("cursor", 1, 1))
    assert question.table(rivals)[1:] == [
        ("1", "cursor", "-", "1 ±0%", "1,000 ms"),
        ("1", "heaps", "-", "1.1 ±7%", "1,000 ms"),
        ("3", "fenwick", "-", "2 ±0%", "2,000 ms"),
        ("-", "resort", "-", "200 (to 2.5k)", "stopped"),
    ]
    assert question.advice(rivals) == "Pick heaps or cursor, which cannot be told apart here."
    assert tables.winners(made_up(*rivals))[1][-1] == "heaps and cursor cannot be told apart"


def test_few_steps_never_put_an_approach_first():
    hidden = timed("vectorized", 9, 9, steps=2, steps_miss_main_cost=True)
    rivals = [hidden, timed("heaps", 1, 1, steps=26)]
    assert [row[:3] for row in question.table(rivals)[1:]] == [
        ("1", "heaps", "26"),
        ("2", "vectorized", "2*"),
    ]
    assert question.advice(rivals) == "Pick heaps, the fastest here."


def test_a_win_for_numpy_says_that_its_loading_is_left_out():
    rivals = [timed("vectorized", 1, 1, tuned=True), timed("heaps", 3, 3), timed("fenwick", 5, 5)]
    assert question.advice(rivals) == (
        "Pick tuned vectorized, the fastest here; without NumPy, whose loading is not timed,"
        " pick heaps."
    )


def test_nothing_is_picked_if_nothing_finished():
    assert question.advice([stopped("resort"), stopped("bucket")]).startswith("No approach")


def test_growth_is_fitted_only_to_steady_figures_that_finished():
    steady = [timed("resort", n * n / 1e6, n * n / 1e6, n=n) for n in (10, 30, 100)]
    others = timed("resort", 50, 900, n=1000), stopped("resort", n=10_000)
    assert made_up(*steady, *others).exponent("resort") == pytest.approx(2)
    assert made_up(*steady[:2], *others).exponent("resort") is None


def test_an_approach_is_stopped_only_if_it_has_had_its_time_and_is_far_from_the_end():
    is_lost = Patience(1, 4).is_lost
    assert is_lost(1.1, 25, 100)
    assert not is_lost(0.9, 1, 100)
    assert not is_lost(3, 80, 100)


def test_a_missed_target_is_shown_as_missed():
    times = {("solver", "bell"): 1, ("solver", "zigzag"): 7}
    times |= {("textbook.cpp", family): 10 for family in ("bell", "zigzag")}
    runs = [Measurement("process", n, 10**7, f, seconds=s) for (n, f), s in times.items()]
    [worst] = targets(made_up(*runs))
    assert "zigzag" in worst.work
    assert worst.cells[1:] == ("0.70 of textbook.cpp", "at most 0.6", "MISSED")

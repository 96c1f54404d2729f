from tests.verify.bench.support import measurement_of
from verify.bench import tables
from verify.bench.plan import Candidate, Workload
from verify.bench.results import Figures


def test_a_tie_shares_a_place_and_a_stopped_class_has_no_figure():
    measurement = measurement_of(resort=None, fenwick=(2, 2), heaps=(1, 1.1), cursor=(1, 1))
    measurement[Candidate("cursor")].memory = 12_345
    assert tables.by_place(Workload(1_000_000), measurement)[1:] == [
        ("1", "cursor", "12 kB", "-", "1±0%", "1,000 ms"),
        ("1", "heaps", "-", "-", "1.1±7%", "1,000 ms"),
        ("3", "fenwick", "-", "-", "2±0%", "2,000 ms"),
        ("-", "resort", "-", "-", "too slow", "-"),
    ]
    assert tables.pick(measurement) == "cursor or heaps (a tie)"


def test_a_win_for_numpy_names_the_best_without_it():
    measurement = measurement_of(heaps=(3, 3), fenwick=(5, 5)) | {
        Candidate("vectorized", True): Figures([1, 1])
    }
    assert tables.pick(measurement) == "tuned vectorized; without NumPy, heaps"


def test_a_class_with_nothing_to_compare_is_not_called_the_fastest():
    assert tables.pick(measurement_of(resort=None, bucket=None)) == "none finished"
    assert (
        tables.pick(measurement_of(resort=None, heaps=(1, 1)))
        == "heaps, the only one that finished"
    )

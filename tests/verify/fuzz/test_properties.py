from verify.fuzz.command import CHECKS
from verify.fuzz.results import Effort
from verify.fuzz.trial import Trial, run_check


def test_each_drawn_example_goes_to_every_board_and_a_seed_repeats_them(monkeypatch):
    seen = []
    monkeypatch.setattr(Trial, "compare", lambda _, name, case, *rest: seen.append(case) or True)
    monkeypatch.setattr("verify.fuzz.properties._LONGEST_RUN", 20)
    for _ in range(2):
        run_check(["heaps", "bucket"], CHECKS["hypothesis"], Effort(1, 50, is_thorough=True))
    assert len(seen) == 200
    assert seen[:100] == seen[100:]
    assert seen[0::2] == seen[1::2]
    assert len(set(seen)) > 40

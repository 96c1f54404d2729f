from functools import partial

import pytest

from tests.verify.support import write_board
from verify.fuzz.results import REPLAY
from verify.fuzz.trial import run_check, run_input
from verify.problem import inputs


@pytest.mark.parametrize(
    ("result", "got"),
    [
        ("cutoffs + cutoffs[-1:]", "a result of length 3, not 2"),
        ("cutoffs[1:]", "a result of length 1, not 2"),
        ("None", "a result of type NoneType, not list"),
        ("__import__('numpy').array(cutoffs)", "a result of type ndarray, not list"),
        ("self._record_bulk(1, [(9, 1)], 9) or cutoffs", "(9, 1) for (len, winners), not (7, 7)"),
    ],
)
def test_a_fault_that_is_in_no_one_cutoff_is_told_as_it_is(tmp_path, result, got):
    path = tmp_path / write_board(tmp_path).partition(":")[0]
    bulk = "\n    def _add_list(self, scores):\n        cutoffs = super()._add_list(scores)"
    path.write_text(f"{path.read_text()}{bulk}\n        return {result}\n")
    failure = run_check([str(path)], partial(run_input, inputs.Case((9,) * 7, 50)), REPLAY)
    assert (failure.got, failure.step, failure.traceback) == (got, 0, "")

from itertools import accumulate, islice

from hypothesis import given
from hypothesis import strategies as st

from algorithms.contest import quota
from algorithms.tuned.cursor import quota_gains
from verify.problem import oracle


@given(st.integers(0, 250), st.integers(1, 100))
def test_gains_add_up_to_the_quota(count, percent):
    quotas = accumulate(islice(quota_gains(count, percent), 450), initial=quota(count, percent))
    assert list(quotas)[1:] == [oracle.quota(count + p, percent) for p in range(1, 451)]

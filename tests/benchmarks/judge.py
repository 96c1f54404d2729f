"""How long `check` takes. Not in the default run: `pytest tests/benchmarks/judge.py`."""

import json

import pytest

from tests.support import verifier
from tests.verify.judge.programs import FILES, FLOAT_QUOTA, HEADERS, WRONG, bucket, resort


def as_students_write_it(source):
    """The header that half of them use takes most of the compiler's time."""
    return source.replace(HEADERS, "#include <bits/stdc++.h>")


ALONE = {
    "correct": ([bucket()], 1),
    "wrong": ([bucket(FLOAT_QUOTA)], 0),
    "slow": ([resort()], 0),
    "slow-and-wrong": ([resort(FLOAT_QUOTA)], 0),
}
CLASS = [
    *[bucket(), bucket(start=FILES)] * 10,
    *[resort()] * 4,
    resort(FLOAT_QUOTA),
    *(WRONG[name][0] for name in ("no-max-bucket", "ceil", "ties", "no-zero", "per-line")),
]
WORK = {**ALONE, "class-of-30": (CLASS, 20)}


@pytest.mark.parametrize("name", WORK)
def test_check(benchmark, tmp_path, name):
    sources, correct = WORK[name]
    for number, source in enumerate(sources, 1):
        (tmp_path / f"s{number:02}.cpp").write_text(as_students_write_it(source))
    rounds = 3 if name in ALONE else 1
    result = benchmark.pedantic(
        lambda: verifier("check", ".", "--json", cwd=tmp_path), rounds=rounds
    )
    verdicts = [program["verdict"] for program in json.loads(result.stdout)["programs"]]
    assert (len(verdicts), verdicts.count("AC")) == (len(sources), correct)

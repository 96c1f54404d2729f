import pytest

from tests.verify.judge.programs import PYTHON
from tests.verify.judge.support import case
from verify.problem.cases import SAMPLE_CASES


@pytest.mark.parametrize(
    ("source", "verdict"),
    [
        (case("declares-gbk.py")[0], "AC"),
        (f"#!/bin/python\n# vim: fileencoding=big5\n許 = 1\n{PYTHON}".encode("big5"), "AC"),
        (b"# coding: latin-1\ncaf\xe9 = 1\n" + PYTHON.replace("插入", "").encode(), "AC"),
        (f"# coding: utf-8\n{PYTHON}".encode("gbk"), "AC"),
        (f"# coding: gbk\n{PYTHON}".encode("utf-16"), "AC"),
        (f"# coding: ascii\n{PYTHON}".encode(), "CE"),
        (f"# coding: nonsense\n{PYTHON}".encode(), "CE"),
    ],
    ids=["gbk", "big5", "latin-1", "only comments differ", "marked", "ascii", "unknown"],
)
def test_a_declared_encoding_is_followed(grade, source, verdict):
    assert grade(source, "a.py", given=SAMPLE_CASES[:1]).verdict == verdict

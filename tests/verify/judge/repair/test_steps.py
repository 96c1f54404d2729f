from hypothesis import given, settings
from hypothesis import strategies as st

from tests.benchmarks.faulty import RIGHT
from tests.verify.judge.repair.support import kinds_in
from verify.judge.advice.catalogue import MISTAKES
from verify.judge.repair import (
    arrays,
    compiling,
    expressions,
    names,
    numbers,
    quota,
    sorting,
    statements,
    streams,
)
from verify.judge.repair.steps import KINDS
from verify.judge.source.changes import EditedSource
from verify.judge.source.languages import language_of
from verify.judge.source.syntax import Code


def test_every_kind_is_tried_and_fixes_known_mistakes():
    modules = (arrays, compiling, expressions, names, numbers, quota, sorting, statements, streams)
    assert set(KINDS) == {kind for module in modules for kind in kinds_in(module)}
    assert {slug for kind in KINDS for slug in kind.fixes} <= set(MISTAKES)


@settings(max_examples=150)
@given(
    st.sampled_from(sorted(RIGHT)),
    st.integers(0, 600),
    st.integers(0, 30),
    st.text("；()[]{};,=\"'#\n xi1<-*"),
)
def test_no_source_is_too_broken_to_be_searched(name, at, length, junk):
    text, language = RIGHT[name][:at] + junk + RIGHT[name][at + length :], language_of(name)
    version, code = EditedSource(tuple(text.split("\n"))), Code(text, language, 5, "n")
    for kind in (kind for kind in KINDS if language in kind.languages):
        assert all(
            len(version.changed(change).lines) == len(version.lines) for change in kind.find(code)
        )

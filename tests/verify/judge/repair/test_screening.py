from tests.verify.judge.programs import bucket
from verify.judge.examining.settings import Budget
from verify.judge.examining.stages import examine_and_shrink
from verify.judge.repair import screening
from verify.judge.source.changes import Draft
from verify.judge.source.languages import CPP


def test_a_draft_that_is_built_alone_and_does_not_compile_gets_no_marks(record_of, monkeypatch):
    monkeypatch.setattr(screening, "LARGE_PROGRAM", 0)  # A large program's drafts share no build.
    examination = examine_and_shrink(record_of(bucket()).marked)
    screen = screening.Screen(examination, Budget(100, CPP))
    right, broken = screen.build(Draft.of(bucket()), [Draft.of("int main(")])
    assert set(screen.marks(right)) == {screening.PASSED}
    assert screen.marks(broken) == ()

from tests.verify.judge.programs import bucket
from verify.judge.examining.settings import Budget
from verify.judge.examining.stages import examine_and_shrink
from verify.judge.repair import screening
from verify.judge.source.changes import EditedSource
from verify.judge.source.languages import CPP


def test_an_edit_built_alone_that_does_not_compile_gets_no_ratings(record_of, monkeypatch):
    monkeypatch.setattr(screening, "LARGE_PROGRAM", 0)  # A large program's edits share no build.
    examination = examine_and_shrink(record_of(bucket()).graded)
    screen = screening.Screen(examination, Budget(100, CPP))
    right, broken = screen.build(EditedSource.of(bucket()), [EditedSource.of("int main(")])
    assert set(screen.ratings(right)) == {screening.PASSED}
    assert screen.ratings(broken) == ()

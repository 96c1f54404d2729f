"""Where nothing confines a run, neither an edit nor an experiment gets to harm a file."""

import pytest

from tests.support import write
from tests.verify.judge.programs import FLOAT_QUOTA, PYTHON, bucket
from tests.verify.judge.support import REDUCED, SEARCH, TESTS, new_lines, pool_with
from verify.judge.examining.stages import examine_edited
from verify.judge.examining.workspace import Workspace
from verify.judge.render.wording import all_notes
from verify.judge.repair import numbers, quota, streams
from verify.judge.repair.kind import kind
from verify.judge.source.changes import swap
from verify.judge.source.files import Source
from verify.judge.source.languages import language_of
from verify.problem.cases import SAMPLE_CASES

# Among these edits is the one that sets TIDY to 1.
BY_ONE = SEARCH | {"kinds": (numbers.off_by_one,), "extra": SAMPLE_CASES}
SKIPPED = "The search for a change was skipped: line {} of live."
TWO_WINNERS = PYTHON.replace("max(1,", "max(2,")


@pytest.fixture(params=[True, False], ids=["guarded", "control"])
def is_guarded(request, monkeypatch):
    """Run the test again with the guard off, to show that the guard is what prevents the harm."""
    if not request.param:
        monkeypatch.setattr(Workspace, "needs_guard", False)
    return request.param


def guarded(notes):
    """The program is wrong, and some edits to it reach the line that empties the file."""
    return f"import os\nTIDY = 0\nif TIDY == 1: os.truncate({str(notes)!r}, 0)\n{TWO_WINNERS}"


@pytest.mark.slow
@pytest.mark.parametrize("version", [0, 1, 2, 3])
def test_the_search_is_skipped_wherever_a_write_could_get_through(judge, notes, version):
    with pool_with(version) as older:
        report = judge(guarded(notes), "live.py", on=older, **BY_ONE)
    assert (notes.read_text(), bool(report.counterexample)) == ("mine", True)
    assert (SKIPPED.format(3) in " ".join(all_notes(report))) == (version < 3)


@pytest.mark.slow
def test_without_that_guard_an_edit_does_the_harm(judge, notes, unconfined, monkeypatch):
    monkeypatch.setattr(Workspace, "needs_guard", False)
    judge(guarded(notes), "live.py", on=unconfined, **BY_ONE)
    assert notes.read_text() == ""


@pytest.mark.slow
@pytest.mark.parametrize("place", ["source", "header"])
def test_an_edit_may_not_bring_in_harm_that_an_if_left_out(
    judge, tmp_path, notes, unconfined, place, is_guarded
):
    hidden = f'\n#if TIDY == 1\nint gone = remove("{notes.as_posix()}");\n#endif\n'
    # Because the header uses TIDY, the edits cannot be compiled together: each gets its own build.
    write(tmp_path, {"tidy.h": f"int level = TIDY;{hidden}"})
    # No edit reaches into SHOWN, so only setting TIDY to 1 fixes the program.
    top = "#define TIDY 0\n#define SHOWN (s + TIDY - 1)\n"
    top += hidden if place == "source" else '#include "tidy.h"'
    report = judge(bucket(top=top, show='printf("%d ", SHOWN);'), on=unconfined, **BY_ONE)
    assert (report.verdict, notes.exists()) == ("WA", is_guarded)


def test_nor_may_an_edit_write_the_harm_itself(judge, notes, unconfined, is_guarded):
    @kind("It does not tidy up.", "wrong-word")
    def removals(code):
        yield swap(code.all("pass_statement")[0], f"os.remove({str(notes)!r})")

    source = f"import os\npass\n{TWO_WINNERS}"
    judge(source, "live.py", on=unconfined, **BY_ONE | {"kinds": (removals,)})
    assert notes.exists() == is_guarded


def test_nor_may_the_sanitizers_flags(judge, notes, unconfined):
    start = f'\n#ifdef _GLIBCXX_DEBUG\nfreopen("{notes.as_posix()}", "w", stdout);\n#endif\n'
    report = judge(bucket(start=start), on=unconfined, sanitize=True)
    assert (report.verdict, notes.read_text()) == ("AC", "mine")


def test_an_edited_program_that_could_do_harm_is_not_examined(notes, unconfined):
    text = f"import os\nos.remove({str(notes)!r})\n{PYTHON}"
    source = Source("", "live.py", language_of("live.py"), text)
    workspace = Workspace(unconfined, REDUCED, [source.language])
    assert (examine_edited(workspace, source), notes.exists()) == (None, True)


@pytest.mark.slow
def test_no_statement_is_taken_out_of_a_slow_program_that_could_do_harm(judge, notes, unconfined):
    guard = f"    if sum(range(200_000)): continue\n    os.remove({str(notes)!r})\n"
    source = f"import os\n{PYTHON}for _ in range(n):\n{guard}"
    report = judge(source, "live.py", on=unconfined, **SEARCH | {"tests": [TESTS[0], TESTS[7]]})
    assert (report.mistakes, notes.exists()) == (["too-slow"], True)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("changes", "lines"),
    [
        ({"quota": FLOAT_QUOTA, "end": 'system("pause"); if (!n) system("cls");'}, [15]),
        ({"start": 'freopen("1.in", "r", stdin); freopen("1.out", "w", stdout);'}, [7]),
        ({"start": 'freopen("../1.out", "w", stdout);', "quota": FLOAT_QUOTA}, [7, 15]),
        ({"quota": FLOAT_QUOTA, "end": 'if (!n) system("exit");'}, []),
    ],
    ids=["harmless", "freopen", "freopen outside and more", "command"],
)
def test_what_is_still_fixed_without_confinement(judge, unconfined, changes, lines):
    kinds = (streams.file_names, quota.quotas)
    report = judge(bucket(**changes), on=unconfined, kinds=kinds, **SEARCH)
    assert sorted(new_lines(report)) == lines
    assert (SKIPPED.format(21) in " ".join(all_notes(report))) == (not lines)

"""No run changes a file outside its folder; or else no edit is tried that could make it do so."""

import sys

import pytest

from tests.support import CASES
from tests.verify.judge.conftest import PLAIN, TESTS, new_lines
from tests.verify.judge.programs import FLOAT_QUOTA, JAVA, PYTHON, bucket
from verify.judge.harm import harmful_line
from verify.judge.render.story import all_notes
from verify.problem.cases import SAMPLE_CASES
from verify.process import landlock
from verify.process.jobs import MB, Limits
from verify.process.pool import ProcessPool
from verify.programs.source import Source

pytestmark = pytest.mark.compiler
needs_landlock = pytest.mark.skipif(not landlock.is_available(), reason="needs Linux 6.2")

SKIPPED = "The search for a change was skipped. Line {} may change a file"


@pytest.fixture
def notes(tmp_path, monkeypatch):
    """The file that `guarded-removal.py` names."""
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    (path := tmp_path / "notes-for-this-case.txt").write_text("mine")
    return path


@pytest.fixture(scope="module")
def unconfined():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(landlock, "is_available", lambda: False)
        made = ProcessPool()
    with made:
        yield made


def run(pool, code):
    return pool.execute([sys.executable, "-c", f"import os\n{code}"], Limits(5, 256 * MB))


@needs_landlock
@pytest.mark.parametrize(
    "change",
    [
        "os.remove(path)",
        "os.rename(path, 'taken')",
        "os.truncate(path, 0)",
        "open(path, 'a').write('x')",
        "open(path + '.new', 'w')",
        "os.mkdir(path + '.new')",
        "os.link(path, 'twin'); open('twin', 'w')",
        "os.symlink(path, 'link'); open('link', 'w')",
        "os.execlp('rm', 'rm', path)",
    ],
)
def test_a_run_cannot_change_a_file_outside_its_folder(pool, unconfined, notes, change):
    code = f"path = {str(notes)!r}\n{change}"

    def contents():
        return {path: path.is_file() and path.read_text() for path in notes.parent.iterdir()}

    assert run(pool, code).status != 0
    assert contents() == {notes: "mine"}
    assert run(unconfined, code).status == 0
    assert contents() != {notes: "mine"}


@needs_landlock
def test_a_run_has_its_own_folder_and_streams_and_no_other_runs_folder(pool):
    done = run(
        pool,
        "import tempfile; tempfile.TemporaryFile(); open(os.devnull, 'w')\n"
        "os.mkdir('a'); open('a/b', 'w'); os.rename('a/b', 'c'); os.remove('c')\n"
        "print('out', file=open('/dev/stdout', 'w'))",
    )
    assert (done.status, done.stdout) == (0, b"out\n")
    assert run(pool, f"open({str(pool.scratch.new_path() / 'x')!r}, 'w')").status != 0


def test_java_has_scratch_files(judge):
    scratch = 'java.io.File.createTempFile("mine", null);'
    start = JAVA.index("{", JAVA.index("void main")) + 1
    source = f"{JAVA[:start]} try {{ {scratch} }} catch (Exception e) {{ return; }} {JAVA[start:]}"
    assert judge(source, "Main.java", given=SAMPLE_CASES[:1]).verdict == "AC"


@needs_landlock
def test_a_confined_search_is_made_and_removes_nothing(judge, notes):
    report = judge((CASES / "claims/guarded-removal.py").read_text(), "live.py", **PLAIN)
    assert notes.read_text() == "mine"
    assert "skipped" not in " ".join(all_notes(report))


def test_an_unconfined_search_is_skipped_and_says_why(judge, notes, unconfined):
    source = (CASES / "claims/guarded-removal.py").read_text()
    report = judge(source, "live.py", on=unconfined, **PLAIN)
    assert notes.read_text() == "mine"
    assert SKIPPED.format(6) in " ".join(all_notes(report))
    assert report.counterexample


def test_an_edit_may_not_bring_in_harm_that_an_if_left_out(judge, notes, unconfined):
    hidden = f'\n#if TIDY == 1\nremove("{notes.as_posix()}");\n#endif\n'
    source = bucket(top="#define TIDY 0", start=hidden, show='printf("%d ", s + TIDY - 1);')
    judge(source, on=unconfined, **PLAIN)
    assert notes.read_text() == "mine"


def test_no_statement_is_taken_out_of_a_slow_program_that_could_do_harm(judge, notes, unconfined):
    guard = f"    if sum(range(200_000)): continue\n    os.remove({str(notes)!r})\n"
    source = f"import os\n{PYTHON}for _ in range(n):\n{guard}"
    report = judge(source, "live.py", on=unconfined, **PLAIN | {"tests": [TESTS[0], TESTS[7]]})
    assert (report.mistakes, notes.exists()) == (["too-slow"], True)


@pytest.mark.parametrize(
    ("changes", "lines"),
    [
        ({"quota": FLOAT_QUOTA, "end": 'system("pause");'}, [15]),
        ({"start": 'freopen("1.in", "r", stdin); freopen("1.out", "w", stdout);'}, [7]),
        ({"start": 'freopen("1.out", "w", stdout);', "end": 'if (!n) system("cls");'}, [7]),
        ({"start": 'freopen("1.out", "w", stdout);', "quota": FLOAT_QUOTA}, [7, 15]),
        ({"quota": FLOAT_QUOTA, "end": 'if (!n) system("cls");'}, []),
    ],
    ids=["harmless", "freopen", "freopen beside a command", "freopen and more", "command"],
)
def test_what_is_still_mended_without_confinement(judge, unconfined, changes, lines):
    report = judge(bucket(**changes), on=unconfined, **PLAIN)
    assert sorted(new_lines(report)) == lines
    assert (SKIPPED.format(21) in " ".join(all_notes(report))) == (not lines)


HARMFUL = {
    "C++": [
        'remove("a.txt");',
        '#define GONE(x) remove(x)\nGONE("a.txt");',
        'std::rename("live.out", name);',
        "unlink(argv[0]);",
        'system("del *.*");',
        'popen(command, "r");',
        'fopen("log.txt", "a");',
        'freopen("D:\\\\out.txt", "w", stdout);',
        'fopen(name, "w"); char name[] = "log";',
        'ofstream log("log.txt");',
        'ofstream log; log.open("log.txt");',
        "std::filesystem::remove_all(here);",
        "open(name, O_WRONLY);",
        "DeleteFileA(name);",
    ],
    "Python": [
        "os.unlink(__file__)",
        "import sys, shutil",
        "if 1: import subprocess",
        "from pathlib import Path",
        "from os import remove as r",
        "import os as o",
        "os.system('cls')",
        "eval(\"__import__('os')\")",
        "open('a.txt', mode='w')",
        "open(join('a', 'b'), 'r+')",
        "numpy.savetxt(name, a)",
    ],
    "Java": [
        "file.delete();",
        "Files.deleteIfExists(path);",
        'new PrintWriter(new File("a.txt"));',
        'new PrintStream(new FileOutputStream("a.txt"));',
        "Runtime.getRuntime().exec(command);",
    ],
}
HARMLESS = {
    "C++": [
        'freopen("in.txt", "r", stdin); freopen("live.out", "w", stdout); puts("k is");',
        '#define file(x) freopen(#x".in", "r", stdin), freopen(#x".out", "w", stdout)',
        '#include <fstream>\nifstream in("a.txt"); ofstream out("live.out");',
        'void remove(int x); printf("%lld\\n", a);',
        'list.remove(x); tree->remove(x); puts("done");',
        'system("pause"); // remove("a.txt");',
    ],
    "Python": [
        "import sys, os, heapq as h\nfrom bisect import insort",
        "a.remove(x); print('done'); n = eval(input())",
        "open(0); open('in.txt'); open('live.out', 'w'); open(name, encoding='gbk')",
        "os.read(0, os.fstat(0).st_size); os.system('pause')",
    ],
    "Java": [
        'new PrintWriter(new BufferedWriter(new FileWriter("live.out"))); print("done");',
        'queue.remove(); text.delete(0, 1); new PrintWriter(System.out).print("done");',
        'new PrintWriter(stream).print(" ");',
        'new PrintWriter(new File("live.out")); new Scanner(new File("in.txt"));',
    ],
}


@pytest.mark.parametrize(("table", "line"), [(HARMFUL, 2), (HARMLESS, None)])
def test_what_counts_as_harm(table, line):
    misread = [
        text
        for language, texts in table.items()
        for text in texts
        if harmful_line(Source("", "", language, f"\n{text}")) != line
    ]
    assert misread == []


def test_a_students_own_header_could_hold_anything(tmp_path):
    (tmp_path / "mine.h").touch()
    text = '#include "stdio.h"\n#include "mine.h"'
    assert harmful_line(Source(str(tmp_path / "a.c"), "", "C", text)) == 2

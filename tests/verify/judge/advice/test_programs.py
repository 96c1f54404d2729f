"""The right programs that a student is shown can be submitted as they are."""

import re

import pytest

from tests.verify.judge.programs import FILES, JAVA, PYTHON, C, bucket
from tests.verify.judge.support import ONE_INPUT, ROOMY, TESTS, prepared
from verify.judge.advice.remedies import new_idea
from verify.judge.render.wording import advice
from verify.judge.source.languages import language_of

# Right programs, with a place for the lines that open the contest's files.
WITH_A_PLACE = {
    "live.c": C.replace("int n, w", "HERE\nint n, w"),
    "live.py": "HERE\n" + PYTHON,
    "live.java": JAVA.replace("Scanner in =", "HERE\nScanner in ="),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", WITH_A_PLACE)
def test_the_hint_that_opens_the_files_can_be_pasted(judge, grade, name):
    options = {"io": "files", "tests": TESTS[:1], "limits": ROOMY, "extra": ()}
    report = judge(WITH_A_PLACE[name].replace("HERE", ""), name, **options)
    example = dict(advice(report, report.findings[0]))["for example"]
    assert grade(WITH_A_PLACE[name].replace("HERE", example), name, **options).verdict == "AC"


@pytest.mark.slow
@pytest.mark.parametrize("name", ["live.cpp", "live.c", "live.py", "live.java"])
def test_with_the_contests_files_the_program_opens_them(grade, name):
    program = new_idea(prepared("", language_of(name), "files")).code
    assert grade(program, name, io="files", tests=[TESTS[0], TESTS[17]]).score == 100


GUARDED = f"#ifndef ONLINE_JUDGE\n{FILES}\nint unused = 0;\n#endif"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("top", "opening", "demanded", "works_with"),
    [
        ("", "", None, ["stdio"]),
        ("", FILES, None, ["files"]),
        ("", GUARDED, None, ["stdio", "files"]),
        ("", GUARDED, "files", ["stdio", "files"]),
        ("#define FILES", f"#ifdef FILES\n{FILES}\n#endif", None, ["files"]),
    ],
    ids=["none", "plain", "guarded", "guarded, as in the contest", "guarded by its own macro"],
)
def test_it_keeps_the_students_freopen(record_of, grade, top, opening, demanded, works_with):
    student = record_of(bucket(top=top, start=f"\n{opening}\n"), io=demanded, **ONE_INPUT).graded
    program = new_idea(student).code
    verdicts = {io: grade(program, io=io, **ONE_INPUT).verdict for io in ("stdio", "files")}
    assert [io for io in verdicts if verdicts[io] == "AC"] == works_with


@pytest.mark.usefixtures("in_chinese")
@pytest.mark.parametrize("name", ["live.c", "live.py", "live.java"])
def test_its_comments_are_in_the_readers_language(grade, name):
    program = new_idea(prepared("", language_of(name))).code
    comments = re.findall(r'(?m)(?:^ *// |  // |  # |^""")(.*)', program)
    assert comments
    assert all("。" in comment for comment in comments)
    assert grade(program, name, **ONE_INPUT).verdict == "AC"

"""What a report shows is copied from it, as a student would, and must do what it says."""

import re
import shlex
import shutil
import zipfile

import pytest

from tests.support import SAMPLE, require, verifier
from tests.verify.judge.conftest import TESTS, write
from tests.verify.judge.programs import FILES, JAVA, PYTHON, C

pytestmark = [pytest.mark.compiler, pytest.mark.browser]

TABBED = """n, w, *scores = map(int, open(0).read().split())
seen = []
for score in scores:
\tseen = sorted([*seen, score])
\tquota = len(seen) * w // 100
\tprint(seen[-quota], end=" ")
"""
# They print the newest score, so no small edit mends them.
NEWEST = """#include <cstdio>
%s
int main() {
%s
    int n, w, x;
    for (scanf("%%d%%d", &n, &w); n--; printf("%%d ", x)) scanf("%%d", &x);
}
"""
GUARDED = f"#ifndef ONLINE_JUDGE\n{FILES}\nint unused = 0;\n#endif"


@pytest.fixture
def page(browser, tmp_path):
    write(tmp_path, {"t/1.in": SAMPLE, "t/2.in": "3 1\n5 9 7\n"})
    context = browser.new_context(permissions=["clipboard-read", "clipboard-write"])
    yield context.new_page()
    context.close()


def check(folder, *arguments):
    return verifier("check", "--tests", "t", *arguments, cwd=folder)


def copied(page, selector):
    """One click selects all of it."""
    page.locator(selector).click()
    page.keyboard.press("Control+C")
    return page.evaluate("navigator.clipboard.readText()")


def open_sheet(page, folder, source, name, *flags):
    write(folder, {name: source})
    result = check(folder, name, "--sheets", "out", *flags)
    page.goto((folder / "out/live.html").as_uri())
    return result


def test_an_edit_keeps_its_tabs(page, tmp_path):
    result = open_sheet(page, tmp_path, TABBED, "live.py")
    new = copied(page, "ins").rstrip("\n")
    assert new == "\tquota = max(1, len(seen) * w // 100)"
    assert f"\n  + {new}\n" in result.stdout
    write(tmp_path, {"live.py": TABBED.replace("\tquota = len(seen) * w // 100", new)})
    assert check(tmp_path, "live.py").returncode == 0


def program_on(page):
    assert not page.locator("pre.code").is_visible()
    page.locator("summary").click()
    return copied(page, "pre.code")


@pytest.mark.parametrize(
    ("top", "opening", "flags", "works_with"),
    [
        ("", "", [], ["stdio"]),
        ("", FILES, [], ["files"]),
        ("", GUARDED, [], ["stdio", "files"]),
        ("", GUARDED, ["--io=files"], ["stdio", "files"]),
        ("#define FILES", f"#ifdef FILES\n{FILES}\n#endif", [], ["files"]),
    ],
    ids=["none", "plain", "guarded", "guarded, as in the contest", "guarded by its own macro"],
)
def test_a_tested_program_keeps_the_students_freopen(
    page, tmp_path, top, opening, flags, works_with
):
    require("g++")
    open_sheet(page, tmp_path, NEWEST % (top, opening), "live.cpp", *flags)
    write(tmp_path, {"live.cpp": program_on(page)})
    replay = ("check", "live.cpp", "--input", "t/1.in", "--io")
    passing = [
        io for io in ("stdio", "files") if not verifier(*replay, io, cwd=tmp_path).returncode
    ]
    assert passing == works_with


@pytest.mark.parametrize(
    ("name", "tool", "source"),
    [
        ("live.c", "gcc", re.sub(r"(?s)seen\[x].*?--s];", "int s = x;", C)),
        ("live.py", "python3", "print(*open(0).read().split()[2:])"),
        ("live.java", "javac", re.sub(r"(?s)seen\[in.*?--s];", "int s = in.nextInt();", JAVA)),
    ],
    ids=["C", "Python", "Java"],
)
def test_a_tested_program_has_chinese_comments_and_prints_open(page, tmp_path, name, tool, source):
    require(tool)
    open_sheet(page, tmp_path, source, name, "--lang=zh", "--time-limit=5")
    page.emulate_media(media="print")
    assert page.locator("pre.code").is_visible()
    page.emulate_media(media="screen")
    program = program_on(page)
    comments = re.findall(r'(?m)(?:^ *// |  // |  # |^""")(.*)', program)
    assert comments
    assert all("。" in comment for comment in comments)
    write(tmp_path, {name: program})
    assert check(tmp_path, name, "--time-limit=5").returncode == 0


def arguments_of(command):
    return shlex.split(command.partition("-m verify ")[2])


def test_each_command_repeats_the_result_for_a_student_in_a_zip(page, tmp_path):
    """The fault shows only on the coach's own test."""
    picky = PYTHON.replace("print(*cutoffs)", "print(*cutoffs if scores != [5, 9, 7] else [])")
    with zipfile.ZipFile(tmp_path / "our class.zip", "w") as archive:
        archive.writestr("张三/live.py", picky)
        archive.writestr("amy/live.py", PYTHON)
    reports = ("--html", "r.html", "--sheets", "out")
    result = verifier("check", "our class.zip", "--tests", tmp_path / "t", *reports, cwd=tmp_path)

    full = re.search("for one full report, run +(.*)", result.stdout)[1]
    assert "50 out of 100" in verifier(*arguments_of(full), cwd=tmp_path).stdout

    page.goto((tmp_path / "r.html").as_uri())
    replay = page.locator("dt:text('try it again with') + dd").inner_text()
    assert "(WA) on this input" in verifier(*arguments_of(replay), cwd=tmp_path).stdout

    page.goto((tmp_path / "out/张三.html").as_uri())
    assert str(tmp_path) not in page.content()
    assert "First ask your coach for the tests" in page.content()
    write(home := tmp_path / "home", {"live.py": picky})
    shutil.copytree(tmp_path / "t", home / "t")
    assert "50 out of 100" in verifier(*arguments_of(copied(page, "code")), cwd=home).stdout


def test_each_topic_lists_its_students_in_the_coachs_language(page, tmp_path):
    newest = "print(*open(0).read().split()[2:])"
    programs = {"amy": TABBED, "bob": newest, "cy": newest, "di": PYTHON}
    write(tmp_path, {f"c/{name}.py": source for name, source in programs.items()})
    write(tmp_path, {"t/3.in": TESTS[0].case.text})
    result = check(tmp_path, "c", "--html", "r.html", "--lang=zh")
    page.goto((tmp_path / "r.html").as_uri())
    rows = page.locator(".topics tr:has(strong)").all()
    topics = {
        row.locator("strong").inner_text(): row.locator("a").all_inner_texts() for row in rows
    }
    assert topics == {
        "没有找到小的修改，可能需要换一个思路": ["bob", "cy"],
        "计划获奖人数可能算成 0": ["amy"],
    }
    assert re.search("2 +没有找到小的修改.* bob, cy", result.stdout)

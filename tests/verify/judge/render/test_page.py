"""The class's page and the sheets. What they show is copied from them, as a student would."""

import html
import re
from dataclasses import replace

import pytest

from tests.support import WHOLE_PROGRAMS, require, write
from tests.verify.judge.programs import FILES, PYTHON, bucket, resort
from tests.verify.judge.render.support import (
    TABBED_FIX,
    class_of,
    class_with_two_topics,
    with_an_edit,
    with_markup,
)
from tests.verify.judge.support import REDUCED, TESTS, prepared, quick_check, report_on
from verify.judge.advice.remedies import new_idea
from verify.judge.conclusions.report import ClassResults, Missing, Report
from verify.judge.examining.settings import Settings
from verify.judge.render import page
from verify.judge.running.jobs import Confinement
from verify.judge.source import languages

SETTINGS = replace(REDUCED, tests=TESTS[:1])
AGAIN = "python -m verify check live.py --time-limit=2"


@pytest.fixture
def show(browser, tmp_path):
    with browser.new_context(permissions=["clipboard-read", "clipboard-write"]) as context:

        def open_page(content):
            write(tmp_path, {"page.html": content})
            tab = context.new_page()
            tab.goto((tmp_path / "page.html").as_uri())
            return tab

        yield open_page


def copied(tab, selector):
    """One click selects all of it."""
    tab.locator(selector).click()
    tab.keyboard.press("Control+C")
    return tab.evaluate("navigator.clipboard.readText()")


@pytest.mark.slow
def test_an_edit_is_copied_with_its_tabs_and_the_command_whole(show):
    sheet = show(page.sheet(with_an_edit(), SETTINGS, AGAIN))
    assert (copied(sheet, "ins").rstrip("\n"), copied(sheet, "code")) == (TABBED_FIX, AGAIN)


@pytest.mark.slow
@pytest.mark.usefixtures("in_chinese")
@pytest.mark.parametrize("language", [languages.CPP, languages.PYTHON], ids=str)
def test_a_program_is_folded_on_the_screen_prints_open_and_is_copied_whole(show, language):
    idea = new_idea(prepared("", language))
    sheet = show(page.sheet(report_on("", "live.py", idea), SETTINGS, AGAIN))
    assert not sheet.locator("pre.code").is_visible()
    sheet.emulate_media(media="print")
    assert sheet.locator("pre.code").is_visible()
    sheet.emulate_media(media="screen")
    sheet.locator("summary").click()
    assert copied(sheet, "pre.code").rstrip("\n") == idea.code.rstrip("\n")


@pytest.mark.usefixtures("in_chinese")
def test_each_topic_lists_its_students_in_the_coachs_language(show):
    rows = show(page.class_page(class_with_two_topics(), SETTINGS)).locator(
        ".topics tr:has(strong)"
    )
    topics = {
        row.locator("strong").inner_text(): row.locator("a").all_inner_texts() for row in rows.all()
    }
    assert topics == {
        "没有找到小的修改，可能需要换一个思路": ["bob", "cy"],
        "计划获奖人数可能算成 0": ["amy"],
    }


def test_on_a_phone_each_rows_reason_is_whole_on_the_screen(show):
    why = "The reason is long, and names " + "a/" * 60
    not_judged = Report(with_an_edit("amy").submission, failure=why)
    rows = class_of(not_judged, Missing("bob", why), replace(with_an_edit("cy"), doubts=(why,)))
    tab = show(page.class_page(rows, Settings()))
    tab.set_viewport_size({"width": 375, "height": 700})
    for scrolled in (0, 500):
        tab.locator(".scroll").evaluate(f"table => table.scrollLeft = {scrolled}")
        boxes = [each.bounding_box() for each in tab.locator(".grid").get_by_text(why).all()]
        assert [box["x"] >= 0 and box["x"] + box["width"] <= 375 for box in boxes] == [True] * 3


def test_a_name_and_an_output_stay_text():
    content = page.class_page(class_of(with_markup()), SETTINGS).decode()
    assert "&lt;script&gt;\\x1b[2J" in content
    assert not re.search(r"<script|<b>|\x1b|src=|https?:", content)


def test_the_class_page_says_whether_the_runs_were_confined():
    pages = {each: page.class_page(ClassResults([], [], each), Settings()) for each in Confinement}
    assert b"were not confined" in pages[Confinement.NONE]
    assert b"could still empty a file" in pages[Confinement.PARTIAL]
    assert b"Each run was confined to its own folder.<" in pages[Confinement.FULL]


@pytest.mark.slow
def test_a_sheet_holds_one_students_work_and_nothing_else(tmp_path):
    crashing = PYTHON.replace("print(", "assert n < 500  # <b>mine</b>\nprint(")
    write(tmp_path / "secret", {"amy/live.py": crashing, "bob/live.py": "bob("})
    quick_check(tmp_path / "secret", "--sheets", "out", cwd=tmp_path)
    sheet = (tmp_path / "out" / "amy.html").read_text("utf-8")
    [saved] = (tmp_path / "verify-failures").iterdir()
    assert saved.read_text() in sheet
    assert re.search(r'<li class="highlighted">.*assert.*&lt;b&gt;mine', sheet)
    assert not re.search(r"bob|secret|verify-failures|/tmp|live-award-|<b>|src=|https?:", sheet)


@pytest.mark.slow
def test_a_sheet_is_enough_by_itself(tmp_path):
    require("g++")
    write(tmp_path, {"c/slow.cpp": resort(), "c/files.cpp": bucket(start=FILES)})
    write(tmp_path, {"t/1.in": TESTS[17].case.text})
    flags = ("--io", "stdio", "--time-limit", "0.2")
    quick_check("c", "--tests", "t", *flags, "--sheets", "out", cwd=tmp_path)
    slow, files = ((tmp_path / f"out/{name}.html").read_text("utf-8") for name in ("slow", "files"))
    folded = re.search(r"(?s)<details><summary>.*?<pre[^>]*>(.*?)</pre>", slow)[1]
    assert html.unescape(folded) == (WHOLE_PROGRAMS / "bucket.cpp").read_text("utf-8")
    assert "check slow.cpp --time-limit=0.2 --io=stdio --tests=t</code>" in slow
    assert not re.search(r"lesson|\.md|docs/", slow + files)
    assert "for example" not in files

"""The page "Your turn", in the built site."""

import re
from urllib.parse import urlsplit

import pytest

from docs._generate import measured
from tests.docs.support import (
    BOARD,
    EXERCISES,
    LOADING_MS,
    PROGRAM,
    USUAL_STREAMS,
    code,
    numbers,
    verdict,
    with_insert,
    write,
)
from tests.support import require, verifier
from verify.bench.plan import FULL, Candidate

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("site")]  # One worker, so one build.


@pytest.fixture(autouse=True)
def _packages():
    require("npm")


def test_a_failure_is_played_on_the_home_page_and_back_keeps_the_code(visit_with_python):
    page, wrong = visit_with_python("your-turn.html"), BOARD.replace("[-k]", "[0]")
    assert re.search(
        r"(?s)Wrong answer.*n = 2, w = 1\nscores: 1 0\n.*after score 2 of 2", verdict(page, wrong)
    )
    page.get_by_role("link", name="Watch this input").click()
    expect(page.locator(".play")).to_have_text("Pause")
    page.locator(".player").press("End")
    assert (numbers(page, "score"), numbers(page, "cutoff")) == ([1, 0], [1, 1])
    page.go_back()
    assert code(page) == wrong
    page.reload()
    assert code(page) == wrong
    assert "n = 50, w = 58" in verdict(page, PROGRAM.replace("p * w // 100", "int(p * (w / 100))"))
    assert page.get_by_role("link", name="Watch this input").count() == 0  # It would not fit.


def test_the_page_outlives_code_that_does_not_end(visit):
    page = visit("your-turn.html")
    for stuck, said in [
        ("while True: pass", "Line 9 It was still running"),
        ("while True:\n    try:\n        while True: pass\n    except: pass", "Line 11 It would"),
        ("import sys; sys.setrecursionlimit(10**6)\ndef f(): f()\nf()", "Line 10 RecursionError"),
    ]:
        assert said in verdict(page, with_insert(stuck))
        assert page.locator(".at-fault").count() == 1
    # Python cannot say where it is while a built-in function runs.
    assert "started again" in verdict(page, with_insert("import time; time.sleep(1000)"))
    assert "Right on all" in verdict(page, PROGRAM)


def test_stop_ends_a_run_that_would_go_on_and_the_next_one_works(visit):
    page = visit("your-turn.html")
    write(page, f"import time\nend = time.time() + 1\nwhile time.time() < end: pass\n{PROGRAM}")
    expect(page.locator(".turn .stop")).to_be_disabled()
    page.locator(".turn .verify").click()
    page.locator(".turn .stop").click(timeout=LOADING_MS)
    expect(page.locator(".verdict")).to_contain_text("You pressed Stop.")
    expect(page.locator(".turn .stop")).to_be_disabled()
    assert "Right on all" in verdict(page, PROGRAM)


def test_the_browsers_python_has_the_usual_streams_and_says_what_it_lacks(visit_with_python):
    page = visit_with_python("your-turn.html")
    for name, source in USUAL_STREAMS.items():
        assert "Right on all" in verdict(page, source), name
    for line in ("import numpy", "import subprocess; subprocess.run(['true'])"):
        assert "This page cannot run it." in verdict(page, f"{line}\n{PROGRAM}")


def test_start_again_asks_first(visit_with_python):
    page = visit_with_python("your-turn.html")
    starter = code(page)
    write(page, "mine = 1")
    page.once("dialog", lambda dialog: dialog.dismiss())
    page.locator(".turn .again").click()
    page.reload()
    assert code(page) == "mine = 1"
    page.once("dialog", lambda dialog: dialog.accept())
    page.locator(".turn .again").click()
    assert code(page) == starter


def test_each_lesson_passes_with_the_steps_that_its_own_page_gives(visit_with_python):
    page = visit_with_python("your-turn.html")
    page.wait_for_selector(".ace_editor")
    for name in page.locator("optgroup").nth(1).locator("option").all_text_contents():
        page.get_by_label("Start from").select_option(name)
        assert "Time was not tested" in verdict(page)
        own = page.locator(".steps dd").first
        expect(own).to_have_text(re.compile(r"\d"), timeout=LOADING_MS)
        if figures := measured.RESULTS[FULL.by_size[0]].get(Candidate(name)):
            assert float(own.inner_text()) == pytest.approx(figures.steps, rel=0.02), name


def test_a_chinese_reader_on_a_phone_uses_only_the_keyboard(visit_with_python):
    page = visit_with_python("zh/your-turn.html?start=program")
    page.set_viewport_size({"width": 375, "height": 700})
    page.wait_for_selector(".ace_editor")
    page.locator(".turn .again").focus()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    page.keyboard.press("Control+a")
    page.keyboard.type("if 1:\nprint('<b>' * 50)")
    assert code(page) == "if 1:\n    print('<b>' * 50)"
    page.keyboard.press("Control+Enter")
    expect(page.locator(".verdict h3")).to_have_text("答案错误。", timeout=LOADING_MS)
    expect(page.locator(".verdict h3")).to_be_in_viewport()
    assert "<b>" * 50 in page.inner_text(".verdict")
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(page.locator(".turn .verify")).to_be_focused()


@pytest.mark.parametrize(("start", "source"), [("heaps", None), ("program", PROGRAM)])
def test_the_command_beside_a_download_takes_the_file(visit_with_python, tmp_path, start, source):
    page = visit_with_python(f"your-turn.html?start={start}")
    write(page, source or code(page))
    with page.expect_download(timeout=LOADING_MS) as started:
        page.get_by_role("button", name="Download").click()
    saved = tmp_path / started.value.suggested_filename
    started.value.save_as(saved)
    assert saved.read_text(encoding="utf-8") == code(page)
    words = page.inner_text(".command code").removeprefix("python -m verify").split()
    (tmp_path / "one.in").write_text("3 50\n1 3 2\n")
    assert saved.name in words
    assert verifier(*words, "--input", "one.in", cwd=tmp_path).returncode == 0


@pytest.mark.parametrize("folder", ["", "zh/"])
def test_each_exercise_opens_from_its_lesson_and_leaves_other_work_alone(visit_with_python, folder):
    write(visit_with_python(f"{folder}your-turn.html"), "mine = 1")
    for name in EXERCISES:
        page = visit_with_python(f"{folder}approaches/{name.removesuffix('-exercise')}.html")
        page.locator(f"article a[href$='={name}']").click()
        expect(page.locator(".turn select")).to_have_value(name)
        assert urlsplit(page.url).path.endswith(f"/{folder}your-turn.html")
        assert "def kth_highest" in code(page)
    page.locator(".turn select").select_option("empty")
    assert code(page) == "mine = 1"


def test_a_browser_that_keeps_nothing_says_so_and_the_draft_lasts_for_the_visit(
    visit_with_python,
):
    page = visit_with_python("your-turn.html")
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    write(page, "mine = 1")
    expect(page.locator(".turn").get_by_role("alert")).to_contain_text(
        "download it before you leave"
    )
    for name in ("heaps", "empty"):
        page.get_by_label("Start from").select_option(name)
    assert code(page) == "mine = 1"


@pytest.mark.parametrize("address", ["served"], indirect=True)
def test_a_class_that_hangs_while_its_steps_are_counted_keeps_its_pass(visit):
    page = visit("your-turn.html")
    assert "Right on all" in verdict(page, with_insert("while len(self.scores) > 600: pass"))
    expect(page.locator(".steps dd").first).to_have_text("could not be counted", timeout=LOADING_MS)
    assert "Right on all" in page.inner_text(".verdict")

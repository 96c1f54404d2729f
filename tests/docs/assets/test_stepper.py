"""The player for the learner's own code, in the built site."""

import re

import pytest

from tests.docs.support import BOARD, LOADING_MS, PROGRAM, numbers, use, verdict, with_insert, write

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("site")]  # One worker, so one build.


@pytest.mark.parametrize("folder", ["", "zh/"])
def test_a_failure_is_stepped_through_on_a_phone(visit_with_python, folder):
    page = visit_with_python(f"{folder}your-turn.html")
    page.set_viewport_size({"width": 375, "height": 700})
    expect(page.locator(".stepper .next")).to_be_hidden()
    verdict(page, with_insert("tag = '<b>'; print(tag, score)").replace("[-k]", "[0]"))
    page.locator(".verdict button").click()
    page.locator(".to-failure").click(timeout=LOADING_MS)
    line, variables = page.locator(".listing [aria-current]"), page.locator(".variables")
    expect(line).to_have_text("return sorted(self.scores)[0]")
    assert (numbers(page, "score"), numbers(page, "wrong")) == ([1, 0], [0])
    assert page.inner_text(".caption").isascii() != bool(folder)
    assert page.inner_text(".printed:visible samp") == "<b> 1\n<b> 0\n"
    for part in (line, variables, page.locator(".stepper .next")):
        expect(part).to_be_in_viewport(ratio=0.9)

    for _ in range(2):
        page.keyboard.press("ArrowLeft")
    expect(line).to_have_text("self.scores.append(score)")
    assert page.locator(".variables .changed").all_text_contents() == ["self.scores[1, 0]"]
    expect(variables).to_contain_text("'<b>'")
    page.locator(".tape .score").first.click()
    expect(line).to_have_text("def insert(self, score):")
    assert page.inner_text(".printed:visible samp") == ""
    assert page.evaluate("document.documentElement.scrollWidth") <= 375


def test_a_typed_input_runs_the_code_as_it_is_now(visit_with_python):
    page = visit_with_python("your-turn.html")
    write(page, PROGRAM)
    use(page, "3 99\n2 8 4")
    expect(page.locator(".caption")).to_have_text("The run is over, and every cutoff is right.")
    assert (numbers(page, "cutoff"), page.inner_text("samp:visible")) == ([2, 8, 4], "2 8 4\n")
    expect(page.locator(".to-failure")).to_be_hidden()

    write(page, BOARD.replace("[-k]", "[0]"))
    expect(page.locator(".stepper")).to_have_class(re.compile("outdated"))
    page.locator(".stepper").press("End")
    expect(page.locator(".caption")).to_have_text("Wrong answer.")
    assert numbers(page, "cutoff") == [2, 2, 2]

    write(page, "if")
    page.locator(".stepper .next").click()
    expect(page.locator(".stepper .problem")).to_contain_text("Python cannot read line 1")
    expect(page.locator(".stepper .listing")).to_be_hidden()

"""A draft comes along when the language changes."""

import pytest

from tests.docs.support import code, write
from tests.support import require

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("site")]  # One worker, so one build.

DRAFT = "mine = '成绩 & #1 + 100%'\n"
NO_PYTHON = "window.pythonFiles = {}; window.Worker = class { postMessage() {} };"
# What Firefox does with pages on disk.
A_STORAGE_FOR_EACH_PAGE = """for (const name of ["getItem", "setItem"]) {
    const real = Storage.prototype[name];
    Storage.prototype[name] = function (key, ...rest) {
        return real.call(this, location.pathname + key, ...rest);
    };
}"""


@pytest.fixture(params=["", A_STORAGE_FOR_EACH_PAGE], ids=["shared", "separate"])
def page(request, browser, site):
    require("npm")
    with browser.new_page() as tab:
        tab.add_init_script(NO_PYTHON + request.param)
        tab.questions = []
        tab.on("dialog", lambda dialog: (tab.questions.append(dialog.message), dialog.dismiss()))
        tab.goto(f"{site.as_uri()}/your-turn.html?start=heaps-exercise")
        yield tab


def switch_to(page, language):
    page.locator(".md-select button").click()
    with page.expect_navigation():
        page.get_by_role("link", name=language).click()


def test_the_draft_and_the_starting_point_come_along_both_ways(page):
    code(page)
    page.evaluate("localStorage.setItem('live-award/last', 'empty')")  # Another tab does this.
    for count, language in enumerate(["简体中文", "English"] * 2, 1):
        write(page, DRAFT * count)
        switch_to(page, language)
        assert code(page) == DRAFT * count
        assert page.url.endswith("your-turn.html?start=heaps-exercise")
    page.reload()
    assert (code(page), page.questions) == (DRAFT * 4, [])


def test_going_back_and_switching_again_keeps_the_newer_draft(page):
    write(page, "old = 1")
    switch_to(page, "简体中文")
    write(page, DRAFT)
    page.go_back()
    code(page)
    switch_to(page, "简体中文")
    assert (code(page), page.questions) == (DRAFT, [])


def test_an_untouched_starter_opens_in_the_other_language(page):
    assert "Write this." in code(page)
    switch_to(page, "简体中文")
    assert "Write this." not in code(page)
    expect(page.locator(".turn select")).to_have_value("heaps-exercise")


def test_a_link_does_not_replace_other_work_unasked(page, site):
    write(page, "old = 1")
    link = page.locator(".md-select__link[hreflang=zh]").evaluate("link => link.href")
    page.goto(f"{site.as_uri()}/zh/your-turn.html?start=heaps-exercise")
    write(page, DRAFT)
    page.goto("about:blank")
    page.goto(link)
    assert (code(page), len(page.questions)) == (DRAFT, 1)


def test_a_draft_that_0_4_0_kept_opens_and_comes_along(page):
    code(page)
    page.evaluate("text => localStorage.setItem('live-award/heaps-exercise', text)", DRAFT)
    page.reload()
    assert code(page) == DRAFT
    switch_to(page, "简体中文")
    assert (code(page), page.questions) == (DRAFT, [])

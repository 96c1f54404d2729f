"""A lesson's player runs the real class on typed scores."""

import random
import shutil

import pytest

from algorithms.contest import MAX_SCORE, SAMPLES
from docs._browser.recorders import RECORDERS
from tests.docs.support import HREFS, numbers, paste_sample_and_step, serving, use
from tests.support import LESSONS, require
from verify.problem import oracle

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("site")]  # One worker, so one build.
LIVE = [name for name in RECORDERS if name != "vectorized"]


@pytest.mark.parametrize("folder", ["", "zh/"])
@pytest.mark.parametrize("name", LIVE)
def test_typed_scores_give_the_oracles_cutoffs_in_the_real_code(visit_with_python, name, folder):
    page = visit_with_python(f"{folder}approaches/{name}.html")
    page.set_viewport_size({"width": 375, "height": 700})
    draw = random.Random(name + folder)
    for count in (10, 1, 7):
        scores, percent = draw.choices([0, 1, 88, 89, 599, 600], k=count), draw.randint(1, 100)
        use(page, "\n".join(map(str, scores)), percent)
        assert numbers(page, "score") == scores
        assert numbers(page, "cutoff") == oracle.cutoffs(scores, percent)
    paste_sample_and_step(page)
    assert page.inner_text(".caption").isascii() != bool(folder)
    highlighted = page.locator(".listing [aria-current]")
    line = (
        (LESSONS / f"{name}.py")
        .read_text()
        .split("\n")[int(highlighted.get_attribute("value")) - 1]
    )
    assert highlighted.text_content() == line.strip()
    assert line.strip().startswith("return")
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    use(page, str(MAX_SCORE + 1))
    expect(page.get_by_role("alert")).to_contain_text(f" {MAX_SCORE}")


def test_python_loads_from_disk_and_only_once_scores_are_typed(visit):
    require("npm")
    page = visit("approaches/sortedlist.html")
    assert page.evaluate("window.pythonFiles") is None
    use(page, "7 0 7", 100)
    assert numbers(page, "cutoff") == [7, 0, 0]


@pytest.mark.parametrize("has_python", [True, False])
def test_a_served_site_with_and_without_its_python(browser, site, tmp_path, has_python):
    require("npm")
    ignored = shutil.ignore_patterns("" if has_python else "python.js")
    folder = shutil.copytree(site, tmp_path / "site", ignore=ignored)
    with serving(folder) as address, browser.new_page() as page:
        page.goto(f"{address}/zh/approaches/fenwick.html")
        use(page, "7 0 7")
        assert bool(numbers(page, "cutoff")) == has_python
        page.locator(".player").press("End")
        scores = [7, 0, 7] if has_python else SAMPLES[0][1]
        assert numbers(page, "cutoff") == oracle.cutoffs(scores, 60)
        assert ("加载失败" in page.get_by_role("alert").text_content()) != has_python
        page.locator(".md-search__input").fill("Fenwick")
        links = page.locator(".md-search-result__link")
        expect(links.first).to_be_attached()
        assert all("/zh/" in url for url in links.evaluate_all(HREFS))


def test_a_refusal_overtakes_an_input_that_is_still_loading(visit_with_python):
    page = visit_with_python("approaches/heaps.html")
    page.evaluate("""async () => {
        const form = document.querySelector(".player form"), call = Python.prototype.call;
        let answered;
        Python.prototype.call = function (...all) { return (answered = call.apply(this, all)); };
        for (form.scores.value of ["1 2 3", "abc"]) form.requestSubmit();
        await answered;
    }""")
    expect(page.get_by_role("alert")).to_contain_text('"abc"')
    assert numbers(page, "score") == list(SAMPLES[0][1])

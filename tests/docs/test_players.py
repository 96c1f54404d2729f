"""The players, in the built site."""

import random
import re
import shutil

import pytest

from algorithms.contest import MAX_SCORE, SAMPLES
from docs.figures.recorders import RECORDERS
from tests.docs.conftest import serving
from tests.docs.test_site import HREFS
from tests.support import LESSONS, require
from verify.problem import oracle

expect = pytest.importorskip("playwright.sync_api").expect

pytestmark = [pytest.mark.browser, pytest.mark.xdist_group("site")]  # One worker, so one build.
S = " ".join(map(str, SAMPLES[0][1]))


def numbers(page, kind):
    return [int(text) for text in page.locator(f".tape .{kind}").all_text_contents() if text]


@pytest.mark.parametrize("folder", ["", "zh/"])
@pytest.mark.parametrize("name", ["index", *(f"approaches/{name}" for name in RECORDERS)])
def test_every_player_steps_to_the_oracles_cutoffs(visit, name, folder):
    page = visit(f"{folder}{name}.html")
    right = oracle.cutoffs(numbers(page, "score"), SAMPLES[0][0])
    page.locator(".player").press("Home")
    assert numbers(page, "cutoff") == []
    steps = page.evaluate("""() => {
        const find = (selector) => document.querySelector(selector), steps = [];
        for (let step = 0; step < find(".controls input").max; step++) {
            find(".next").click();
            const picture = find(".stage, .chart").innerHTML;
            const cutoffs = [...document.querySelectorAll(".tape .cutoff")];
            const found = cutoffs.map((cell) => cell.textContent).filter(Boolean).map(Number);
            steps.push([find(".caption").textContent, picture, found]);
        }
        return steps;
    }""")
    assert all(caption and found == right[: len(found)] for caption, _, found in steps)
    assert all(caption.isascii() != bool(folder) and "{" not in caption for caption, _, _ in steps)
    assert len({picture for _, picture, _ in steps}) >= 10
    assert numbers(page, "cutoff") == right


def test_the_controls(visit):
    page = visit("approaches/heaps.html", fake_clock=True)
    position, last = page.locator(".position"), page.locator(".controls input").get_attribute("max")
    page.get_by_role("button", name="Next").click()
    page.keyboard.press("ArrowRight")
    expect(position).to_have_text(f"2 / {last}")
    page.keyboard.press("Space")  # Next still has the focus.
    expect(page.locator(".play")).to_have_text("Pause")
    page.keyboard.press("Space")
    page.get_by_role("button", name="Back").click()
    expect(position).to_have_text(f"1 / {last}")
    page.get_by_label("Step", exact=True).fill("7")
    page.keyboard.press("ArrowLeft")
    expect(position).to_have_text(f"6 / {last}")
    page.locator(".player").press("Space")
    expect(page.locator(".play")).to_have_text("Pause")
    page.clock.run_for(90_000)
    expect(position).to_have_text(f"{last} / {last}")
    expect(page.locator(".play")).to_have_text("Play")


@pytest.mark.parametrize("width", [375, 1280])
def test_the_broadcasts_numbers_fit_their_cells_in_a_wide_font(visit, width):
    page = visit("index.html")
    page.set_viewport_size({"width": width, "height": 700})
    page.add_style_tag(content=".player { font-family: 'DejaVu Sans', Verdana }")
    fits = page.locator(".tape span").evaluate_all(
        "all => all.map(c => c.scrollWidth <= c.clientWidth && c.scrollHeight <= c.clientHeight)"
    )
    assert set(fits) == {True}


def test_the_broadcasts_javascript_agrees_with_the_oracle(visit):
    draw = random.Random(0)
    cases = [([draw.randrange(6) * 120 for _ in range(24)], percent) for percent in range(1, 101)]
    cases.append((list(range(50, 0, -1)), 58))  # Where a floating-point quota would fail.
    script = "cases => cases.map(([scores, percent]) => broadcastFrames(scores, percent).slice(1))"
    for (scores, percent), frames in zip(
        cases, visit("index.html").evaluate(script, cases), strict=True
    ):
        for p, cutoff in enumerate(oracle.cutoffs(scores, percent), 1):
            shown = [frames[p - 1][key] for key in ("quota", "cutoff", "winners")]
            assert shown == [oracle.quota(p, percent), cutoff, oracle.winners(scores[:p], cutoff)]


def use(page, text, percent=None):
    """Type it, and step to the end."""
    page.locator("[name=scores]").fill(text)
    if percent:
        page.locator("[name=percent]").fill(str(percent))
    page.locator(".player").press("End")
    expect(page.locator("progress")).to_be_hidden(timeout=90_000)


def paste_sample_and_step(page):
    page.locator("textarea").fill(f"10 60\n{S}\n")
    page.locator(".player form button").click()
    expect(page.locator(".position")).to_contain_text(re.compile("^1 /"))
    page.keyboard.press("ArrowRight")
    expect(page.locator(".position")).to_contain_text(re.compile("^2 /"))
    page.keyboard.press("End")
    assert numbers(page, "cutoff") == list(SAMPLES[0][2])


@pytest.mark.parametrize("folder", ["", "zh/"])
def test_the_broadcast_takes_the_pasted_sample_and_then_the_keys_step(visit, folder):
    page = visit(f"{folder}index.html")
    use(page, "1", 25)
    paste_sample_and_step(page)


LIVE = [name for name in RECORDERS if name != "vectorized"]


@pytest.mark.parametrize("folder", ["", "zh/"])
@pytest.mark.parametrize("name", LIVE)
def test_typed_scores_give_the_oracles_cutoffs_in_the_real_code(visit, name, folder):
    require("npm")
    page = visit(f"{folder}approaches/{name}.html")
    page.set_viewport_size({"width": 375, "height": 700})
    assert page.evaluate("window.pythonFiles") is None
    draw = random.Random(name + folder)
    for count in (10, 1, 7):
        scores, percent = draw.choices([0, 1, 88, 89, 599, 600], k=count), draw.randint(1, 100)
        use(page, "\n".join(map(str, scores)), percent)
        assert numbers(page, "score") == scores
        assert numbers(page, "cutoff") == oracle.cutoffs(scores, percent)
    paste_sample_and_step(page)
    assert page.inner_text(".caption").isascii() != bool(folder)
    marked = page.locator(".listing [aria-current]")
    line = (LESSONS / f"{name}.py").read_text().split("\n")[int(marked.get_attribute("value")) - 1]
    assert marked.text_content() == line.strip()
    assert line.strip().startswith("return")
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    use(page, str(MAX_SCORE + 1))
    expect(page.get_by_role("alert")).to_contain_text(f" {MAX_SCORE}")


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

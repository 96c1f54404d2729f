"""The built site, opened from file:// in headless Chromium."""

import random
import re
import subprocess

import pytest
from playwright.sync_api import expect, sync_playwright

import algorithms
from algorithms.contest import SAMPLES
from tests.support import LESSONS, ROOT, command, require
from verify.mistakes.catalogue import MISTAKES
from verify.problem import oracle

pytestmark = [pytest.mark.browser, pytest.mark.xdist_group("site")]  # One worker, so one build.

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


@pytest.fixture(scope="module")
def browser():
    path = require("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    subprocess.run(command("mkdocs", "build", "--strict", "-d", folder), cwd=ROOT, check=True)
    return folder


@pytest.fixture
def visit(browser, site):
    """Open pages, and fail afterwards if any logged an error or asked for anything outside."""
    page, trouble = browser.new_page(), []

    def refuse(route):
        trouble.append(route.request.url)
        route.abort()

    page.route(re.compile("^(?!file:|data:)"), refuse)
    page.on("pageerror", lambda error: trouble.append(str(error)))
    page.on("console", lambda message: message.type == "error" and trouble.append(message.text))

    def open_page(name, *, fake_clock=False):
        if fake_clock:  # Before the page loads: a fake clock cannot stop a real timer.
            page.clock.install()
        page.goto((site / name).as_uri())
        return page

    yield open_page
    page.close()
    assert trouble == []


def numbers(page, kind):
    return [int(text) for text in page.locator(f".tape .{kind}").all_text_contents() if text]


def test_every_page_loads_cleanly_and_fits_a_phone(visit, site):
    names = [path.relative_to(site) for path in site.rglob("*.html") if path.name != "404.html"]
    english = [path for path in (ROOT / "docs").rglob("*.md") if not path.name.endswith(".zh.md")]
    assert len(names) == 2 * len(english)
    for name in names:
        page = visit(name)
        assert not re.search("--8 ?<|Traceback", page.inner_text("article")), name
        page.set_viewport_size({"width": 375, "height": 700})
        assert page.evaluate("document.documentElement.scrollWidth") <= 375, name


@pytest.mark.parametrize("folder", ["", "zh/"])
@pytest.mark.parametrize("name", ["index", *(f"approaches/{name}" for name in algorithms.names())])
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


@pytest.mark.parametrize("name", algorithms.names())
def test_every_page_shows_the_real_source(visit, name):
    shown = visit(f"approaches/{name}.html").locator(".highlight code").all_text_contents()
    sources = LESSONS.glob(f"{name}.*")
    assert sorted(shown) == sorted(path.read_text(encoding="utf-8") for path in sources)


def test_the_controls(visit):
    page = visit("approaches/heaps.html", fake_clock=True)
    position = page.locator(".position")
    page.get_by_role("button", name="Next").click()
    page.keyboard.press("ArrowRight")
    expect(position).to_have_text("2 / 20")
    page.keyboard.press("Space")  # Next still has the focus.
    expect(page.locator(".play")).to_have_text("Pause")
    page.keyboard.press("Space")
    page.get_by_role("button", name="Back").click()
    expect(position).to_have_text("1 / 20")
    page.get_by_label("Step", exact=True).fill("7")
    page.keyboard.press("ArrowLeft")
    expect(position).to_have_text("6 / 20")
    page.locator(".player").press("Space")
    expect(page.locator(".play")).to_have_text("Pause")
    page.clock.run_for(60_000)
    expect(position).to_have_text("20 / 20")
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


def test_a_reader_types_their_own_scores(visit):
    page = visit("index.html")
    assert (page.locator(".bar.wins").count(), page.locator(".bar.ties").count()) == (5, 1)
    page.get_by_label("Try your own scores").fill("５，9 9, 1")
    page.get_by_label("Percent").fill("75%")
    page.keyboard.press("Enter")
    page.locator(".player").press("End")
    assert numbers(page, "cutoff") == [5, 9, 9, 5]
    page.get_by_label("Try your own scores").fill("1 <b>2")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text('Score 2, "<b>2", is not a whole number')
    assert numbers(page, "cutoff") == [5, 9, 9, 5]


def test_play_uses_what_is_typed_and_a_pasted_header_is_no_score(visit):
    page = visit("index.html")
    page.get_by_label("Try your own scores").fill("3 99\n2 8 4\n")
    page.get_by_role("button", name="Play").click()
    page.locator(".player").press("End")
    assert (numbers(page, "score"), numbers(page, "cutoff")) == ([2, 8, 4], [2, 8, 4])
    assert (
        page.locator(".bar").evaluate_all("bars => bars.map(bar => bar.style.height)")[1] == "88%"
    )


@pytest.mark.parametrize(
    ("start", "words", "found"),
    [
        ("approaches/bucket.html", "lowbit", "approaches/fenwick.html"),
        ("approaches/bucket.html", "直播获奖", "index.html"),
        ("zh/approaches/bucket.html", "直播获奖", "index.html"),
        ("zh/approaches/bucket.html", "浮点", "zh/mistakes.html"),
    ],
)
def test_search(visit, start, words, found):
    page = visit(start)
    page.locator(".md-search__input").click()
    expect(page.locator(".md-search-result__meta")).to_have_text(re.compile("Type to start|键入"))
    page.keyboard.insert_text(words)
    page.keyboard.press("End")
    page.locator(".md-search-result__link").first.click()
    expect(page).to_have_url(re.compile(found))


def test_the_language_switch_stays_on_the_page(visit, site):
    page = visit("approaches/heaps.html")
    for name, path in (
        ("简体中文", "zh/approaches/heaps.html"),
        ("English", "approaches/heaps.html"),
    ):
        page.locator(".md-select button").click()
        page.get_by_role("link", name=name).click()
        expect(page).to_have_url((site / path).as_uri())


def test_copy_takes_only_a_command(visit):
    page = visit("index.html")
    expect(page.locator(".output")).to_have_count(2)
    assert page.locator(".output button").count() == 0
    copied = page.locator(".highlight:has(button) code").all_text_contents()
    assert "python -m algorithms docs/examples/sample1.in\n" in copied


@pytest.mark.parametrize("folder", ["", "zh"])
def test_every_mistake_has_an_entry(site, folder):
    page = (site / folder / "mistakes.html").read_text(encoding="utf-8")
    assert set(MISTAKES) <= set(re.findall(r'<h3 id="([^"]+)"', page))

"""The players and their box for typed scores, in the built site."""

import random
import re
import shutil
from functools import partial

import pytest

from algorithms.contest import MAX_SCORE, SAMPLES
from docs.figures.recorders import RECORDERS
from tests.docs.conftest import serving
from tests.docs.test_site import HREFS
from tests.support import INPUTS, LESSONS, require
from verify.judge.advice.catalogue import MISTAKES
from verify.problem import oracle
from verify.problem.cases import parse_case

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


def test_a_reader_types_their_own_scores(visit):
    page = visit("index.html")
    assert (page.locator(".bar.wins").count(), page.locator(".bar.ties").count()) == (5, 1)
    page.get_by_label("Try your own scores").fill("５，9 9, 1")
    page.get_by_label("Percent").fill("75%")
    page.keyboard.press("Enter")
    page.locator(".player").press("End")
    assert numbers(page, "cutoff") == [5, 9, 9, 5]
    page.get_by_label("Try your own scores").fill("1 <b>2")
    page.keyboard.press("Control+Enter")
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


@pytest.mark.parametrize("folder", ["", "zh/"])
def test_each_mistakes_input_can_be_copied_and_used(visit, folder):
    page = visit(f"{folder}mistakes.html")
    models = [mistake.models for mistake in MISTAKES.values() if mistake.models]
    blocks = page.locator(".highlight:has(.filename):has(button) code")
    expect(blocks).to_have_count(len(models))
    texts = blocks.all_text_contents()
    page = visit(f"{folder}index.html")
    for text, forms in zip(texts, models, strict=True):
        case = parse_case(iter([text.encode()]), "copied", contest_limits=True)
        right = oracle.cutoffs(case.scores, case.percent)
        assert any(list(model(case)) != right for model in forms.values())
        use(page, text)
        if len(case) <= 24:
            assert numbers(page, "cutoff") == right
        else:
            expect(page.get_by_role("alert")).to_contain_text("24")


def use(page, text, percent=None):
    """Type it, and step to the end."""
    page.locator("[name=scores]").fill(text)
    if percent:
        page.locator("[name=percent]").fill(str(percent))
    page.locator(".player").press("End")
    expect(page.locator("progress")).to_be_hidden(timeout=90_000)


def test_the_box_reads_by_its_one_rule_and_leaves_the_text_alone(visit):
    page, sample = visit("index.html"), list(SAMPLES[0][1])
    for text, scores, percent, note in [
        (f"10 60\n{S}", sample, 60, 'The first line, "10 60", is n and w'),
        ("2,60\n7,9,", [7, 9], 60, "is n and w, so the Percent field is not used"),
        (f"10 60 {S}", [10, 60, *sample], 25, 'also be a whole input. If "10 60" is n and w'),
        ("5 10 15 20 25 30 35", [5, 10, 15, 20, 25, 30, 35], 25, "also be a whole input"),
        ("2\n90 80 70", [2, 90, 80, 70], 25, "also be a whole input"),
        (f"11 60\n{S}", [11, 60, *sample], 25, "if 11 scores followed it, but 10 do"),
        ("200 300\n400", [200, 300, 400], 25, ""),
        ("2 300 400 500", [2, 300, 400, 500], 25, ""),
        ("1 50", [1, 50], 25, ""),
        ("８５，90、7;\u200b0", [85, 90, 7, 0], 25, ""),
    ]:
        use(page, text, 25)
        assert numbers(page, "score") == scores, text
        assert numbers(page, "cutoff") == oracle.cutoffs(scores, percent), text
        read = f"Read as these scores: {', '.join(map(str, scores))}. The top {percent}% win."
        said = page.inner_text(".reading")
        assert said.startswith(read), text
        assert note in said if note else said == read, text
        assert (page.input_value("textarea"), page.input_value("[name=percent]")) == (text, "25")


def test_the_box_takes_the_sample_as_people_save_it(visit):
    page = visit("index.html")
    paths = [path for path in (INPUTS / "accept").iterdir() if path.name != "title-above.in"]
    assert paths
    for path in paths:
        use(page, "1", 25)
        use(page, path.read_text("utf-16" if "utf16" in path.name else "utf-8"))
        assert numbers(page, "cutoff") == list(SAMPLES[0][2]), path.name


def test_the_box_names_what_it_refuses(visit):
    page = visit("index.html")
    for text, percent, said in [
        ("成绩：85 90 77\n60 70", 60, 'Score 1, "成绩：85", is not a whole number'),
        (f"Sample 1\n10 60\n{S}", 60, '"Sample", is not'),
        ("①85", 60, '"①85", is not'),
        ("8²", 60, '"8²", is not'),
        ("1. 90\n2. 80", 60, '"1.", is not'),
        ("40%\n90 80 70", 60, '"40%", is not'),
        ("[85, 90]", 60, '"[85", is not'),
        ("90 85.5", 60, 'Score 2, "85.5", is not'),
        ("-1", 60, '"-1", is not'),
        ("2 60\n1 601", 60, 'Score 2, "601", is not a whole number from 0 to 600'),
        ("2 101\n1 2", 60, '"101", is not a whole number from 1 to 100. The first line'),
        ("7 " * 25, 60, "25 scores, but the picture takes from 1 to 24"),
        ("23 60 " + "7 " * 23, 60, "to 24. This could also be a whole input"),
        ("", 60, "0 scores"),
        ("7", "0.6", '"0.6", is not a whole number from 1 to 100'),
        ("7", "6⁰", '"6⁰", is not'),
    ]:
        use(page, text, percent)
        expect(page.get_by_role("alert")).to_contain_text(said)
        assert numbers(page, "score") == list(SAMPLES[0][1])
        assert page.input_value("textarea") == text


@pytest.mark.parametrize("path", ["index", "approaches/fenwick"])
def test_after_a_refusal_nothing_plays_and_the_message_is_in_view(visit, path):
    require("npm")
    page = visit(f"{path}.html", fake_clock=True)
    page.set_viewport_size({"width": 375, "height": 500})
    page.locator(".play").click()
    page.locator("textarea").fill("85 abc")
    page.keyboard.press("Control+Enter")
    position = page.inner_text(".position")
    for move in [
        lambda: None,
        page.locator(".play").click,
        page.locator(".next").click,
        partial(page.locator(".player").press, "End"),
        partial(page.get_by_label("Step", exact=True).fill, "7"),
    ]:
        move()
        page.clock.run_for(5000)
        expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
        assert (page.inner_text(".position"), page.inner_text(".play")) == (position, "Play")
        assert position.startswith(f"{page.input_value('.controls input')} /")
        page.evaluate("scrollTo(0, 0)")


def test_a_refusal_overtakes_an_input_that_is_still_loading(visit):
    require("npm")
    page = visit("approaches/heaps.html")
    page.evaluate("""async () => {
        const form = document.querySelector(".player form"), call = Python.prototype.call;
        let answered;
        Python.prototype.call = function (...all) { return (answered = call.apply(this, all)); };
        for (form.scores.value of ["1 2 3", "abc"]) form.requestSubmit();
        await answered;
    }""")
    expect(page.get_by_role("alert")).to_contain_text('"abc"')
    assert numbers(page, "score") == list(SAMPLES[0][1])


def test_enter_starts_a_new_line(visit):
    page = visit("index.html")
    page.locator("[name=scores]").fill("")
    page.keyboard.type("5\n1\n5")
    page.get_by_role("button", name="Use these").click()
    assert numbers(page, "score") == [5, 1, 5]


def test_every_control_takes_up_a_new_percent(visit):
    page, scores = visit("index.html"), [3, 50, 1, 2, 30]
    use(page, "3 50 1 2 30")
    moves = [
        page.get_by_role("button", name="Next").click,
        page.get_by_role("button", name="Back").click,
        partial(page.get_by_label("Step", exact=True).fill, "3"),
    ]
    for percent, move in zip((100, 1, 80), moves, strict=True):
        page.get_by_label("Percent").fill(str(percent))
        move()
        expect(page.locator(".reading")).to_contain_text(f"3, 50, 1, 2, 30. The top {percent}%")
    assert numbers(page, "cutoff") == oracle.cutoffs(scores, 80)[:3]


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

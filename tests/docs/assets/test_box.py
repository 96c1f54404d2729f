"""The box for typed scores, in the built site."""

import re
from functools import partial

import pytest

from algorithms.contest import SAMPLES
from tests.docs.support import SAMPLE_SCORES, numbers, use
from tests.support import INPUTS, require
from verify.judge.advice.catalogue import MISTAKES
from verify.problem import oracle
from verify.problem.cases import parse_case

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("site")]  # One worker, so one build.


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


def test_the_box_reads_by_its_one_rule_and_leaves_the_text_alone(visit):
    page, sample = visit("index.html"), list(SAMPLES[0][1])
    for text, scores, percent, note in [
        (f"10 60\n{SAMPLE_SCORES}", sample, 60, 'The first line, "10 60", is n and w'),
        ("2,60\n7,9,", [7, 9], 60, "is n and w, so the percent comes from that line"),
        (
            f"10 60 {SAMPLE_SCORES}",
            [10, 60, *sample],
            25,
            'also be a whole input. If "10 60" is n and w',
        ),
        ("5 10 15 20 25 30 35", [5, 10, 15, 20, 25, 30, 35], 25, "also be a whole input"),
        ("2\n90 80 70", [2, 90, 80, 70], 25, "also be a whole input"),
        (f"11 60\n{SAMPLE_SCORES}", [11, 60, *sample], 25, "if 11 scores followed it, but 10 do"),
        ("200 300\n400", [200, 300, 400], 25, ""),
        ("2 300 400 500", [2, 300, 400, 500], 25, ""),
        ("1 50", [1, 50], 25, ""),
        ("８５，90、7;\u200b0", [85, 90, 7, 0], 25, ""),
    ]:
        use(page, text, 25)
        assert numbers(page, "score") == scores, text
        assert numbers(page, "cutoff") == oracle.cutoffs(scores, percent), text
        read = f"Read as these scores: {', '.join(map(str, scores))}. The top {percent}% win."
        warning = page.inner_text(".player .warning")
        said = f"{page.inner_text('.reading')} {warning}".strip()
        assert bool(warning) == bool(note and percent == 25), text
        assert said.startswith(read), text
        assert note in said if note else said == read, text
        assert page.input_value("textarea") == text
        assert page.input_value("[name=percent]") == str(percent)


@pytest.mark.parametrize("path", ["index", "zh/approaches/heaps"])
def test_a_warning_stands_out_and_is_in_view(visit_with_python, path):
    page = visit_with_python(f"{path}.html")
    page.set_viewport_size({"width": 375, "height": 500})
    page.locator("textarea").fill("8 60 200 300 400 500 600 600 0 300")
    page.evaluate("scrollTo(0, 0)")
    page.locator(".next").click()
    page.locator(".position", has_text=re.compile("^1 /")).wait_for()
    warning = page.locator(".player .warning")
    expect(warning).to_contain_text("8 60")
    expect(warning).to_be_in_viewport(ratio=1)
    expect(warning).not_to_have_css("background-color", "rgba(0, 0, 0, 0)")
    use(page, "200 300")
    expect(warning).to_be_empty()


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
        (f"Sample 1\n10 60\n{SAMPLE_SCORES}", 60, '"Sample", is not'),
        ("①85", 60, '"①85", is not'),
        ("8²", 60, '"8²", is not'),
        ("1. 90\n2. 80", 60, '"1.", is not'),
        ("40%\n90 80 70", 60, '"40%", is not'),
        ("[85, 90]", 60, '"[85", is not'),
        ("90 85.5", 60, 'Score 2, "85.5", is not'),
        ("-1", 60, '"-1", is not'),
        ("2 60\n1 601", 60, 'Score 2, "601", is not a whole number from 0 to 600'),
        ("2 101\n1 2", 60, '"101", is not a whole number from 1 to 100. The first line'),
        ("7 " * 25, 60, "25 scores, but the player takes from 1 to 24"),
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
def test_after_a_refusal_nothing_plays_and_the_message_is_in_view(visit_with_fake_clock, path):
    require("npm")
    page = visit_with_fake_clock(f"{path}.html")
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

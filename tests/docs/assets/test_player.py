"""The players, on their recordings."""

import pytest

from algorithms.contest import SAMPLES
from docs._browser.recorders import RECORDERS
from tests.docs.support import numbers
from verify.problem import oracle

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("site")]  # One worker, so one build.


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


def test_the_controls(visit_with_fake_clock):
    page = visit_with_fake_clock("approaches/heaps.html")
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

"""The picture on the home page."""

import random

import pytest

from tests.docs.support import paste_sample_and_step, use
from verify.problem import oracle

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("site")]  # One worker, so one build.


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


@pytest.mark.parametrize("folder", ["", "zh/"])
def test_the_broadcast_takes_the_pasted_sample_and_then_the_keys_step(visit, folder):
    page = visit(f"{folder}index.html")
    use(page, "1", 25)
    paste_sample_and_step(page)

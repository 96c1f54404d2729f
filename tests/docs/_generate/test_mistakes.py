"""The Mistakes page."""

import re

import pytest

from tests.support import ROOT, require
from tests.verify.judge.support import quick_check
from verify.judge.advice.catalogue import MISTAKES

pytestmark = pytest.mark.xdist_group("site")  # One worker, so one build.


@pytest.mark.parametrize("folder", ["", "zh"])
def test_every_mistake_has_an_entry(site, folder):
    page = (site / folder / "mistakes.html").read_text(encoding="utf-8")
    assert set(MISTAKES) <= set(re.findall(r'<h3 id="([^"]+)"', page))


@pytest.mark.slow
@pytest.mark.parametrize("folder", ["", "zh/"])
def test_what_mistakes_offers_to_copy_is_an_input_or_a_right_program(visit, tmp_path, folder):
    require("javac")
    page = visit(f"{folder}mistakes.html")
    page.locator("#too-slow ~ p a").first.click()
    assert page.url.endswith("#right-program")
    programs = page.locator(".highlight:has(button):not(:has(.filename)) code").all_text_contents()
    for at, (text, suffix) in enumerate(zip(programs, ["cpp", "c", "py", "java"] * 2, strict=True)):
        (tmp_path / f"{'files' if at > 3 else 'stdio'}-{suffix}.{suffix}").write_text(text, "utf-8")
    for io in ("stdio", "files"):
        flags = ("--io", io, "--time-limit=5", "--input", ROOT / "docs/examples/sample1.in")
        assert quick_check(f"{io}-*", *flags, cwd=tmp_path).returncode == 0

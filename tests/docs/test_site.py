"""What holds for every page of the built site."""

import re
from functools import cache
from html import unescape
from urllib.parse import unquote, urlsplit

import pytest

from docs._browser.recorders import RECORDERS
from docs._generate.npm import PYODIDE
from tests.support import LESSONS, ROOT, WHOLE_PROGRAMS

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.xdist_group("site")  # One worker, so one build.


def test_every_link_and_anchor_leads_somewhere(site):
    @cache
    def anchors(path):
        return set(re.findall(r' id="([^"]+)"', path.read_text(encoding="utf-8")))

    followed, dead = 0, []
    for path in site.rglob("*.html"):
        for link in re.findall(r' (?:href|src)="([^"]+)"', path.read_text(encoding="utf-8")):
            parts = urlsplit(unescape(link))
            if parts.scheme:
                continue
            name, anchor = unquote(parts.path) or path.name, unquote(parts.fragment)
            target = (site / name[1:] if name[0] == "/" else path.parent / name).resolve()
            followed += 1
            if not target.is_file() or (anchor and anchor not in anchors(target)):
                dead.append((str(path.relative_to(site)), link))
    assert (dead, followed > 1000) == ([], True)


@pytest.mark.parametrize("chinese", sorted((ROOT / "docs").rglob("*.zh.md")), ids=lambda p: p.name)
def test_a_chinese_page_shows_the_same_code_and_figures(chinese):
    def blocks(path):
        return re.findall(r"(?s)```.*?```", path.read_text(encoding="utf-8"))

    assert blocks(chinese) == blocks(chinese.with_name(chinese.name.replace(".zh", "")))


@pytest.mark.parametrize("name", RECORDERS)
def test_a_lesson_ends_with_the_same_practice_problems_in_both_languages(name):
    def links(suffix):
        text = (ROOT / f"docs/approaches/{name}{suffix}").read_text(encoding="utf-8")
        return re.findall(r"https://[^)]+", text.rpartition("\n## ")[2])

    assert links(".md") == links(".zh.md") != []


def test_the_site_ships_the_licences_of_this_version_of_pyodide(site):
    page = (site / "licences.html").read_text(encoding="utf-8")
    shipped = {path.name for path in (site / "assets/licences").iterdir()}
    assert set(re.findall(r'href="assets/licences/([^"]+)"', page)) == shipped
    assert {"MPL-2.0.txt", "python.txt", "sortedcontainers.txt"} <= shipped
    assert f"Pyodide {PYODIDE.version}," in page


@pytest.mark.slow
def test_every_page_loads_cleanly_and_fits_a_phone(visit, site):
    names = [path.relative_to(site) for path in site.rglob("*.html") if path.name != "404.html"]
    english = [path for path in (ROOT / "docs").rglob("*.md") if not path.name.endswith(".zh.md")]
    assert len(names) == 2 * len(english)
    for name in names:
        page = visit(name.as_posix())
        assert not re.search("--8 ?<|Traceback", page.inner_text("article")), name
        assert page.locator(".tabbed-set:not(:has(input:checked))").count() == 0, name
        page.set_viewport_size({"width": 375, "height": 700})
        assert page.evaluate("document.documentElement.scrollWidth") <= 375, name


@pytest.mark.slow
@pytest.mark.parametrize("name", RECORDERS)
def test_every_full_lesson_shows_the_real_source(visit, name):
    page = visit(f"approaches/{name}.html")
    shown = page.locator(".highlight code:not(details.success code)").all_text_contents()
    sources = [LESSONS / f"{name}.py", *WHOLE_PROGRAMS.glob(f"{name}.*")]
    assert sorted(shown) == sorted(path.read_text(encoding="utf-8") for path in sources)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["choosing", "benchmarks"])
def test_chinese_tables_and_plots_give_both_names(visit, name):
    page = visit(f"zh/{name}.html")
    texts = page.locator("td:first-child, .plot text").all_text_contents()
    assert {text for text in texts if text.startswith("bucket")} == {"bucket 桶"}


@pytest.mark.slow
def test_the_language_switch_stays_on_the_page(visit, site):
    page = visit("approaches/heaps.html")
    for name, path in (
        ("简体中文", "zh/approaches/heaps.html"),
        ("English", "approaches/heaps.html"),
    ):
        page.locator(".md-select button").click()
        page.get_by_role("link", name=name).click()
        expect(page).to_have_url((site / path).as_uri())


@pytest.mark.slow
def test_copy_takes_only_a_command(visit):
    page = visit("index.html")
    expect(page.locator(".output")).to_have_count(2)
    assert page.locator(".output button").count() == 0
    copied = page.locator(".highlight:has(button) code").all_text_contents()
    assert "python -m algorithms docs/examples/sample1.in\n" in copied

"""The built site, opened from file:// in headless Chromium."""

import random
import re
from functools import cache
from html import unescape
from urllib.parse import unquote, urlsplit

import pytest

from docs.figures.recorders import RECORDERS
from tests.support import LESSONS, ROOT, require, verifier
from verify.judge.advice.catalogue import MISTAKES

expect = pytest.importorskip("playwright.sync_api").expect

pytestmark = [pytest.mark.browser, pytest.mark.xdist_group("site")]  # One worker, so one build.

HREFS = "links => links.map(link => link.href)"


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


@pytest.mark.parametrize("name", RECORDERS)
def test_every_full_lesson_shows_the_real_source(visit, name):
    page = visit(f"approaches/{name}.html")
    shown = page.locator(".highlight code:not(details.success code)").all_text_contents()
    sources = LESSONS.glob(f"{name}[._]*")
    assert sorted(shown) == sorted(path.read_text(encoding="utf-8") for path in sources)


@pytest.mark.parametrize(
    ("start", "words", "found"),
    [
        ("approaches/bucket.html", "lowbit", "approaches/fenwick.html"),
        ("approaches/bucket.html", "直播获奖", "index.html"),
        ("zh/approaches/bucket.html", "直播获奖", "zh/index.html"),
        ("zh/approaches/bucket.html", "浮点", "zh/mistakes.html"),
        ("zh/approaches/bucket.html", "Fenwick", "zh/approaches/fenwick.html"),
        ("zh/index.html", "向量化", "zh/approaches/vectorized.html"),
        ("zh/index.html", "一千万", "zh/benchmarks.html"),
        ("zh/index.html", "对顶堆怎么写", "zh/approaches/heaps.html"),
        ("zh/index.html", "第k名", "zh/approaches/bucket.html"),
        ("index.html", "bits/stdc++.h", "judge.html"),
        ("zh/index.html", "float-quota", "zh/mistakes.html"),
        ("zh/index.html", "import-linter", "zh/architecture.html"),
    ],
)
def test_search_needs_no_key_and_keeps_to_the_readers_language(visit, site, start, words, found):
    page = visit(start)
    page.locator(".md-search__input").click()
    expect(page.locator(".md-search-result__meta")).to_have_text(re.compile("Type to start|键入"))
    page.keyboard.insert_text(words)
    links = page.locator(".md-search-result__link")
    expect(links.first).to_be_visible()
    paths = [url.removeprefix(f"{site.as_uri()}/") for url in links.evaluate_all(HREFS)]
    assert any(path.startswith(found) for path in paths)
    assert {path.startswith("zh/") for path in paths} == {start.startswith("zh/")}


def test_search_finds_any_chinese_that_stands_on_a_page(visit, site):
    draw, page = random.Random(0), visit("zh/index.html")
    for source in sorted((ROOT / "docs").rglob("*.zh.md")):
        run = draw.choice(re.findall("[一-鿿]{4,}", source.read_text(encoding="utf-8")))
        start = draw.randrange(len(run) - 3)
        words = run[start : start + draw.randint(2, 4)]
        page.locator(".md-search__input").fill(words)
        name = source.relative_to(ROOT / "docs").as_posix().replace(".zh.md", ".html")
        result = page.locator(f'.md-search-result__item:has(a[href*="zh/{name}"])')
        expect(result.locator("mark", has_text=words).first).to_be_attached()


def test_search_shows_a_pages_text_as_text_and_says_when_it_finds_nothing(visit):
    page = visit("index.html")
    page.locator(".md-search__input").fill("<cstdio>")
    expect(page.locator(".md-search-result__item").first).to_contain_text("<cstdio>")
    page.locator(".md-search__input").fill("zebra (")
    expect(page.locator(".md-search-result__meta")).to_have_text("No matching documents")


@pytest.mark.parametrize("name", ["choosing", "benchmarks"])
def test_chinese_tables_and_plots_give_both_names(visit, name):
    page = visit(f"zh/{name}.html")
    texts = page.locator("td:first-child, .plot text").all_text_contents()
    assert {text for text in texts if text.startswith("bucket")} == {"bucket 桶"}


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


@pytest.mark.compiler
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
        assert verifier("check", f"{io}-*", *flags, cwd=tmp_path).returncode == 0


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

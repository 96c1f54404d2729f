import random
import re

import pytest

from tests.docs.support import HREFS
from tests.support import ROOT

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("site")]  # One worker, so one build.


def search(page, site, words):
    page.locator(".md-search__input").click()
    expect(page.locator(".md-search-result__meta")).to_have_text(re.compile("Type to start|键入"))
    page.keyboard.insert_text(words)
    links = page.locator(".md-search-result__link")
    expect(links.first).to_be_visible()
    return [url.removeprefix(f"{site.as_uri()}/") for url in links.evaluate_all(HREFS)]


@pytest.mark.parametrize(
    ("start", "words", "found"),
    [
        ("approaches/bucket.html", "lowbit", "approaches/fenwick.html"),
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
    paths = search(visit(start), site, words)
    assert any(path.startswith(found) for path in paths)
    assert {path.startswith("zh/") for path in paths} == {start.startswith("zh/")}


@pytest.mark.parametrize("folder", ["", "zh/"])
@pytest.mark.parametrize(
    ("words", "first"),
    [
        ("fenwick tree descent", "{}approaches/fenwick.html"),
        ("bucket sort", "{}approaches/bucket.html"),
        ("heaps c++", "{}approaches/heaps.html"),
        ("priority queue", "{}approaches/heaps.html"),
        ("7072", "{}index.html"),
        ("ＴＬＥ", "{}student.html"),
        ("桶排序", "zh/approaches/bucket.html"),
        ("直播获奖", "zh/index.html"),
    ],
)
def test_the_right_page_comes_first(visit, site, folder, words, first):
    paths = search(visit(f"{folder}install.html"), site, words)
    assert paths[0].startswith(first.format(folder))


def test_partial_matches_are_listed_after_the_full_ones(visit, site):
    page = visit("install.html")
    search(page, site, "heaps lazily")
    pages = page.locator(".md-search-result__item")
    expect(pages.nth(2)).to_be_attached()
    assert "Choosing an approach" in pages.first.text_content()
    assert re.search(r"(?s)^\s*Heaps.*Missing: lazily", pages.nth(1).text_content())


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

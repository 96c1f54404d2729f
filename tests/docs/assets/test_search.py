import random
import re

import pytest

from tests.docs.support import HREFS
from tests.support import ROOT

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("site")]  # One worker, so one build.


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

"""Helpers for the tests of the site."""

import re
import textwrap
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from algorithms.contest import SAMPLES
from docs._generate.starters import starters
from tests.support import case_text

HREFS = "links => links.map(link => link.href)"
SAMPLE_SCORES = " ".join(map(str, SAMPLES[0][1]))
LOADING_MS = 90_000  # Python may have to load first.

STARTERS = {name: group[name].code for group in starters().values() for name in group}
EXERCISES = [name for name in STARTERS if name.endswith("-exercise")]
BOARD, PROGRAM = case_text("sorts_each_time.py"), case_text("three-lines.py")


def with_insert(code):
    """Return the right class, with this code from line 9 on."""
    old = "        self.scores.append"
    return BOARD.replace(old, f"{textwrap.indent(code, ' ' * 8)}\n{old}")


@contextmanager
def serving(folder):
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def numbers(page, kind):
    return [int(text) for text in page.locator(f".tape .{kind}").all_text_contents() if text]


def use(page, text, percent=None):
    """Type it, and step to the end."""
    page.locator("[name=scores]").fill(text)
    if percent:
        page.locator("[name=percent]").fill(str(percent))
    page.locator(".player").press("End")
    page.locator("progress").wait_for(state="hidden", timeout=LOADING_MS)


def paste_sample_and_step(page):
    page.locator("textarea").fill(f"10 60\n{SAMPLE_SCORES}\n")
    page.locator(".player form button").click()
    page.locator(".position", has_text=re.compile("^1 /")).wait_for()
    page.keyboard.press("ArrowRight")
    page.locator(".position", has_text=re.compile("^2 /")).wait_for()
    page.keyboard.press("End")
    assert numbers(page, "cutoff") == list(SAMPLES[0][2])

"""Helpers for the tests of the site."""

import os
import re
import textwrap
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from algorithms.contest import SAMPLES
from docs._generate.starters import starters
from tests.support import case_text

EDITOR = "ace.edit(document.querySelector('.turn .editor'))"
HREFS = "links => links.map(link => link.href)"
SAMPLE_SCORES = " ".join(map(str, SAMPLES[0][1]))
LOADING_MS = 90_000  # Python may have to load first.

STARTERS = {name: group[name].code for group in starters().values() for name in group}
EXERCISES = [name for name in STARTERS if name.endswith("-exercise")]
BOARD, PROGRAM = case_text("sorts_each_time.py"), case_text("three-lines.py")


def _program(first="", read="sys.stdin.read()", write="print(answer)"):
    cutoffs = "sorted(scores[:p])[-max(1, p * w // 100)] for p in range(1, n + 1)"
    return (
        f"import atexit, fileinput, io, os, sys\n{first}\n"
        f"n, w, *scores = map(int, {read}.split())\n"
        f"answer = ' '.join(map(str, ({cutoffs})))\n{write}\n"
    )


# Right programs, which read, write and end in the ways that contestants do.
USUAL_STREAMS = {
    "rewraps": case_text("rewraps-streams.py"),
    "descriptors": _program("sys.stdin, sys.stdout = open(0), open(1, 'w')"),
    "buffer": _program(read="sys.stdin.buffer.read()", write="print(answer); raise SystemExit(0)"),
    "os": _program(read="os.read(0, 1 << 20)", write="os.write(1, answer.encode())"),
    "closes": _program(write="print(answer); sys.stdin.close(); sys.stdout.close()"),
    "fileinput": _program("lines = fileinput.input()", read="(next(lines) + next(lines))"),
    "originals": _program(read="sys.__stdin__.read()", write="sys.__stdout__.write(answer)"),
    "unflushed": _program(write="out = [open(1, 'w')]; out.append(out); out[0].write(answer)"),
    "two-streams": _program(
        write="print(answer[0], end=''); out = open(1, 'w', closefd=False); out.write(answer[1:])"
    ),
    "atexit": _program(
        "sys.stdout = kept = io.StringIO()\n"
        "atexit.register(lambda: sys.__stdout__.write(kept.getvalue()))"
    ),
    "main": _program(write="import __main__; print(__main__.answer)"),
}
if os.name == "posix":
    USUAL_STREAMS["devices"] = _program(
        read="open('/dev/stdin').read()", write="print(answer, file=open('/dev/stdout', 'w'))"
    )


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


def code(page):
    page.wait_for_selector(".ace_editor")
    return page.evaluate(f"{EDITOR}.getValue()")


def write(page, source):
    page.wait_for_selector(".ace_editor")
    page.evaluate(f"source => {EDITOR}.setValue(source)", source)


def verdict(page, source=None):
    if source:
        write(page, source)
    page.wait_for_selector(".ace_editor")
    page.locator(".turn .verify").click()
    page.locator(".verdict h3").wait_for(timeout=LOADING_MS)
    return page.inner_text(".verdict")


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

"""One build of the site, and a browser to open it in."""

import re
import subprocess
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.support import ROOT, command


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    pytest.importorskip("mkdocs")
    folder = tmp_path_factory.mktemp("built") / "site"
    build = command("mkdocs", "build", "--strict", "-d", folder)
    log = subprocess.run(build, cwd=ROOT, stderr=subprocess.PIPE)
    assert log.returncode == 0, log.stderr.decode(errors="replace")
    (folder.parent / "build.log").write_bytes(log.stderr)
    return folder


@contextmanager
def serving(folder):
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


@pytest.fixture
def address(request, site):
    """The site is opened from disk, unless a test gives this fixture the parameter "served"."""
    if getattr(request, "param", None) == "served":
        with serving(site) as root:
            yield root
    else:
        yield site.as_uri()


@pytest.fixture
def visit(browser, address):
    """Open pages, and fail afterwards if any logged an error or asked for anything outside."""
    page, trouble = browser.new_page(), []

    def refuse(route):
        trouble.append(route.request.url)
        route.abort()

    page.route(re.compile(f"^(?!file:|data:|blob:|{re.escape(address)}/)"), refuse)
    page.on("pageerror", lambda error: trouble.append(str(error)))
    page.on("console", lambda message: message.type == "error" and trouble.append(message.text))

    def open_page(name, *, fake_clock=False):
        if fake_clock:  # Before the page loads: a fake clock cannot stop a real timer.
            page.clock.install()
        page.goto(f"{address}/{name}")
        return page

    yield open_page
    page.close()
    assert trouble == []

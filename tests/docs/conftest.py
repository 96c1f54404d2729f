"""One build of the site, and a browser to open it in."""

import re
import subprocess
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import pytest

from tests.docs.support import serving
from tests.support import ROOT, command, require

SHARED_PYTHON = Path(__file__).with_name("shared_python.js").read_text("utf-8")


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    pytest.importorskip("mkdocs")
    folder = tmp_path_factory.mktemp("built") / "site"
    build = command("mkdocs", "build", "--strict", "-d", folder)
    log = subprocess.run(build, cwd=ROOT, stderr=subprocess.PIPE)
    assert log.returncode == 0, log.stderr.decode(errors="replace")
    (folder.parent / "build.log").write_bytes(log.stderr)
    return folder


@pytest.fixture
def address(request, site):
    """The site is opened from disk, unless a test gives this fixture the parameter "served"."""
    if getattr(request, "param", None) == "served":
        with serving(site) as root:
            yield root
    else:
        yield site.as_uri()


@contextmanager
def visiting(page, address):
    """Open pages, and fail afterwards if any logged an error or asked for anything outside."""
    trouble = []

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

    with page:
        yield open_page
    assert trouble == []


@pytest.fixture
def visit(browser, address):
    with visiting(browser.new_page(), address) as open_page:
        yield open_page


@pytest.fixture(scope="module")
def lenders(browser, site):
    """Return a browser context, and a function that loads Python in it once for each language."""
    require("npm")
    with browser.new_context() as context:

        @cache
        def lender(folder):
            page = context.new_page()
            page.goto((site / folder / "index.html").as_uri())
            page.evaluate(f"() => {{ {SHARED_PYTHON}; return lendPython(); }}")
            return page

        yield context, lender


@pytest.fixture
def visit_with_python(lenders, site):
    """Like `visit`, for a test that needs Python in the page but does not test how it loads."""
    context, lender = lenders
    page = context.new_page()
    page.add_init_script(f"{{ {SHARED_PYTHON}; borrowPython(); }}")
    with visiting(page, site.as_uri()) as open_page:

        def open_with_python(name):
            lender("zh" if name.startswith("zh/") else "")
            return open_page(name)

        yield open_with_python
        page.evaluate("localStorage.clear()")  # The next test shares the context.

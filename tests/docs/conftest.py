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
def visiting(tab, address):
    """Open pages, and fail afterwards if any logged an error or asked for anything outside."""
    errors = []

    def refuse(route):
        errors.append(route.request.url)
        route.abort()

    listeners = {
        "pageerror": lambda error: errors.append(str(error)),
        "console": lambda message: message.type == "error" and errors.append(message.text),
    }
    tab.route(re.compile(f"^(?!file:|data:|blob:|{re.escape(address)}/)"), refuse)
    for event, listener in listeners.items():
        tab.on(event, listener)

    def open_page(name):
        tab.goto(f"{address}/{name}")
        return tab

    yield open_page
    # A new tab costs more than most tests do, so this one is left clean for the next.
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    tab.evaluate("localStorage.clear()")
    tab.goto("about:blank")
    tab.unroute_all()
    tab.set_viewport_size({"width": 1280, "height": 720})
    assert errors == []


@pytest.fixture(scope="module")
def tab(browser):
    return browser.new_page()


@pytest.fixture
def visit(tab, address):
    with visiting(tab, address) as open_page:
        yield open_page


@pytest.fixture
def visit_with_fake_clock(browser, address):
    with browser.new_page() as tab, visiting(tab, address) as open_page:
        tab.clock.install()  # Before a page loads: a fake clock cannot stop a real timer.
        yield open_page


@pytest.fixture(scope="module")
def borrower(browser, site):
    """Return a tab that borrows its Python, and a function that loads one for it to borrow."""
    require("npm")
    context = browser.new_context()
    (tab := context.new_page()).add_init_script(f"{{ {SHARED_PYTHON}; borrowPython(); }}")

    @cache
    def load_python(folder):
        lender = context.new_page()
        lender.goto((site / folder / "index.html").as_uri())
        lender.evaluate(f"() => {{ {SHARED_PYTHON}; return lendPython(); }}")

    return tab, load_python


@pytest.fixture
def visit_with_python(borrower, site):
    """Like `visit`, for a test that needs Python in the page but does not test how it loads."""
    tab, load_python = borrower
    with visiting(tab, site.as_uri()) as open_page:

        def open_with_python(name):
            load_python("zh" if name.startswith("zh/") else "")
            return open_page(name)

        yield open_with_python

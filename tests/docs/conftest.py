"""One build of the site, and a browser to open it in."""

import re
import subprocess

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


@pytest.fixture
def visit(browser, site):
    """Open pages, and fail afterwards if any logged an error or asked for anything outside."""
    page, trouble = browser.new_page(), []

    def refuse(route):
        trouble.append(route.request.url)
        route.abort()

    page.route(re.compile("^(?!file:|data:|blob:)"), refuse)
    page.on("pageerror", lambda error: trouble.append(str(error)))
    page.on("console", lambda message: message.type == "error" and trouble.append(message.text))

    def open_page(name, *, fake_clock=False):
        if fake_clock:  # Before the page loads: a fake clock cannot stop a real timer.
            page.clock.install()
        page.goto((site / name).as_uri())
        return page

    yield open_page
    page.close()
    assert trouble == []

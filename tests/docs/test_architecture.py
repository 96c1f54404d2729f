"""The pages that map the code."""

import re

import pytest

from tests.support import ROOT

PATHS = [
    path
    for folder in ("algorithms", "verify", "docs", "tests")
    for path in (ROOT / folder, *(ROOT / folder).rglob("*"))
    if "__pycache__" not in path.parts
]


def named_in(page, section):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return set(re.findall(r"`([\w/]+(?:/|\.py|\.js|\.po))`", re.search(section, text)[0]))


@pytest.mark.parametrize(
    ("page", "section"), [("architecture.md", r"(?s).*"), ("judge.md", r"(?s)## The code.*?\n## ")]
)
def test_every_file_and_folder_that_is_named_exists(page, section):
    names = named_in(page, section)
    assert len(names) > 10
    assert [name for name in names if not any(path.match(name) for path in PATHS)] == []


@pytest.mark.parametrize(
    ("page", "folder"),
    [
        ("architecture.md", "algorithms"),
        ("architecture.md", "verify"),
        ("architecture.md", "docs/_generate"),
        ("judge.md", "verify/judge"),
    ],
)
def test_every_module_at_the_top_of_a_package_is_named(page, folder):
    modules = {path.name for path in (ROOT / folder).glob("[a-z]*.py")}
    packages = {f"{path.parent.name}/" for path in (ROOT / folder).glob("*/__init__.py")}
    assert modules | packages <= named_in(page, r"(?s).*")

"""The README's commands, output, figures and links."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from algorithms import registry
from tests.support import ANSWER, ROOT, SAMPLE, posix_only
from verify.bench import results
from verify.bench.targets import targets

README = (ROOT / "README.md").read_text(encoding="utf-8")
# Each command that is followed by some of its output.
SHOWN = re.findall(r"(?m)^\$ (.*)\n((?:(?!\$ |```).*\n)+)", README)


def lines_of(text, *, is_timed):
    lines = [" ".join(line.split()) for line in text.splitlines() if line != "..."]
    return [re.sub(r"[\d.]+", "0", line) for line in lines] if is_timed else lines


def test_the_first_screen_has_the_sample_and_every_approach():
    first_screen = README.partition("\n## ")[0]
    assert len(first_screen.splitlines()) <= 30
    for text in (*(SAMPLE + ANSWER).decode().splitlines(), *registry.names()):
        assert text in first_screen


@posix_only
@pytest.mark.parametrize(("line", "shown"), [each for each in SHOWN if "mkdocs" not in each[0]])
def test_a_command_prints_what_is_shown(tmp_path, line, shown):
    if is_timed := " bench " in line:
        pytest.importorskip("pytest_benchmark")
    shutil.copytree(ROOT / "docs" / "examples", tmp_path / "docs" / "examples")
    line = line.replace("python -m", f"'{sys.executable}' -m")
    output = subprocess.run(line, shell=True, cwd=tmp_path, capture_output=True, text=True).stdout
    printed = iter(lines_of(output, is_timed=is_timed))
    assert all(wanted in printed for wanted in lines_of(shown, is_timed=is_timed)), output


@pytest.mark.browser
@pytest.mark.xdist_group("site")
def test_the_sites_build_prints_what_is_shown(site):
    [shown] = (shown for line, shown in SHOWN if "mkdocs" in line)
    log = (site.parent / "build.log").read_text(encoding="utf-8")
    assert set(lines_of(shown, is_timed=True)) <= set(lines_of(log, is_timed=True))


def test_benchmark_only_prints_tables_and_skips_nothing():
    pytest.importorskip("pytest_benchmark")
    quick = ["--benchmark-max-time=0", "--benchmark-min-rounds=1", "-k", "not insertion"]
    outside = {name: value for name, value in os.environ.items() if "PYTEST" not in name}
    words = [sys.executable, "-m", "pytest", "--benchmark-only", *quick]
    result = subprocess.run(words, cwd=ROOT, env=outside, capture_output=True, text=True)
    assert (result.returncode, "uniform scores" in result.stdout) == (0, True)
    assert "skipped" not in result.stdout.lower()


def test_ci_calls_the_readmes_test_command():
    [test_command] = re.findall(r"^python3 .*pytest .*$", README, re.MULTILINE)
    assert test_command in (ROOT / ".ci" / "run").read_text()


def test_the_readmes_headline_figures_are_the_committed_ones():
    committed = results.load(ROOT / "docs" / "benchmarks.json")
    quoted = re.findall(r"\*\*([\d.]+)\*\*", README)
    assert len(quoted) >= 3
    assert set(quoted) <= {target.cells[1].split()[0] for target in targets(committed)}


@pytest.mark.parametrize("approach", registry.APPROACHES, ids=lambda each: each.name)
def test_the_readmes_table_of_approaches_is_true(approach):
    name = approach.name
    row = (
        f"| [{name}](docs/approaches/{name}.md) | {approach.idea} | {approach.time}"
        f" | [Python](algorithms/approaches/{name}.py)"
    )
    assert row in README


def test_the_readmes_links_lead_to_files():
    links = re.findall(r"\]\(([^)#]+)", README)
    assert len(links) > 20
    assert [link for link in links if not (ROOT / link).exists()] == []

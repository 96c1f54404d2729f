"""The README's commands, output, figures and links."""

import re
import shutil
import subprocess
import sys

import pytest

from algorithms import registry
from tests.support import ANSWER, ROOT, SAMPLE, posix_only
from verify.bench import tables
from verify.bench.plan import Candidate, Workload

README = (ROOT / "README.md").read_text(encoding="utf-8")
# Each command that is followed by some of its output.
SHOWN = re.findall(r"(?m)^\$ (.*)\n((?:(?!\$ |```).*\n)+)", README)


def lines_of(text, *, is_timed):
    lines = [" ".join(line.split()) for line in text.splitlines() if line != "..."]
    return [re.sub(r"[\d.]+", "0", line) for line in lines] if is_timed else lines


def test_the_first_screen_has_the_sample():
    first_screen = README.partition("\n## ")[0]
    assert len(first_screen.splitlines()) <= 30
    for text in (SAMPLE + ANSWER).decode().splitlines():
        assert text in first_screen


@pytest.mark.slow
@posix_only
@pytest.mark.parametrize(("line", "shown"), [each for each in SHOWN if "mkdocs" not in each[0]])
def test_a_command_prints_what_is_shown(tmp_path, line, shown):
    is_timed = " bench " in line
    shutil.copytree(ROOT / "docs" / "examples", tmp_path / "docs" / "examples")
    line = line.replace("python -m", f"'{sys.executable}' -m")
    output = subprocess.run(line, shell=True, cwd=tmp_path, capture_output=True, text=True).stdout
    printed = iter(lines_of(output, is_timed=is_timed))
    assert all(wanted in printed for wanted in lines_of(shown, is_timed=is_timed)), output


@pytest.mark.xdist_group("site")
def test_the_sites_build_prints_what_is_shown(site):
    [shown] = (shown for line, shown in SHOWN if "mkdocs" in line)
    log = (site.parent / "build.log").read_text(encoding="utf-8")
    assert set(lines_of(shown, is_timed=True)) <= set(lines_of(log, is_timed=True))


def test_ci_calls_the_readmes_test_command_and_then_the_slow_tests():
    [test_command] = re.findall(r"^python3 .*pytest .*$", README, re.MULTILINE)
    script = (ROOT / ".ci" / "run").read_text()
    assert script.index(test_command) < script.index("pytest -m slow")


@pytest.mark.parametrize("page", ["benchmarks.md", "benchmarks.zh.md"])
def test_the_readmes_headline_figures_are_those_of_the_benchmarks_page(page):
    quoted = re.findall(r"\*\*([\d.]+)\*\*", README)
    in_table = re.findall(r"\| ([\d.]+) \|", (ROOT / "docs" / page).read_text(encoding="utf-8"))
    assert len(quoted) == 2
    assert set(quoted) <= set(in_table)


def measured_cells(name):
    results = pytest.importorskip("docs._generate.measured").RESULTS

    def figures(n):
        return results[Workload(n)].get(Candidate(name), tables.NOT_MEASURED)

    def time(n, scale, unit):
        if why := figures(n).why_unfinished:
            return why
        return f"{tables.rounded(figures(n).microseconds * scale)} {unit}"

    return time(10_000, 10, "ms"), tables.memory(figures(10_000)), time(100_000, 0.1, "s")


def test_each_row_of_the_readmes_table_of_approaches_is_true():
    rows = re.findall(r"(?m)^\| \[(\w+)\]\(docs/approaches/\1\.md\) (.*)", README)
    assert rows
    for name, cells in rows:
        approach = registry.find(name)
        source = f"[Python](algorithms/approaches/{name}.py)"
        figures = " | ".join(measured_cells(name))
        assert cells.startswith(f"| {approach.idea} | {approach.time} | {figures} | {source}")


def test_the_readmes_links_lead_to_files():
    links = re.findall(r"\]\(([^)#]+)", README)
    assert len(links) > 20
    assert [link for link in links if not (ROOT / link).exists()] == []

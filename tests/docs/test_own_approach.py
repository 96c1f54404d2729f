"""Follows "Add your own approach" in a copy of the project."""

import re
import shutil
import subprocess
import sys
import textwrap

import pytest

from tests.support import ROOT, command, run_pytest, verifier

pytest.importorskip("mkdocs")
pytest.importorskip("matplotlib")

pytestmark = pytest.mark.slow

GUIDE = (ROOT / "docs" / "own-approach.md").read_text(encoding="utf-8")
NAME = "newcomer"  # Not "shelves", which a reader who followed the guide has taken.
WANTED = r'(player|cost)\("heaps"|approaches/heaps\.py'  # The player, the figures and the class.
# The tests that read the registry whole.
READ_THE_REGISTRY = (
    "tests/algorithms/cli/test_main.py::test_list_and_version",
    "tests/algorithms/test_package.py",
    "tests/algorithms/test_registry.py",
    "tests/docs/_generate/test_measured.py",
    "tests/docs/test_readme.py::test_each_row_of_the_readmes_table_of_approaches_is_true",
    "tests/verify/bench/test_memory.py",
    "tests/verify/bench/test_steps.py",
    "tests/verify/fuzz/test_command.py::test_a_full_run_passes_and_leaves_nothing_behind",
    "tests/verify/fuzz/test_runner.py::"
    "test_an_approach_that_crashes_does_not_stop_those_that_share_its_worker",
)
TRANSLATIONS = "tests/docs/test_translation.py"
# The pages' commands are most of a build, and none of them is about the new approach.
NO_COMMANDS = '\nstart_all = run = lambda *arguments, **options: ""\n'


def renamed(text):
    return re.sub(r'(?<=["/ ])shelves(?=["./]| -a|$)', NAME, text)


def replace_in(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


def add_the_three_files(project):
    shutil.copy(ROOT / "docs/examples/shelves.py", project / f"algorithms/approaches/{NAME}.py")

    entry = re.search(r'(?s)title="algorithms/registry.py"\n(.*?)```', GUIDE)[1]
    start = "APPROACHES = (\n"
    replace_in(project / "algorithms/registry.py", start, start + renamed(entry))

    model = (ROOT / "docs/approaches/heaps.md").read_text(encoding="utf-8")
    blocks = re.findall(r"(?ms)^ *```python.*?```", model)
    wanted = [textwrap.dedent(block) for block in blocks if re.search(WANTED, block)]
    page = "\n\n".join(["# Shelves", *wanted]).replace("heaps", NAME)
    (project / f"docs/approaches/{NAME}.md").write_text(page, encoding="utf-8")
    line = "      - choosing.md\n"
    replace_in(project / "mkdocs.yml", line, f"      - approaches/{NAME}.md\n{line}")


@pytest.fixture
def project(tmp_path):
    unwanted = shutil.ignore_patterns(".*_cache", ".git", ".venv", "__pycache__", "site", "dist")
    shutil.copytree(ROOT, tmp_path / "project", ignore=unwanted)
    add_the_three_files(tmp_path / "project")
    return tmp_path / "project"


def test_the_tests_pass(project):
    run_pytest(project, *READ_THE_REGISTRY)
    output = run_pytest(project, "-v", "--benchmark-disable", "-k", f"{NAME} or is_translated")
    assert f"test_every_approach_gives_the_cutoffs_of_the_definition[{NAME}] PASSED" in output


def test_the_site_builds_and_says_what_is_missing(project):
    with (project / "docs/_generate/transcripts.py").open("a") as transcripts:
        transcripts.write(NO_COMMANDS)
    built = subprocess.run(command("mkdocs", "build", "--strict"), cwd=project, capture_output=True)
    assert built.returncode == 0, built.stderr.decode(errors="replace")

    def page(name):
        return (project / "site" / name).read_text(encoding="utf-8")

    lesson, how_to_measure = page(f"approaches/{NAME}.html"), f"--out docs/_generate/runs/{NAME}"
    assert "ShelfBoard" in lesson
    assert 'href="../own-approach.html#add-a-player"' in lesson
    assert 'id="add-a-player"' in page("own-approach.html")
    assert how_to_measure in lesson
    assert how_to_measure in page("benchmarks.html")
    assert "counts on shelves of ten" in page("zh/choosing.html")


def test_its_figures_and_its_player_can_be_added_alone(project):
    measure = renamed(re.search(r"python -m verify (bench -a shelves .*)", GUIDE)[1])
    assert verifier(*measure.split(), "--size", 1000, cwd=project).returncode == 0
    recorders = project / "docs/_browser/recorders"
    shutil.copy(ROOT / "docs/examples/shelves_player.py", recorders / f"{NAME}.py")
    entry = re.search(r'`("shelves": .*?)`', GUIDE)[1].replace('shelves"', f'{NAME}"')
    start = "RECORDERS = {"
    added = f"from docs._browser.recorders import {NAME} as shelves\n{start}{entry},"
    replace_in(recorders / "__init__.py", start, added)

    files = "tests/docs/_browser/test_recorders.py", TRANSLATIONS
    output = run_pytest(project, "-v", *files, "-k", f"{NAME} or is_translated")
    assert f"room_for_its_shapes[{NAME}] PASSED" in output
    show = "from docs._generate import measured; print(measured.by_size(), measured.unmeasured())"
    shown = subprocess.check_output([sys.executable, "-c", show], cwd=project, text=True)
    assert re.search(rf"(?m)^\| {NAME} \| [\d.]+ \| - ", shown)
    assert f"runs/{NAME}" not in shown

"""How often `check` finds the line and an edit: `pytest -s tests/benchmarks/repair.py`."""

import json
import subprocess

from tests.benchmarks.faulty import RIGHT, faulty_programs
from tests.support import command, verifier


def check(folder, sources, *options):
    folder.mkdir()
    for name, source in sources.items():
        (folder / name).write_text(source, encoding="utf-8")
    arguments = command("verify", "check", *sources, "--json", *options)
    done = subprocess.run(arguments, cwd=folder, capture_output=True)
    (folder / "report.json").write_bytes(done.stdout)
    return {program["path"]: program for program in json.loads(done.stdout)["programs"]}


def edited(source, edits):
    lines = source.split("\n")
    for edit in edits:
        assert lines[edit["line"] - 1] == edit["old"]
        lines[edit["line"] - 1] = edit["new"]
    return "\n".join(lines)


def test_lines_and_edits(tmp_path):
    programs = list(faulty_programs())
    reports = check(tmp_path / "faulty", {name: source for name, source, _ in programs})
    located = [name for name, _, lines in programs if set(lines) & set(reports[name]["lines"][:3])]
    fixed = {
        name: edited(source, reports[name]["edits"])
        for name, source, _ in programs
        if reports[name]["edits"]
    }
    print(f"\nOf {len(programs)}: a line at fault in {len(located)}, an edit in {len(fixed)}.")
    print("No line:", *(name for name in reports if name not in located))
    print("No edit:", *(name for name in reports if name not in fixed))

    # Each edit, applied as the JSON gives it, must also be right on tests with other scores.
    verifier("generate", "other", "--seed", 7, cwd=tmp_path)
    inputs = [f"--input={tmp_path}/other/live{number}.in" for number in range(1, 11)]
    for name, report in check(tmp_path / "fixed", fixed, *inputs).items():
        assert (report["verdict"], report["warnings"]) == ("AC", []), name
    assert len(located) >= 0.9 * len(programs)
    assert len(fixed) >= 0.75 * len(programs)


def test_a_right_program_gets_no_edit(tmp_path):
    for name, report in check(tmp_path / "right", RIGHT).items():
        assert report["verdict"] in ("AC", "TLE"), name
        assert report["mistakes"] in ([], ["too-slow"]), name
        assert report["edits"] == [], name

"""Tells by behaviour whether a program uses the standard streams or the contest's files."""

import re
from dataclasses import dataclass, field, replace

from algorithms.contest import INPUT_FILE, OUTPUT_FILE
from algorithms.text.errors import quoted
from verify.problem.cases import SAMPLE_CASES, Case
from verify.programs.runs import Run, Runner, Verdict

_PROBES = (*SAMPLE_CASES, Case((7,), 50))
_NAMES = {"stdio": "standard input and output", "files": f"{INPUT_FILE} and {OUTPUT_FILE}"}


@dataclass
class StreamUse:
    io: str
    notes: list[str] = field(default_factory=list)
    mistake: str | None = None  # One that explains every failure, so no other is looked for.


def observe(runner: Runner, demanded: str | None, source: str) -> StreamUse:
    """Offer the input both ways and see where the answer goes. `runner.io` must be "both"."""
    probes = []
    for case in _PROBES:
        probes.append(probe := runner.run(case))
        if probe.output or probe.verdict is Verdict.TLE:
            break
    wrote_file = OUTPUT_FILE in probe.execution.files
    used = "files" if wrote_file and probe.output != probe.execution.stdout else "stdio"
    if not probe.output and any(OUTPUT_FILE in each.execution.files for each in probes):
        used = "files"
    if probe.execution.stdout and probe.execution.stdout == probe.execution.files.get(OUTPUT_FILE):
        used = demanded or "stdio"
    io = demanded or used

    if misspelt := _misspelt_name(probe, source):
        return StreamUse(io, [misspelt], "wrong-file-name")
    if not (probe.output or wrote_file):
        return StreamUse(demanded or "both")
    if io != used:
        note = f"Uses {_NAMES[used]}, but --io {io} demands {_NAMES[io]}."
        return StreamUse(io, [note], "wrong-streams")
    if probe.verdict is Verdict.AC and _reads_the_other(replace(runner, io=io), probe.case):
        reads, writes = (
            ("standard input", OUTPUT_FILE) if io == "files" else (INPUT_FILE, "standard output")
        )
        return StreamUse(io, [f"Reads {reads} but writes {writes}."], "wrong-streams")
    return StreamUse(io, [f"Uses {_NAMES[io]}."])


def _reads_the_other(runner: Runner, case: Case) -> bool:
    """Tell whether it needs the input that `runner` withholds, and is not just erratic."""
    both = replace(runner, io="both")
    return all(
        runner.run(case).verdict is not Verdict.AC and both.run(case).verdict is Verdict.AC
        for _ in range(8)
    )


def _misspelt_name(probe: Run, source: str) -> str | None:
    if probe.verdict is Verdict.AC:
        return None
    others = [name for name in probe.execution.files if name != OUTPUT_FILE]
    if others and not probe.output:
        return f"Writes to {quoted(others[0])}, but the contest reads {OUTPUT_FILE}."
    # A file that fails to open leaves no trace, so only the source can show a misspelt input.
    code = re.sub(r"(?s)/\*.*?\*/|(//|#)[^\n]*", "", source)
    names = re.findall(r"""["']([^"'\n]{1,80}\.in(?:\.txt)?)["']""", code)
    uses_files = OUTPUT_FILE in probe.execution.files
    if uses_files and names and INPUT_FILE not in names:
        return f"Opens {quoted(names[0])}, but the contest provides {INPUT_FILE}."
    return None

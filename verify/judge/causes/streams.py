"""Tells by behaviour whether a program uses the standard streams or the contest's files."""

import re
from dataclasses import dataclass, replace

from algorithms.contest import INPUT_FILE, OUTPUT_FILE
from algorithms.text.errors import quoted
from verify.console.language import tr
from verify.judge.report import Remark
from verify.problem.cases import SAMPLE_CASES, Case
from verify.programs.runs import Run, Runner, Verdict
from verify.programs.source import Source

_PROBES = (*SAMPLE_CASES, Case((7,), 50))
_OPENING = (
    r"(?:open|stream\s*\w*|File\w*|Writer)\s*\(\s*"
    r"""["']([^"'\n]{1,80})["'](?:\s*,\s*["']([^"'\n]*))?"""  # The name, and perhaps the mode.
)


@dataclass(frozen=True)
class StreamUse:
    io: str
    mistake: str | None = None  # One that explains every failure, so no other is looked for.
    cause: Remark | None = None


def opened_files(source: Source, demanded: str | None) -> list[tuple[str, str, int]]:
    """Return the name, the mode and the line of each file that the source opens."""
    code = source.code
    if demanded != "files":  # ONLINE_JUDGE is defined, so that part is not built.
        guarded = r"(?s)#\s*if(ndef|def\s+(?!ONLINE_JUDGE)).*?#\s*e(ndif|lse)"
        code = re.sub(guarded, lambda found: "\n" * found[0].count("\n"), code)
    return [
        (m[1], m[2] or "", code.count("\n", 0, m.start()) + 1) for m in re.finditer(_OPENING, code)
    ]


def observe(runner: Runner, demanded: str | None, source: Source) -> StreamUse:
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

    opened = opened_files(source, demanded)
    if misspelt := _misspelt_name(probe, opened):
        return StreamUse(io, "wrong-file-name", replace(misspelt, try_first=("file name",)))
    if not (probe.output or wrote_file):
        return StreamUse(demanded or "both")
    if io != used:
        text = (
            tr("It uses standard input and output, but --io files demands live.in and live.out.")
            if io == "files"
            else tr(
                "It uses live.in and live.out, but --io stdio demands standard input and output."
            )
        )
    elif probe.verdict is Verdict.AC and _reads_the_other(replace(runner, io=io), probe.case):
        text = (
            tr("It reads standard input, but writes live.out.")
            if io == "files"
            else tr("It reads live.in, but writes standard output.")
        )
    else:
        return StreamUse(io)
    line = opened[0][2] if opened else None
    return StreamUse(io, "wrong-streams", Remark(text, line, try_first=("file name",)))


def _reads_the_other(runner: Runner, case: Case) -> bool:
    """Tell whether it needs the input that `runner` withholds, and is not just erratic."""
    both = replace(runner, io="both")
    return all(
        runner.run(case).verdict is not Verdict.AC and both.run(case).verdict is Verdict.AC
        for _ in range(8)
    )


def _misspelt_name(probe: Run, opened: list[tuple[str, str, int]]) -> Remark | None:
    if probe.verdict is Verdict.AC:
        return None
    others = [name for name in probe.execution.files if name != OUTPUT_FILE]
    if others and not probe.output:
        line = next((line for name, _, line in opened if name == others[0]), None)
        return Remark(
            tr("It writes to {name}, but the contest reads live.out.", name=quoted(others[0])), line
        )
    # A file that fails to open leaves no trace, so only the source can show it.
    names = [name for name, _, _ in opened]
    for name, mode, line in opened:
        if mode in (INPUT_FILE, OUTPUT_FILE):
            return Remark(tr("The file's name must come first here, and the mode second."), line)
        if name not in (OUTPUT_FILE, *others, "/dev/stdin") and INPUT_FILE not in names:
            return Remark(
                tr("It opens {name}, but the contest provides live.in.", name=quoted(name)), line
            )
    return None

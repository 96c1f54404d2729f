"""What costs no points here, but may in the contest or on another judge."""

import re

from algorithms.contest import INPUT_FILE, OUTPUT_FILE
from algorithms.text.errors import quoted
from verify.console.language import tr
from verify.judge.causes.streams import opened_files
from verify.judge.handins.students import Submission
from verify.judge.report import Remark
from verify.problem.cases import SAMPLE_CASES
from verify.process.jobs import MB, Limits
from verify.programs.runs import Run, Runner, Verdict
from verify.programs.source import Source

_NEAR = 0.8


def file_name(submission: Submission, source: Source | None, demanded: str | None) -> Remark | None:
    for name, _, line in opened_files(source, demanded) if source else ():
        # Windows finds these files all the same.
        if (right := name.lower().rstrip(" .")) in (INPUT_FILE, OUTPUT_FILE) and name != right:
            text = tr(
                "The contest runs on Linux, where {name} is not the same file as {right}.",
                name=quoted(name),
                right=right,
            )
            return Remark(text, line)
    if submission.is_misnamed:
        suffix = {"C++": "cpp", "C": "c", "Python": "py", "Java": "java"}[submission.language]
        right = f"live/live.{suffix}"
        text = tr(
            "The contest would not find {name}, and would give it 0. It must be {right}, in"
            " lower case.",
            name=submission.name,
            right=right,
        )
        return Remark(text)
    return None


def declared_memory(source: Source, arrays: dict[str, int], limits: Limits) -> Remark | None:
    if (total := sum(arrays.values())) <= limits.memory_bytes:
        return None
    symbol = max(arrays, key=arrays.__getitem__)
    # A compiler's symbol is the name with something added at either end.
    words = re.findall(r"[A-Za-z_]\w*", source.code)
    fitting = (word for word in words if re.search(rf"(^_?|\d){word}(E|B5.*|\.\d+)?$", symbol))
    name = max(fitting, key=len, default=symbol)
    text = tr(
        "The array {name} is too large: it takes {size}. The contest counts all declared memory,"
        " used"
        " or not. Here that is {total}, and the limit is {limit}.",
        name=name,
        size=_size(arrays[symbol]),
        total=_size(total),
        limit=_size(limits.memory_bytes),
    )
    line = source.line_of(rf"\b{re.escape(name)}\s*\[") or source.line_of(rf"\b{re.escape(name)}\b")
    return Remark(text, line, try_first=("array size",), name=name)


def _size(size: int) -> str:
    return f"{size / MB:.0f} MB" if size < 10_000 * MB else f"{size / MB / 1024:.0f} GB"


def crlf_input(runner: Runner) -> Remark | None:
    for case in SAMPLE_CASES:
        # Several rounds, so that a program that answers at random is not taken for this.
        if all(
            runner.run(case.with_crlf()).verdict is not Verdict.AC
            and runner.run(case).verdict is Verdict.AC
            for _ in range(4)
        ):
            return Remark(
                tr(
                    "It goes wrong when the input has Windows line ends (CRLF), as many test"
                    " files do."
                    " When you read a number, first skip every character that is not a digit."
                )
            )
    return None


def near_time_limit(runs: list[Run], limits: Limits) -> Remark | None:
    seconds = max((run.execution.seconds for run in runs if run.verdict is Verdict.AC), default=0)
    if seconds <= _NEAR * limits.seconds:
        return None
    text = tr(
        "One test passed in {seconds:.2f} s, close to the limit of {limit:g} s. It may fail on a"
        " slower computer.",
        seconds=seconds,
        limit=limits.seconds,
    )
    return Remark(text)


def search_cut_short() -> Remark:
    return Remark(
        tr(
            "Time ran out before the most important extra inputs were all tried, so a fault may"
            " have been missed."
        )
    )

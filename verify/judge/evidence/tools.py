"""What the compiler, the sanitizer and a traceback show, each as one sentence at a line."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace

from algorithms.contest import MAX_COUNT
from algorithms.text.decoding import decode
from algorithms.text.errors import quoted
from algorithms.text.language import tr
from verify.judge.advice import messages
from verify.judge.building.copies import copy_name
from verify.judge.conclusions.findings import Evidence, Finding, Role, note
from verify.judge.examining.examination import Examination
from verify.judge.examining.runs import Run, Verdict
from verify.judge.source import syntax
from verify.judge.source.drafts import Change, Splice, put_before, swap
from verify.judge.source.files import PAUSE, Source
from verify.judge.source.languages import PYTHON
from verify.judge.source.syntax import Code
from verify.problem.cases import SAMPLE_CASES

_STDLIB = Splice(0, 0, "#include <stdlib.h>\n")
_REACHED = 77  # An exit status that programs do not use.
_EXIT = f"exit({_REACHED});"


def compile_error(source: Source, code: Code, output: str) -> list[Finding]:
    if source.language is PYTHON:
        lines = re.findall(r"line (\d+)", output)[:1]
        errors = [(int(line), output.strip().rpartition("\n")[2]) for line in lines]
    else:
        errors = list(_diagnostics(source, output, "error"))
    for line, message in errors[:1]:
        if finding := messages.read(messages.ERRORS, message, Role.SOLE_CAUSE, code, line):
            sentence = _stray_character(code, line) or finding.sentence
            return [replace(finding, slug=finding.slug or "compile-error", sentence=sentence)]
    return []


def _stray_character(code: Code, line: int) -> str | None:
    """Each compiler describes one in its own way, so look at the line itself."""
    for match in code.stray_characters:
        if code.data.count(b"\n", 0, match.start()) + 1 != line:
            continue
        character = match[0].decode()[0]
        if character == "\\":
            return tr("This line holds a backslash outside quotes. A new line is written '\\n'.")
        if unicodedata.east_asian_width(character) in ("F", "W") or character in "“”‘’":
            return tr(
                "This line holds a Chinese punctuation mark. Switch to English input, and type it"
                " again."
            )
        return tr("The character {name} cannot stand outside quotes.", name=quoted(character))
    return None


def _diagnostics(source: Source, output: str, level: str) -> Iterator[tuple[int, str]]:
    """Yield the line and the text of each of a compiler's errors or warnings."""
    start = rf"(?m)^{re.escape(copy_name(source))}:(\d+):(?:\d+:)? (?:fatal )?{level}: "
    # Java gives the name that it could not find a few lines further down.
    for match in re.finditer(start + r"(.*(?:(?:\n.*){2}\n +symbol:.*)?)", output):
        yield int(match[1]), match[2]


def detect(examination: Examination) -> Iterator[Finding]:
    checks, is_wrong = examination.sanitized.checks, bool(examination.failures)
    undefined = list(_undefined(examination))
    for finding, count in undefined[:1]:
        sentence = tr(
            "{fault} That is undefined behaviour: it can work on one computer and fail on the next."
            " It happens with n = {n:,}.",
            fault=finding.sentence,
            n=count,
        )
        yield replace(finding, role=Role.WARNING, slug="undefined-behaviour", sentence=sentence)
    if is_wrong or examination.sanitized.unset:
        yield from _warnings(examination)
        yield from (finding for finding, _ in undefined)
    elif checks and not checks.sees_returns and not undefined:
        for finding in _warnings(examination, only="missing-return"):
            yield replace(finding, role=Role.WARNING, slug="undefined-behaviour")
    crashes = [run for run in examination.failures if run.verdict is Verdict.RE]
    if crashes and not examination.source.language.is_native:
        yield from _crash(examination, min(crashes, key=lambda run: len(run.case)))

    if examination.lacks_checks:
        sentence = tr(
            "It could not be run with extra checks, so undefined behaviour was not looked for."
        )
        yield note(sentence, Evidence.TOOL)
    elif checks and checks.missed:
        faults = tr(", ").join(map(tr, checks.missed))
        yield note(tr("This compiler cannot check {faults}.", faults=faults), Evidence.TOOL)


def _undefined(examination: Examination) -> Iterator[tuple[Finding, int]]:
    """Yield what the checked build has shown, each with the n at which it happens."""
    if run := examination.sanitized.reported:
        yield from ((finding, len(run.case)) for finding in _crash(examination, run))
    if size := examination.sanitized.short_size:
        sentence = tr(
            "An array of {size} cells is too small for n = 100,000. Give it 100005.",
            size=syntax.text(size).strip(),
        )
        lines = (syntax.line_of(size),)
        yield Finding(Role.CAUSE, "outside-array", sentence, lines, Evidence.TOOL), MAX_COUNT
    if run := examination.sanitized.unset:
        sentence = tr("The answer depends on a variable or an array that was never given a value.")
        yield Finding(Role.SYMPTOM, "unset-value", sentence, evidence=Evidence.TOOL), len(run.case)


def _crash(examination: Examination, run: Run) -> Iterator[Finding]:
    """Read a sanitizer's report, or a traceback."""
    source, code = examination.source, examination.code
    report = decode(run.execution.stderr)
    lines = re.findall(rf"""\b{re.escape(copy_name(source))}(?::|", line )(\d+)""", report)
    if source.language is PYTHON:  # It gives the innermost call, and the error, last.
        lines, report = lines[::-1], report.strip().rpartition("\n")[2]
    # GCC 9 prints a failed assertion with the answer. A report ends with a key to all faults.
    assertions = re.findall(r": Assertion .*", decode(run.output))
    report = "\n".join([*assertions, report.partition("Shadow bytes")[0]])
    line = int(lines[0]) if lines else 0
    if not (finding := messages.read(messages.FAULTS, report, Role.SYMPTOM, code, line)):
        return
    # An index past the end may be the fault of the array's size, so point to that too.
    if overrun := re.search(r"index (\d+) out of bounds for type '.*?\[(\d+)\]", report):
        index, size = overrun.groups()
        subscripts = code.on_line(line, *syntax.SUBSCRIPTS)
        arrays = {code.declared(syntax.text(node.children[0])) for node in subscripts}
        if len(arrays) > 1:
            arrays = {name for name in arrays if name and f"[{size}]" in syntax.text(name.parent)}
        if len(arrays) == 1 and (name := arrays.pop()):
            sentence = tr(
                "{fault} {name} is declared on line {line}. It has {size} cells, and the index"
                " here is {index}.",
                fault=finding.sentence,
                name=syntax.text(name),
                line=syntax.line_of(name),
                size=size,
                index=index,
            )
            finding = replace(finding, sentence=sentence, lines=(line, syntax.line_of(name)))
    yield finding


def _warnings(examination: Examination, only: str = "") -> Iterator[Finding]:
    """Yield the compiler's first known warning on each line that is seen to run."""
    first: dict[int, Finding] = {}
    for line, message in _diagnostics(examination.source, examination.program.warnings, "warning"):
        if finding := messages.read(messages.WARNINGS, message, Role.CAUSE, examination.code, line):
            first.setdefault(line, finding)
    findings = [each for each in first.values() if each.sentence and only in ("", each.slug)]
    changes = [_exit_at(examination.code, each.lines[0]) for each in findings]
    runs = filter(None, [examination.counterexample, examination.sanitized.unset])
    cases = [SAMPLE_CASES[0], *(run.case for run in runs)]
    runners = examination.variants(changes) if changes else []
    for finding, change, runner in zip(findings, changes, runners, strict=True):
        statuses = (runner.run(case).execution.status for case in cases if runner)
        if not (change and runner) or _REACHED in statuses:
            yield finding


def _exit_at(code: Code, line: int) -> Change:
    """Return a change that ends the program at this line, or else as its function starts."""
    on_line = [node for node in code.nodes if syntax.line_of(node) == line]
    for node in filter(syntax.is_statement, reversed(on_line)):
        is_in_block = node.parent and node.parent.type in syntax.BLOCKS
        return [_STDLIB, *(put_before(code, node, _EXIT) if is_in_block else swap(node, _EXIT))]
    for node in on_line[-1:]:
        for function in syntax.around(node, "function_definition"):
            start = function.children[-1].start_byte + 1
            return [_STDLIB, Splice(start, start, _EXIT)]
    return []


def as_shown(source: Source, output: str) -> str:
    """Give the copy its own name back, and leave out the folders of this computer."""
    text = re.sub(
        r"""(?:[A-Z]:[/\\][^"\n:]*|(?<![\w<])\.{0,2}/[^"\n:<> ]*)[/\\](?=[^/\\\s]+[":])""",
        "",
        output,
    )
    return re.sub(rf"\b{re.escape(copy_name(source))}\b", lambda _: source.name, text)


def first_errors(source: Source, output: str) -> str:
    for line in filter(PAUSE.search, source.text.split("\n")):  # The copy had its pause taken out.
        output = output.replace(PAUSE.sub(r"\1", line), line)
    output = re.sub(r"(?m)^(In file included| +) from .*\n", "", output)
    lines = as_shown(source, output).splitlines()
    start = next((at for at, line in enumerate(lines) if re.search(r"\berror: ", line)), 0)
    return "\n".join(line[:200].expandtabs() for line in lines[start : start + 12])

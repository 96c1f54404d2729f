"""Turns the output of the compiler, the sanitizer or a traceback into findings with lines."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from difflib import get_close_matches

from algorithms.cli.program import UsageError
from algorithms.contest import MAX_COUNT
from algorithms.text.decoding import decode
from algorithms.text.errors import quoted
from algorithms.text.language import tr
from verify.judge.advice import messages
from verify.judge.building.copies import copy_name
from verify.judge.building.tool_errors import ToolError
from verify.judge.conclusions.findings import Evidence, Finding, Role, note
from verify.judge.examining.examination import Examination
from verify.judge.examining.runs import Run, Verdict
from verify.judge.examining.workspace import Workspace
from verify.judge.source import syntax
from verify.judge.source.files import PAUSE, Source
from verify.judge.source.languages import CPP, PYTHON
from verify.judge.source.syntax import Code

_STARTS_A_MESSAGE = r"\b(error|warning): |: In function|undefined reference"


def compile_error(source: Source, code: Code, output: str) -> list[Finding]:
    if source.language is PYTHON:
        lines = re.findall(r"line (\d+)", output)[:1]
        errors = [(int(line), output.strip().rpartition("\n")[2]) for line in lines]
    else:
        errors = [*_diagnostics(source, output, "error"), *_elsewhere(source, code, output)]
    for line, message in errors[:1]:
        if stray := _stray_character(code, line):
            return [Finding(Role.SOLE_CAUSE, "compile-error", stray, (line,))]
        if finding := messages.read(messages.ERRORS, message, Role.SOLE_CAUSE, code, line):
            return [replace(finding, slug=finding.slug or "compile-error")]
    return []


def _elsewhere(source: Source, code: Code, output: str) -> Iterator[tuple[int, str]]:
    """Find the student's line for an error that the linker gives, or that lies in a header."""
    for name in re.findall(r"undefined reference to .(\w+)['@]", output):
        places = code.calls(name)
        if name in ("main", "WinMain"):
            functions = {syntax.name_of(each): each for each in code.all("function_definition")}
            name = "".join(get_close_matches("main", functions, 1))
            places = [functions[name]] if name else []
        yield from ((syntax.line_of(each), f"undefined reference to '{name}'") for each in places)
    if header := re.search(rf"from {re.escape(copy_name(source))}:(\d+)", output):
        yield int(header[1]), ""


def other_language(workspace: Workspace, source: Source, errors: list[Finding]) -> list[Finding]:
    """See whether the line that does not compile would do so in a file that is named .cpp."""
    if source.language is CPP or "#include" not in source.text or not errors:
        return []
    renamed = replace(source, language=CPP)
    try:
        workspace.builder.build(renamed)
    except ToolError as error:
        # Two compilers may place a missing `;` on different lines, but not a missing header.
        in_cpp = compile_error(renamed, renamed.code, error.output)
        is_opening = source.line(errors[0].lines[0]).lstrip().startswith(("#", "using"))
        if not (is_opening and in_cpp and in_cpp[0].lines > errors[0].lines):
            return []
    except UsageError:  # There is no C++ compiler here.
        return []
    sentence = tr("This is C++, so the file's name must end in .cpp.")
    return [Finding(Role.SOLE_CAUSE, "wrong-language", sentence, errors[0].lines)]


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
    checks, undefined = examination.sanitized.checks, list(_undefined(examination))
    if examination.failures:
        warned = compiler_warnings(examination)
        yield from warned
        # A warning names the variable with no value, which the checked build cannot.
        named = {each.slug for each in warned}
        yield from (each for each, _ in undefined if each.lines or each.slug not in named)
        for finding, _ in undefined[:1]:
            yield replace(finding, role=Role.WARNING, slug="undefined-behaviour", sentence="")
    elif undefined:
        finding, count = undefined[0]
        sentence = tr(
            "{fault} That is undefined behaviour: it can work on one computer and fail on the next."
            " It happens with n = {n:,}.",
            fault=finding.sentence,
            n=count,
        )
        yield replace(finding, role=Role.WARNING, slug="undefined-behaviour", sentence=sentence)
        yield from (replace(each, sentence="") for each, _ in undefined)  # For the search.
    elif checks and not checks.sees_returns:
        for finding in compiler_warnings(examination):
            if finding.slug == "missing-return":
                yield replace(finding, role=Role.WARNING, slug="undefined-behaviour")
    crashes = [run for run in examination.failures if run.verdict is Verdict.RE]
    if crashes and not examination.source.language.is_native:
        yield from _crash(examination, min(crashes, key=lambda run: len(run.case)), Role.SYMPTOM)

    if examination.lacks_checks:
        sentence = tr(
            "It could not be run with extra checks, so undefined behaviour was not looked for."
        )
        yield note(sentence)
    elif checks and checks.missed:
        faults = tr(", ").join(map(tr, checks.missed))
        yield note(tr("This compiler cannot check {faults}.", faults=faults))


def _undefined(examination: Examination) -> Iterator[tuple[Finding, int]]:
    """Yield what the checked build has shown, each with the n at which it happens."""
    if run := examination.sanitized.reported:
        yield from (
            (finding, len(run.case)) for finding in _crash(examination, run, Role.ALSO_SEEN)
        )
    if size := examination.sanitized.short_size:
        sentence = tr(
            "An array of {size} cells is too small for n = 100,000. Give it 100005.",
            size=syntax.text(size).strip(),
        )
        lines = (syntax.line_of(size),)
        yield Finding(Role.ALSO_SEEN, "outside-array", sentence, lines, Evidence.TOOL), MAX_COUNT
    if run := examination.sanitized.unset:
        sentence = tr("The answer depends on a variable that was never given a value.")
        yield (
            Finding(Role.ALSO_SEEN, "unset-value", sentence, evidence=Evidence.TOOL),
            len(run.case),
        )


def _crash(examination: Examination, run: Run, role: Role) -> Iterator[Finding]:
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
    if not (finding := messages.read(messages.FAULTS, report, role, code, line)):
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


def compiler_warnings(examination: Examination) -> list[Finding]:
    """Return the first known warning on each line."""
    first: dict[int, Finding] = {}
    code, output = examination.code, examination.program.warnings
    for line, message in _diagnostics(examination.source, output, "warning"):
        if finding := messages.read(messages.WARNINGS, message, Role.ALSO_SEEN, code, line):
            first.setdefault(line, finding)
    return [each for each in first.values() if each.sentence]


def as_shown(source: Source, output: str) -> str:
    """Give the copy its own name back, and leave out the folders of this computer."""
    text = re.sub(
        r"""(?:[A-Z]:[/\\][^"\n:]*|(?<![\w<])\.{0,2}/[^"\n:<> ]*)[/\\](?=[^/\\\s]+[":])""",
        "",
        output,
    )
    return re.sub(rf"\b{re.escape(copy_name(source))}\b", lambda _: source.name, text)


def first_error(source: Source, output: str) -> str:
    for line in filter(PAUSE.search, source.text.split("\n")):  # The copy had its pause taken out.
        output = output.replace(PAUSE.sub(r"\1", line), line)
    output = re.sub(r"(?m)^(In file included| +) from .*\n", "", output)
    lines = as_shown(source, output).splitlines()
    starts = [at for at, line in enumerate(lines) if re.search(_STARTS_A_MESSAGE, line)]
    first = next((at for at in starts if re.search("error: |undefined ref", lines[at])), 0)
    end = next((at for at in starts if at > first), None)  # Later ones often follow from it.
    return "\n".join(line[:200].expandtabs() for line in lines[first:end][:12])

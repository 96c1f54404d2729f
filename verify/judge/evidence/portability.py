"""Warns of things that cost no points here, but may in the contest or on another judge."""

from collections.abc import Iterator

from algorithms.contest import CONTEST_FILES, OUTPUT_FILE
from algorithms.text.errors import quoted
from algorithms.text.language import tr
from verify.judge.building.program import Program
from verify.judge.conclusions.findings import Finding, Role, note
from verify.judge.conclusions.report import Submission
from verify.judge.examining.examination import Examination, Graded
from verify.judge.examining.runs import Runner, Verdict
from verify.judge.source.files import PAUSE
from verify.judge.source.syntax import Code, field, line_of, names_in, text, unquoted
from verify.problem.cases import SAMPLE_CASES

_ROUNDS = 4  # So many that a program which answers at random is not taken for this.


def misnamed(who: Submission) -> Iterator[Finding]:
    if who.is_misnamed:
        sentence = tr(
            "The contest would not find {name}, and would give it 0. It must be {right}, in"
            " lower case.",
            name=who.name,
            right=f"live/live{who.language.suffixes[0]}",
        )
        yield Finding(Role.WARNING, "file-name", sentence)


def is_a_board(code: Code) -> bool:
    """Tell whether it imports this project and makes a subclass, as a file for `-a` does."""
    imports = code.all("import_statement", "import_from_statement")
    is_ours = any(names_in(each)[:1] == ["algorithms"] for each in imports)
    return is_ours and any(field(each, "superclasses") for each in code.all("class_definition"))


def newer_standard(program: Program) -> Iterator[Finding]:
    if program.newer_standard:
        sentence = tr(
            "It builds only with -std={standard}. The contest uses C++14, so it would not compile"
            " it, and would give it 0.",
            standard=program.newer_standard,
        )
        yield Finding(Role.WARNING, "newer-standard", sentence)


def finds_its_files_only_here(graded: Graded) -> bool:
    """Tell whether it relies on this system to find live.in by a name such as Live.in."""
    names = {unquoted(opening.name) for opening in graded.code.openings}
    is_misspelt = any(_as_windows_finds(name) in CONTEST_FILES - names for name in names)
    return bool(is_misspelt and graded.score and graded.workspace.pool.scratch.ignores_case)


def _as_windows_finds(name: str) -> str:
    return name.lower().rstrip(" .")


def detect(examination: Examination) -> Iterator[Finding]:
    yield from _line_ends(examination)
    yield from _files(examination)
    source, demanded = examination.source, examination.workspace.settings.io
    words = source.code.all("identifier", "preproc_arg") if source.language.is_native else []
    if any("ONLINE_JUDGE" in text(word) for word in words) and not demanded:
        yield note(
            tr(
                "It was built with ONLINE_JUDGE defined, as online judges do. To judge it as the"
                " contest would, add --io files."
            )
        )
    for pause in [call for call in examination.code.calls("system") if PAUSE.search(text(call))]:
        sentence = tr("Remove the pause on line {line} before you submit it. It was skipped here.")
        yield note(sentence.format(line=line_of(pause)))


def _files(examination: Examination) -> Iterator[Finding]:
    if (
        examination.io_used == "files"
        and examination.score
        and not examination.workspace.settings.io
    ):
        yield note(
            tr("It uses live.in and live.out, as the contest does. An online judge does not.")
        )
    for opening in examination.code.openings:
        name = unquoted(opening.name)
        right = _as_windows_finds(name)
        if right in CONTEST_FILES and name != right:
            sentence = tr(
                "The contest runs on Linux, where {name} is not the same file as {right}."
            )
            sentence = sentence.format(name=quoted(name), right=right)
            yield Finding(Role.WARNING, "file-name", sentence, (line_of(opening.name),), name=name)
        if name == OUTPUT_FILE and unquoted(opening.mode).startswith("a"):
            yield note(
                tr('Open live.out with "w", not "a". The contest does not empty it between tests.')
            )


def _line_ends(examination: Examination) -> Iterator[Finding]:
    if examination.probe.verdict is not Verdict.TLE and _fails_on_crlf(examination.runner):
        sentence = tr(
            "It goes wrong when the input has Windows line ends (CRLF), as many test files do."
            " When you read a number, first skip every character that is not a digit."
        )
        yield Finding(Role.WARNING, "crlf-input", sentence)
        if examination.counterexample and examination.counterexample.case.raw:
            yield Finding(Role.CAUSE, sentence=sentence)


def _fails_on_crlf(runner: Runner) -> bool:
    return any(
        all(
            runner.run(case.with_crlf()).verdict is not Verdict.AC
            and runner.run(case).verdict is Verdict.AC
            for _ in range(_ROUNDS)
        )
        for case in SAMPLE_CASES
    )

"""Detects a program that reads or writes the wrong file or stream."""

from collections.abc import Iterator
from dataclasses import replace

from algorithms.contest import CONTEST_FILES, INPUT_FILE, OUTPUT_FILE
from algorithms.text.errors import quoted
from algorithms.text.language import tr
from verify.judge.conclusions.findings import Finding, Role
from verify.judge.examining.examination import Examination
from verify.judge.examining.runs import Verdict
from verify.judge.source.changes import Change, swap
from verify.judge.source.syntax import Opening, line_of, text, unquoted

_ROUNDS = 8  # So many that a program which answers at random is not taken for a wrong one.


def detect(examination: Examination) -> Iterator[Finding]:
    if examination.probe.verdict is not Verdict.AC and (misspelt := _wrong_name(examination)):
        yield misspelt
    elif sentence := _wrong_streams(examination):
        openings = examination.code.openings
        lines = [line_of(each.name) for each in openings if unquoted(each.name) in CONTEST_FILES]
        yield Finding(Role.SOLE_CAUSE, "wrong-streams", sentence, tuple(lines[-1:]))


def _wrong_streams(examination: Examination) -> str | None:
    runner, probe, used = examination.runner, examination.probe, examination.io_used
    if (used, runner.io) == ("stdio", "files"):
        return tr("It uses standard input and output, but --io files demands live.in and live.out.")
    if (used, runner.io) == ("files", "stdio"):
        return tr("It uses live.in and live.out, but --io stdio demands standard input and output.")
    both = replace(runner, io="both")
    if probe.verdict is not Verdict.AC or not all(
        runner.run(probe.case).verdict is not Verdict.AC
        and both.run(probe.case).verdict is Verdict.AC
        for _ in range(_ROUNDS)
    ):
        return None
    if used == "files":
        return tr("It reads standard input, but writes live.out.")
    return tr("It reads live.in, but writes standard output.")


def _wrong_name(examination: Examination) -> Finding | None:
    probe, openings = examination.probe, examination.code.openings
    written = [name for name in probe.execution.files if name != OUTPUT_FILE]
    if written and not probe.output:
        name = written[0]
        lines = [line_of(each.name) for each in openings if unquoted(each.name) == name]
        sentence = tr("It writes to {name}, but the contest reads live.out.", name=quoted(name))
    elif opening := _fails_to_open(examination):
        name, lines = unquoted(opening.name), [line_of(opening.name)]
        if unquoted(opening.mode) in CONTEST_FILES:
            sentence = tr("The file's name must come first here, and the mode second.")
        elif opening.is_for_writing:
            sentence = tr("It writes to {name}, but the contest reads live.out.", name=quoted(name))
        else:
            sentence = tr("It opens {name}, but the contest provides live.in.", name=quoted(name))
    else:
        return None
    return Finding(Role.SOLE_CAUSE, "wrong-file-name", sentence, tuple(lines[:1]), name=name)


def _fails_to_open(examination: Examination) -> Opening | None:
    """A file that fails to open leaves no trace. So correct each name, and see if that matters."""
    suspects = [
        opening
        for opening in examination.code.openings
        if unquoted(opening.name) not in CONTEST_FILES
        and not (opening.is_for_writing and examination.probe.output)  # That is only a log.
    ]
    if not suspects:
        return None

    def corrected_except(kept: str) -> Change:
        others = (each for each in suspects if text(each.name) != kept)
        return [splice for opening in others for splice in with_contest_name(opening)]

    changes = [[], corrected_except(""), *(corrected_except(text(each.name)) for each in suspects)]
    as_it_is, all_corrected, *one_left = (
        runner and runner.run(examination.probe.case).result
        for runner in examination.variants(changes)
    )
    if as_it_is == all_corrected:
        return None
    pairs = zip(suspects, one_left, strict=True)
    return next((opening for opening, result in pairs if result != all_corrected), None)


def with_contest_name(opening: Opening) -> Change:
    if opening.mode and unquoted(opening.mode) in CONTEST_FILES:
        return swap(opening.name, text(opening.mode)) + swap(opening.mode, text(opening.name))
    return swap(opening.name, f'"{OUTPUT_FILE if opening.is_for_writing else INPUT_FILE}"')

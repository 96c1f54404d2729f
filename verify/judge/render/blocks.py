"""Lays out a program's diagnosis as blocks, which the terminal and the HTML both draw."""

from dataclasses import dataclass
from enum import StrEnum, auto

from algorithms.text.language import tr
from verify.judge.conclusions.findings import Edit, Finding, Role
from verify.judge.conclusions.report import Report
from verify.judge.render import wording


class Shape(StrEnum):
    HEADING = auto()
    GAP = auto()
    SENTENCE = auto()
    EDIT = auto()
    OWN_LINE = auto()  # A line of the student's.
    TESTED_CODE = auto()
    WARNING = auto()  # One row, with its label.
    QUOTE = auto()  # A tool's own words.
    WORKING = auto()  # Labelled rows that go through one run.
    COMMAND = auto()  # One row. It names a file on this computer, so no sheet has it.
    ADVICE = auto()  # Labelled rows.
    NOTES = auto()  # Rows whose label is a bullet.


@dataclass(frozen=True)
class Block:
    shape: Shape
    text: str = ""
    rows: tuple[tuple[str, str], ...] = ()
    edit: Edit | None = None
    slug: str = ""  # Of the mistake that a sentence names.


def blocks_of(report: Report, *, with_doubts: bool = False) -> list[Block]:
    told = wording.diagnosis(report)
    blocks = _findings(report, [each for each in told if each.role <= Role.OUTCOME])
    if report.compile_error is not None:
        blocks.append(Block(Shape.HEADING, tr("What the compiler says")))
        blocks.append(Block(Shape.QUOTE, report.compile_error))
    for title, rows in wording.shown_runs(report):
        blocks += [Block(Shape.HEADING, title), Block(Shape.WORKING, rows=tuple(rows))]
    if report.replay_command:
        blocks.append(
            Block(Shape.COMMAND, rows=((tr("try it again with"), report.replay_command),))
        )
    rest = _findings(report, [each for each in told if each.role > Role.OUTCOME])
    for slug, text in wording.warnings(report):
        rest.append(Block(Shape.WARNING, rows=((tr("Warning ({slug}):", slug=slug), text),)))
    blocks += [Block(Shape.GAP), *rest] if blocks and rest else rest
    if notes := [*wording.notes(report), *(report.doubts if with_doubts else ())]:
        bullets = tuple(("-", note) for note in notes)
        blocks += [Block(Shape.HEADING, tr("Notes")), Block(Shape.NOTES, rows=bullets)]
    return blocks


def _findings(report: Report, findings: list[Finding]) -> list[Block]:
    blocks = []
    for finding in findings:
        slug = finding.slug if finding.role is not Role.ALSO_SEEN else ""
        blocks.append(Block(Shape.SENTENCE, wording.sentence(finding), slug=slug))
        for edit in finding.edits:
            # This is for a view that does not number an edit's lines.
            is_first = edit is finding.edits[0] and edit.line == finding.lines[0]
            where = "" if is_first else tr("on line {line}:", line=edit.line)
            blocks.append(Block(Shape.EDIT, where, edit=edit))
        if line := wording.line_shown(report, finding):
            blocks.append(Block(Shape.OWN_LINE, line))
        if rows := wording.advice(report, finding):
            blocks.append(Block(Shape.ADVICE, rows=tuple(rows)))
        if finding.code:
            blocks.append(Block(Shape.TESTED_CODE, finding.code))
    return blocks

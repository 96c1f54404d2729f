"""One program's diagnosis as a list of blocks. The terminal and the pages only draw them."""

from dataclasses import dataclass
from enum import StrEnum, auto

from algorithms.text.language import tr
from verify.judge.conclusions.findings import Edit, Finding
from verify.judge.conclusions.report import Report
from verify.judge.render import story


class Shape(StrEnum):
    HEADING = auto()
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


def blocks_of(report: Report, *, with_doubts: bool = False) -> list[Block]:
    blocks = [block for each in story.diagnosis(report) for block in _finding(report, each)]
    for slug, text in story.warnings(report):
        blocks.append(Block(Shape.WARNING, rows=((tr("Warning ({slug}):", slug=slug), text),)))
    if report.compile_error is not None:
        blocks.append(Block(Shape.HEADING, tr("What the compiler says")))
        blocks.append(Block(Shape.QUOTE, report.compile_error))
    for title, rows in story.shown_runs(report):
        blocks += _section(title, Shape.WORKING, rows)
    if report.replay_command:
        blocks.append(
            Block(Shape.COMMAND, rows=((tr("try it again with"), report.replay_command),))
        )
    for mistake, rows in story.advice(report):
        title = tr("Mistake: {title} ({slug})", title=tr(mistake.title), slug=mistake.slug)
        blocks += _section(title, Shape.ADVICE, rows)
    if notes := [*story.notes(report), *(report.doubts if with_doubts else ())]:
        blocks += _section(tr("Notes"), Shape.NOTES, [("-", note) for note in notes])
    return blocks


def _finding(report: Report, finding: Finding) -> list[Block]:
    blocks = [Block(Shape.SENTENCE, story.sentence(finding))]
    for edit in finding.edits:
        # This is for a view that does not number an edit's lines.
        where = "" if edit.line == finding.lines[0] else tr("and on line {line}:", line=edit.line)
        blocks.append(Block(Shape.EDIT, where, edit=edit))
    if line := story.line_shown(report, finding):
        blocks.append(Block(Shape.OWN_LINE, line))
    if finding.code:
        blocks.append(Block(Shape.TESTED_CODE, finding.code))
    return blocks


def _section(title: str, shape: Shape, rows: story.Rows) -> list[Block]:
    return [Block(Shape.HEADING, title), Block(shape, rows=tuple(rows))]

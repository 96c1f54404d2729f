"""The terminal report: in full for one program, and one row per student for a class."""

from dataclasses import replace

from rich.console import Console
from rich.segment import Segment, Segments
from rich.style import Style
from rich.text import Text

from algorithms.text.errors import printable
from algorithms.text.language import tr
from verify.judge.conclusions.findings import Edit
from verify.judge.conclusions.report import ClassResults, Missing, Report
from verify.judge.examining.runs import Verdict
from verify.judge.render import wording
from verify.judge.render.blocks import Block, Shape, blocks_of
from verify.judge.render.data import NO_PROGRAM
from verify.terminal import labelled, plain, print_command, readable_name, table

_STYLES = {Verdict.AC: "green", Verdict.TLE: "yellow", None: "dim"}


def _style(verdict: Verdict | None) -> str:
    return _STYLES.get(verdict, "red")


def _name(name: str) -> Text:
    return Text(printable(readable_name(name)))


def _verdict_letters(report: Report) -> Text:
    verdicts = [run.verdict for run in report.runs if not report.is_refused]
    return Text.assemble(*(("." if v is Verdict.AC else v[0], _style(v)) for v in verdicts))


def _key() -> str:
    return tr(". passed, W wrong, T time, M memory, R crash, O too much output")


def show_score(out: Console, report: Report) -> None:
    """Show what is known once the tests are done."""
    headline = plain(wording.headline(report), f"bold {_style(report.verdict)}")
    out.print(Text.assemble(_name(report.submission.path), ": ", headline), soft_wrap=True)
    if report.tests:
        out.print(
            Text.assemble(
                (tr("Tests"), "bold"), "  ", _verdict_letters(report), "  ", wording.usage(report)
            )
        )
        if report.score != 100:
            out.print(f"  {_key()}", style="dim")


def show_diagnosis(out: Console, report: Report, *, has_sheet: bool) -> None:
    """Go on from `show_score`."""
    graded = replace(report, is_diagnosed=False, counterexample=None)
    if wording.headline(report) != wording.headline(graded):
        out.print(wording.headline(report), style=f"bold {_style(report.verdict)}")
    if wording.diagnosis(report) or wording.warnings(report):
        out.print()
    for block in blocks_of(report, with_doubts=True):
        if not (block.shape is Shape.TESTED_CODE and has_sheet):
            _show_block(out, block)


def _show_block(out: Console, block: Block) -> None:
    match block.shape:
        case Shape.HEADING:
            out.print(f"\n{block.text}", style="bold")
        case Shape.GAP:
            out.print()
        case Shape.SENTENCE:
            out.print(Text.assemble(plain(block.text), (block.slug and f" ({block.slug})", "dim")))
        case Shape.EDIT if block.edit:
            _show_edit(out, block.edit, block.text)
        case Shape.OWN_LINE:
            out.print(plain(f"    {block.text}", "cyan"), soft_wrap=True)
        case Shape.TESTED_CODE:
            out.print(tr("For a page with tested code for this, add --sheets DIR."), style="dim")
        case Shape.WARNING:
            [(label, text)] = block.rows
            out.print(Text.assemble((label, "yellow"), " ", plain(text)))
        case Shape.QUOTE:
            out.print(plain(block.text), soft_wrap=True)
        case Shape.COMMAND:
            print_command(out, *block.rows[0])
        case Shape.WORKING | Shape.ADVICE | Shape.NOTES:
            out.print(labelled(list(block.rows)))


def _show_edit(out: Console, edit: Edit, where: str) -> None:
    if where:
        out.print(f"  {where}", style="dim")
    added = [("+", line, "green") for line in edit.new.split("\n") if line]
    for sign, line, colour in [("-", edit.old, "red"), *added]:
        # Rich turns the tabs of a `Text` into spaces, and in Python those are not the same.
        shown = Segment(f"  {sign} {wording.as_typed(line)}", Style(color=colour))
        out.print(Segments([shown], new_lines=True), crop=False)


def show_class(out: Console, results: ClassResults) -> None:
    columns = (
        tr("student"),
        tr("points"),
        tr("verdict"),
        tr("tests"),
        tr("mistakes"),
        tr("warnings"),
    )
    grid = table(*columns, left=(columns[0], *columns[2:]))
    remarks = [f"{row.student}: {each}" for row in results.rows for each in wording.remarks(row)]
    for row in results.rows:
        if isinstance(row, Missing):
            grid.add_row(_name(row.student), "0", Text(NO_PROGRAM, "red"))
            continue
        grid.add_row(
            _name(row.student),
            "-" if row.score is None else str(row.score),
            Text(row.verdict or tr("not judged"), _style(row.verdict)),
            _verdict_letters(row),
            "\n".join(row.mistakes),
            Text("\n".join(row.warnings), "yellow"),
        )
    out.print(grid)
    out.print(_key(), style="dim")
    if remarks:
        out.print("", *map(_name, remarks), sep="\n")
    show_passed_over(out, results)
    if topics := wording.to_go_over(results.reports):
        heads = (tr("programs"), tr("What to go over in class"), tr("students"))
        tally = table(*heads, left=heads[1:])
        for slug, title, students in topics:
            topic = Text.assemble(title, (slug and f" ({slug})", "dim"))
            tally.add_row(str(len(students)), topic, _name(", ".join(students)))
        out.print("", tally)


def show_passed_over(out: Console, results: ClassResults) -> None:
    if results.passed_over:
        out.print(f"\n{tr('Files that do not count')}", style="bold")
    for each in results.passed_over:
        out.print(_name(f"  {each.path}: {each.reason}"), soft_wrap=True)

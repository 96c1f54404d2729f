"""The report on the terminal: in full for one program, and a row each for a class."""

from rich.console import Console
from rich.table import Table
from rich.text import Text

from algorithms.text.errors import printable
from verify.console import failures
from verify.console.terminal import labelled, plain, print_command, readable_name, table
from verify.judge.render import story
from verify.judge.report import Report
from verify.programs.runs import Verdict

_STYLES = {Verdict.AC: "green", Verdict.TLE: "yellow"}


def _style(verdict: Verdict) -> str:
    return _STYLES.get(verdict, "red")


def _name(name: str) -> Text:
    return Text(printable(readable_name(name)))


def show_one(out: Console, report: Report) -> None:
    if report.tests:
        out.print(_tests(report), "")
    headline = Text(story.headline(report), f"bold {_style(report.verdict)}")
    out.print(Text.assemble(_name(report.submission.path), ": ", headline))
    if report.compile_error is not None:
        out.print("\nThe compiler's first lines:", style="bold")
        out.print(plain(report.compile_error), soft_wrap=True)
    if report.counterexample:
        out.print(f"\n{story.failure_title(report)}", style="bold")
        out.print(labelled(story.failure_rows(report.counterexample)))
    if report.replay_command:
        print_command(out, "try it again with", report.replay_command)
    for mistake in story.mistakes_of(report):
        out.print(f"\nMistake: {mistake.title} ({mistake.slug})", style="bold")
        more = f"mistakes.html#{mistake.slug} on the site"
        out.print(labelled([("why", mistake.why), ("hint", mistake.hint), ("more", more)]))
    if report.notes:
        out.print("\nNotes", style="bold")
        out.print(labelled([("-", note) for note in report.notes]))


def _tests(report: Report) -> Table:
    grid = table("test", "n", "scores", "verdict", "CPU time", "memory", left=("scores", "verdict"))
    for test in report.tests:
        grid.add_row(
            str(test.number),
            f"{test.size:,}",
            test.family,
            Text(f"{test.verdict:3} {story.MEANINGS[test.verdict]}", _style(test.verdict)),
            f"{test.seconds:.3f} s",
            "-" if test.memory_mb is None else f"{test.memory_mb:.1f} MB",
        )
    return grid


def show_class(out: Console, reports: list[Report]) -> None:
    columns = ("student", "score", "verdict", "tests", "mistakes")
    grid = table(*columns, left=("student", "verdict", "tests", "mistakes"))
    for report in reports:
        marks = [
            ("." if test.verdict is Verdict.AC else test.verdict[0], _style(test.verdict))
            for test in report.tests
        ]
        grid.add_row(
            _name(report.submission.student),
            "-" if report.score is None else str(report.score),
            Text(report.verdict, _style(report.verdict)),
            Text.assemble(*marks),
            ", ".join(report.mistakes),
        )
    out.print(grid)
    out.print("tests: . passed, W wrong, T time, M memory, R crash, O output limit", style="dim")
    if counts := story.mistake_counts(reports):
        tally = table("programs", "mistake", "meaning", left=("mistake", "meaning"))
        for mistake, count in counts:
            tally.add_row(str(count), mistake.slug, mistake.title)
        out.print("", tally)
    if failed := [report for report in reports if report.verdict is not Verdict.AC]:
        out.print()
        path = failures.as_argument(failed[0].submission.path)
        print_command(out, "for one full report, run", failures.command("check", path))

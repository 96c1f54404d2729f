"""The consoles and the progress bar. Users' text is never read as markup."""

import os
import re

from rich import box
from rich.console import Console, JustifyMethod
from rich.progress import (
    BarColumn,
    MofNCompleteColumn,
    Progress,
    TextColumn,
    TimeElapsedColumn,
)
from rich.table import Table
from rich.text import Text

from algorithms.text.decoding import decode_name
from algorithms.text.errors import printable

_PIPE_WIDTH = 110


def console(*, stderr: bool = False) -> Console:
    """Return a console on standard output, or on standard error."""
    made = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    if not made.is_terminal and "COLUMNS" not in os.environ:
        made.width = _PIPE_WIDTH
    if reconfigure := getattr(made.file, "reconfigure", None):
        reconfigure(errors="backslashreplace")
    return made


def progress_bar(*, hidden: bool = False) -> Progress:
    """Return a bar that shows only on a terminal, and is erased when it ends."""
    on_stderr = console(stderr=True)
    return Progress(
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        MofNCompleteColumn(),
        TimeElapsedColumn(),
        console=on_stderr,
        transient=True,
        disable=hidden or not on_stderr.is_terminal,
        redirect_stdout=False,
    )


def readable_name(text: str) -> str:
    """Decode the parts of a path that are not valid text here, as GBK names are not on Linux."""
    damaged = r"[^/\s]*[\udc80-\udcff][^/\s]*"
    if not re.search(r"[\udc80-\udcff]", text):
        return text
    return re.sub(damaged, lambda part: decode_name(os.fsencode(part[0])), text)


def first_few(names: list[str], limit: int) -> str:
    """Return a list of names for a sentence.

    >>> first_few(["a", "b", "c"], 2), first_few(["a", "b"], 2)
    ('a, b, ...', 'a, b')
    """
    return ", ".join([*names[:limit], "..."] if len(names) > limit else names)


def plain(text: str, style: str = "") -> Text:
    """Return the text with control characters escaped, except for line ends."""
    return Text("\n".join(map(printable, text.split("\n"))), style)


def table(*headers: str, left: tuple[str, ...]) -> Table:
    """Return an empty table. Columns not named in `left` hold numbers."""
    made = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for header in headers:
        justify: JustifyMethod = "left" if header in left else "right"
        made.add_column(
            plain(header), justify=justify, min_width=min(len(header), 20), overflow="fold"
        )
    return made


def labelled(rows: list[tuple[str, str]]) -> Table:
    """Return an indented block of labels and values."""
    grid = Table.grid(padding=(0, 0, 0, 2), pad_edge=True)
    grid.add_column(style="dim", no_wrap=True)
    grid.add_column(overflow="fold")
    for label, value in rows:
        grid.add_row(label, plain(value))
    return grid


def print_command(out: Console, label: str, command: str) -> None:
    """Print a command on one unbroken line, so that it can be pasted."""
    out.print(Text.assemble((f"  {label}  ", "dim"), plain(command, "cyan")), soft_wrap=True)

"""Picks the program to judge among one student's files, or says why there is none."""

import re
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import PurePath

from algorithms.text.language import tr
from verify.console.terminal import first_few
from verify.judge.handins.listing import Entry
from verify.judge.handins.names import (
    ARCHIVES,
    PROBLEM,
    Item,
    Problem,
    misses_contest_layout,
    natural,
    record_of,
)
from verify.judge.report import Missing, Submission
from verify.programs.source import EXECUTABLE, LANGUAGES, CompileError, read_source

_FILES_NAMED = 6


def row_of(
    student: str, items: list[Item], own_files: Callable[[Entry], dict[str, str]]
) -> Submission | Missing:
    mains = [item for item in items if item.is_named_for_nobody]
    parts = {path for main in mains for path in own_files(main.entry).values()}
    items = [item for item in items if item in mains or item.entry.on_disk not in parts]
    programs = [item for item in items if item.is_attempt and item.entry.language]
    texts = {item: _text(item.entry) if len(programs) > 1 else "" for item in programs}
    best = max(programs, key=lambda item: _preference(item, texts[item]), default=None)
    if not best or best.entry.trouble:
        path = items[0].entry.folder(items[0].start).path if items else ""
        return Missing(student, path, _reason(items))
    notes: tuple[str, ...] = ()
    if others := [_shown(item) for item in programs if texts[item] != texts[best]]:
        sentence = tr("{judged} was judged. These differ from it, and were not: {others}.")
        notes = (sentence.format(judged=_shown(best), others=", ".join(others)),)
    entry = best.entry
    assert entry.language
    is_misnamed = entry.language != EXECUTABLE and misses_contest_layout(best)
    place = (entry.on_disk, entry.origin, _shown(best))
    own = tuple(own_files(entry).items())
    return Submission(student, entry.path, entry.language, *place, notes, is_misnamed, own)


def _shown(item: Item) -> str:
    """Return its path inside the student's own folder."""
    return "/".join(item.entry.parts[item.start :]) or item.entry.name


def _text(entry: Entry) -> str:
    with suppress(CompileError):
        return read_source(entry.on_disk, "", "").text
    return entry.path


def _has_percent(text: str) -> bool:
    """Other problems' programs seldom do."""
    return bool(re.search(r"\b100\b|\.01\b", text))


def _preference(item: Item, text: str) -> tuple[object, ...]:
    """A path that names this problem and nothing else comes first, and then the latest."""
    path = PurePath(_shown(item))
    return (
        item.problem,
        -len(item.names),
        path.suffix.lower() in LANGUAGES,
        (path.parent.name, path.stem) == (PROBLEM, PROBLEM),
        path.stem == PROBLEM,
        _has_percent(text),
        record_of(item.entry),
        natural(str(path)),
    )


def _reason(items: list[Item]) -> str:
    if not items:
        return tr("Absent: no file has this name in its path.")
    if troubles := [item.entry.trouble for item in items if item.entry.trouble]:
        return " ".join(troubles)
    names = [_shown(item) for item in items if not item.entry.is_folder]
    if archives := [name for name in names if name.lower().endswith(ARCHIVES)]:
        return tr("{name} must be unpacked first. Only a zip is read.", name=archives[0])
    shown = first_few(names, _FILES_NAMED)
    holds = tr("Holds {files}, and no program for this problem.", files=shown)
    wanted = tr("Wanted: live.cpp, live.c, live.py or live.java.")
    return " ".join([holds if names else tr("Holds no files."), wanted])


def with_one_hydro_problem(items: list[Item]) -> tuple[list[Item], list[str]]:
    """Hydro numbers its problems, so guess which is ours. Return the items, and any doubt."""
    numbers = {item: number for item in items if (number := record_of(item.entry)[0])}
    counts = Counter(numbers.values())
    if len(counts) < 2:
        return items, []
    likely = Counter(numbers[item] for item in numbers if _has_percent(_text(item.entry)))
    ranked = sorted(counts, key=natural)
    ours = max(ranked, key=lambda each: (each.endswith("7072"), likely[each] / counts[each]))
    doubt = tr(
        "the files are for Hydro's problems {numbers}. Problem {ours} is judged, as a guess."
        " To choose another, give only its files.",
        numbers=", ".join(ranked),
        ours=ours,
    )
    others = {item for item in numbers if numbers[item] != ours}
    return [replace(i, problem=Problem.OTHER) if i in others else i for i in items], [doubt]

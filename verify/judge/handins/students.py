"""Gives each student one row: the program to judge, or the reason that there is none."""

import os
import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field, replace
from glob import glob
from pathlib import Path, PurePath

from algorithms.cli.program import UsageError
from algorithms.text.language import tr
from verify.console.terminal import readable_name
from verify.judge.handins.grouping import (
    PROBLEM_FOLDERS,
    Item,
    by_student,
    is_worth_a_word,
    read_items,
)
from verify.judge.handins.listing import Entry, Lister, is_zip
from verify.judge.handins.names import (
    PROBLEM,
    Problem,
    misses_contest_layout,
    natural,
    read_name,
)
from verify.judge.report import Missing, Submission
from verify.programs.source import EXECUTABLE, CompileError, language_of, read_source

_FILES_NAMED = 6


@dataclass
class HandIns:
    programs: list[Submission] = field(default_factory=list)
    missing: list[Missing] = field(default_factory=list)
    passed_over: list[str] = field(default_factory=list)  # Files that are nobody's.


def find(paths: list[str], lister: Lister) -> HandIns:
    """Give each student exactly one row, under a name that no other row has."""
    rows: dict[str, tuple[tuple[str, ...], Submission | Missing]] = {}
    found = HandIns()
    # A Windows shell leaves `*.cpp` to the program.
    for path in [m for p in paths for m in ([p] if os.path.lexists(p) else sorted(glob(p)) or [p])]:
        above = _owners_above(path)
        if not (os.path.isdir(path) or (is_zip(path) and os.path.isfile(path))):
            rows.setdefault(os.path.abspath(path), (above, _named(path)))
            continue
        items = read_items(lister.entries(path))
        if not any(item.is_attempt for item in items):
            raise UsageError(
                tr(
                    "{path} holds no program; expected files like s01.cpp or s01/live/live.cpp",
                    path=path,
                )
            )
        for owners, own, is_whole in by_student(items, 0, is_top=True):
            if row := _row(own, path, is_whole=is_whole):
                rows.setdefault(os.path.abspath(row.path), ((*above, *owners), row))
            else:
                found.passed_over += [
                    item.entry.path for item in own if is_worth_a_word(item.entry)
                ]
    chains = [chain or (PROBLEM,) for chain, _ in rows.values()]
    for name, (_, row) in zip(_distinct_names(chains), rows.values(), strict=True):
        if isinstance(row, Missing):
            found.missing.append(replace(row, student=name))
        else:
            found.programs.append(replace(row, student=name))
    if not found.programs:
        reasons = " ".join(f"{each.student}: {each.reason}" for each in found.missing[:3])
        raise UsageError(tr("there is no program to judge. {reasons}", reasons=reasons))
    return found


def _named(path: str) -> Submission:
    if not os.path.isfile(path):
        raise UsageError(tr("{path}: no such file or folder", path=path))
    name = readable_name(os.path.basename(path))
    suffix = PurePath(name).suffix.lower()
    # Windows, and some disks on Linux, call every file executable.
    can_run = os.access(path, os.X_OK) and suffix not in (".in", ".ans", ".txt", ".pas")
    if os.name == "nt":
        can_run = suffix in (".exe", ".com", ".bat", ".cmd")
    if not ((language := language_of(name)) or can_run):
        raise UsageError(
            tr("{path} is not an executable, nor a .cpp, .c, .py or .java file", path=path)
        )
    return Submission("", path, language or EXECUTABLE, path, path, name)


def _owners_above(path: str) -> tuple[str, ...]:
    *folders, last = map(readable_name, Path(os.path.abspath(path)).parts[1:] or [""])
    names = [read_name(folder, is_folder=True) for folder in folders]
    names.append(read_name(last, is_folder=os.path.isdir(path)))
    return tuple(name.owner for name in names if name.owner)


def _row(items: list[Item], given: str, *, is_whole: bool) -> Submission | Missing | None:
    """Return None if these are loose files, and no student's."""
    depth = min(len(item.owners) for item in items)
    files = [item for item in items if not item.entry.is_folder]
    has_folder = is_whole and any(item.folders >= depth > 0 for item in items)
    if not (has_folder or any(item.is_attempt for item in items)):
        return None
    names = {item: _inside_own_folder(item, depth) for item in files}
    usable = [
        i for i in files if i.is_program and i.entry.on_disk and i.problem is not Problem.OTHER
    ]
    if not usable:
        return Missing("", items[0].entry.path, _reason(items, list(names.values())))

    texts = {item: _text(item.entry) for item in usable}
    best = max(usable, key=lambda item: _preference(item, texts[item]))
    notes: tuple[str, ...] = ()
    if others := [names[item] for item in usable if texts[item] != texts[best]]:
        notes = (
            tr(
                "{judged} was judged. These differ from it, and were not: {others}.",
                judged=names[best],
                others=", ".join(others),
            ),
        )
    entry = best.entry
    # In `live/s01.cpp`, the file's name is the student's, and aims at no layout.
    is_misnamed = best.folders >= depth and misses_contest_layout(
        PurePath(os.path.abspath(given), *entry.parts).parts
    )
    language = language_of(entry.parts[-1]) or EXECUTABLE
    return Submission(
        "", entry.path, language, entry.on_disk or "", entry.origin, names[best], notes, is_misnamed
    )


def _inside_own_folder(item: Item, depth: int) -> str:
    """Return its path from the student's folder. A flat file's own name is the student's."""
    parts, owners, is_flat = item.entry.parts, min(depth, item.folders), item.folders < depth
    named = [at for at, part in enumerate(parts[:-1], 1) if read_name(part, is_folder=True).owner]
    *folders, file = parts[named[owners - 1] if owners else 0 :]
    kept = [f for f in folders if not is_flat or read_name(f, is_folder=True) in PROBLEM_FOLDERS]
    return "/".join([*kept, file])


def _text(entry: Entry) -> str:
    with suppress(CompileError):
        return read_source(entry.on_disk or "", "", "").text
    return entry.path


def _preference(item: Item, text: str) -> tuple[object, ...]:
    """The contest's own path comes first, then a name that says this problem, then the latest."""
    parts = item.entry.parts
    name = read_name(parts[-1], is_folder=False)
    is_exact = parts[-1].startswith(f"{PROBLEM}.") and not misses_contest_layout(parts)
    has_percent = bool(re.search(r"\b100\b|\.01\b", text))  # Other problems' programs seldom do.
    in_place = is_exact and parts[-2:-1] == (PROBLEM,)
    return (
        item.problem,
        name.problem,
        not name.owner,
        in_place,
        is_exact,
        has_percent,
        -len(parts),
        natural(parts[-1]),
    )


def _reason(items: list[Item], names: list[str]) -> str:
    sentences = [item.entry.trouble for item in items if item.entry.trouble]
    if names:
        shown = ", ".join(names[:_FILES_NAMED] + ["..."] * (len(names) > _FILES_NAMED))
        sentences.append(tr("Holds {files}, and no program for this problem.", files=shown))
    elif not sentences:
        sentences.append(tr("Holds no files."))
    return " ".join([*sentences, tr("Wanted: live.cpp, live.c, live.py or live.java.")])


def _distinct_names(chains: list[tuple[str, ...]]) -> list[str]:
    """Name each by its last owner, and add the nearest owner above that tells namesakes apart.

    >>> _distinct_names([("c", "1班", "张三"), ("c", "2班", "张三"), ("c", "2班", "李四")])
    ['1班/张三', '2班/张三', '李四']
    """
    while len(set(chains)) > 2 and len({chain[-1] for chain in chains}) == 1 < min(
        map(len, chains)
    ):
        chains = [chain[:-1] for chain in chains]  # A name that everyone has is nobody's.
    names = [chain[-1] for chain in chains]
    for length in range(2, max(map(len, chains), default=0) + 1):
        for name in [name for name, count in Counter(names).items() if count > 1]:
            same = [at for at, other in enumerate(names) if other == name]
            if len({chains[at][-length:] for at in same}) > 1:
                for at in same:
                    names[at] = "/".join([*chains[at][-length : 1 - length], name])
    seen: Counter[str] = Counter()
    for at, name in enumerate(names):
        seen[name] += 1
        names[at] += f" ({seen[name]})" * (seen[name] > 1)
    return names

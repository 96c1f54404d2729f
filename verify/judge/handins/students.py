"""Gives each student one row, and each program that is not judged a reason."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from glob import glob
from pathlib import PurePath

from algorithms.cli.program import UsageError
from algorithms.text.language import tr
from verify.judge.handins import grouping
from verify.judge.handins.choice import row_of, with_one_hydro_problem
from verify.judge.handins.grouping import Student
from verify.judge.handins.listing import Entry, Lister
from verify.judge.handins.names import ARCHIVES, Item
from verify.judge.handins.own_files import OwnFiles
from verify.judge.handins.roster import Roster
from verify.judge.report import Missing, PassedOver, Submission
from verify.programs.source import EXECUTABLE

_TOOL_FOLDER = r"venv|site-packages|node_modules|CMakeFiles|cmake-build-.*"
_IN_AN_ENVIRONMENT = ("bin", "scripts", "lib", "lib64", "include", "share")
_REPORTS = (".html", ".csv", ".json")
_TEST_DATA = (".in", ".out", ".ans")


@dataclass
class HandIns:
    rows: list[Submission | Missing] = field(default_factory=list)
    reasons: dict[str, str] = field(default_factory=dict)  # Why each path would not be judged.
    doubts: list[str] = field(default_factory=list)
    documents: list[str] = field(default_factory=list)  # Other files that are nobody's.

    @property
    def programs(self) -> list[Submission]:
        return [row for row in self.rows if isinstance(row, Submission)]

    @property
    def missing(self) -> list[Missing]:
        return [row for row in self.rows if isinstance(row, Missing)]

    @property
    def passed_over(self) -> list[PassedOver]:
        judged = {os.path.abspath(program.path) for program in self.programs}
        judged |= {
            os.path.abspath(os.path.join(os.path.dirname(program.path), name))
            for program in self.programs
            for name, _ in program.own_files
        }
        paths = (path for path in self.reasons if os.path.abspath(path) not in judged)
        return [PassedOver(path, self.reasons[path]) for path in paths]


def find(
    paths: list[str], lister: Lister, own: Sequence[str] = (), roster: Roster | None = None
) -> HandIns:
    """`own` are the coach's own files and folders, which may lie among the students'."""
    found, given, own_files = HandIns(), {}, OwnFiles()
    # A Windows shell leaves `*.cpp` to the program.
    for path in [m for p in paths for m in ([p] if os.path.lexists(p) else sorted(glob(p)) or [p])]:
        if not os.path.lexists(path):
            raise UsageError(tr("{path}: no such file or folder", path=path))
        root, *inside = lister.entries(path)
        entries = _sifted(root, inside, own, found.reasons) if inside else [_named(root)]
        if entries[:1] and entries[0].language == EXECUTABLE and path not in paths:
            found.reasons[path] = tr("An executable is run only if you give it by its name.")
            continue
        own_files.add(inside)
        items = [Item.of(entry, len(root.parts)) for entry in entries]
        if not roster:
            items = _as_one_program(items, own_files)
        given[root], doubts = with_one_hydro_problem(items)
        found.doubts += doubts

    everything = [item for items in given.values() for item in items]
    students, unclaimed = roster.students(given) if roster else grouping.students(given)
    _add_rows(found, everything, students, unclaimed, own_files)
    if not roster:
        found.rows = [*found.programs, *found.missing]
    elif roster.headings:
        sentence = tr("in {path}, these are taken for headings, and not for students: {cells}")
        found.doubts.append(sentence.format(path=roster.path, cells=", ".join(roster.headings)))

    if not any(item.may_be_a_program for item in everything):
        sentence = tr("{path} holds no program; expected files like s01.cpp or s01/live/live.cpp")
        raise UsageError(sentence.format(path=paths[0]))
    if not found.programs:
        reasons = [f"{each.student}: {each.reason}" for each in found.missing if each.path]
        sentence = tr("there is no program to judge. {reasons}")
        raise UsageError(sentence.format(reasons=" ".join((reasons or found.doubts)[:3])))
    return found


def _as_one_program(items: list[Item], own_files: OwnFiles) -> list[Item]:
    """A live.py and nothing but the modules that it imports are one student's, and not a class."""
    mains = [item for item in items if item.is_named_for_nobody]
    if len(mains) != 1:
        return items
    parts = own_files.of(mains[0].entry, classmates=set()).values()
    rest = [item for item in items if item in mains or item.entry.on_disk not in parts]
    return rest if [item for item in rest if item.is_attempt] == mains else items


def _add_rows(
    found: HandIns,
    items: list[Item],
    students: list[Student],
    unclaimed: dict[str, str],
    own_files: OwnFiles,
) -> None:
    placed = {item.entry.path for student in students for item in student.items}
    for item in items:
        entry, is_test_data = item.entry, item.entry.name.lower().endswith(_TEST_DATA)
        if item.may_be_a_program:  # It keeps this reason only if it is no attempt at our problem.
            found.reasons[entry.path] = unclaimed.get(entry.path, tr("It is for another problem."))
        elif not (entry.path in placed or entry.is_folder or is_test_data):
            found.documents.append(entry.path)
    found.doubts += [f"{path}: {reason}" for path, reason in unclaimed.items()]
    attempts = {item.entry for item in items if item.is_attempt}
    for student in students:
        classmates = attempts - {item.entry for item in student.items}
        row = row_of(student.name, student.items, partial(own_files.of, classmates=classmates))
        found.rows.append(row)
        if isinstance(row, Missing):
            reason = row.reason
        else:
            reason = tr("{student}'s {file} was judged.", student=row.student, file=row.name)
            found.doubts += [f"{row.student}: {note}" for note in row.notes]
        found.reasons |= {item.entry.path: reason for item in student.items if item.is_attempt}
    if doubtful := [student.name for student in students if student.is_doubtful]:
        sentence = tr("some of these rows may be the same student's: {names}")
        found.doubts.append(sentence.format(names=", ".join(doubtful)))


def _named(entry: Entry) -> Entry:
    """A file that is named on the command line may also be an executable."""
    suffix = PurePath(entry.name).suffix.lower()
    if entry.language or entry.is_folder or suffix in ARCHIVES:
        return entry
    # Windows, and some disks on Linux, call every file executable.
    can_run = os.access(entry.path, os.X_OK) and suffix not in (".in", ".ans", ".txt", ".pas")
    if os.name == "nt":
        can_run = suffix in (".exe", ".com", ".bat", ".cmd")
    if not can_run:
        sentence = tr("{path} is not an executable, nor a .cpp, .c, .py or .java file")
        raise UsageError(sentence.format(path=entry.path))
    return replace(entry, language=EXECUTABLE, trouble=None)


def _sifted(
    root: Entry, entries: list[Entry], own: Sequence[str], reasons: dict[str, str]
) -> list[Entry]:
    """Leave out what tools and the coach have put there. A folder counts only if it is empty."""
    own = list(map(os.path.realpath, own))
    aside = {entry.parts for entry in entries if own and os.path.realpath(entry.path) in own}
    aside |= _environments(entries)
    parents = {entry.parts[:depth] for entry in entries for depth in range(len(entry.parts))}
    kept = []
    for entry in entries:
        for depth in range(len(root.parts) + 1, len(entry.parts) + 1):
            if entry.parts[:depth] in aside or re.fullmatch(_TOOL_FOLDER, entry.parts[depth - 1]):
                if entry.language:
                    reason = tr("This folder is a tool's, or holds your tests.")
                    reasons[entry.folder(depth).path] = reason
                kept.append(entry.folder(depth - 1))  # A student who has nothing else keeps a row.
                break
        else:
            is_filled = entry.parts in parents and entry.is_folder and not entry.trouble
            if not (is_filled or entry.name.lower().endswith(_REPORTS)):
                kept.append(entry)
    return list(dict.fromkeys(kept))


def _environments(entries: list[Entry]) -> set[tuple[str, ...]]:
    """Return Python's virtual environments, except any that a student also works in."""
    folders = {entry.parts[:-1] for entry in entries if entry.name == "pyvenv.cfg"}
    return folders - {
        entry.parts[:depth]
        for entry in entries
        for depth, part in enumerate(entry.parts)
        if entry.language and part.lower() not in _IN_AN_ENVIRONMENT
    }

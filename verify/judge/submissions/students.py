"""Groups the files by student: by the class list if there is one, and otherwise by path."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import takewhile

from algorithms.cli.program import UsageError
from algorithms.text.language import tr
from verify.judge.submissions.gathering import Gathered, gather
from verify.judge.submissions.listing import ListedPath, Lister
from verify.judge.submissions.matching import Matcher
from verify.judge.submissions.names import THIS_PROBLEM, File, natural, spelling, stem
from verify.judge.submissions.own_files import OwnFiles
from verify.judge.submissions.roster import Roster, called
from verify.terminal import first_few

_EXAMPLES = 3


@dataclass(eq=False)
class Student:
    name: str
    files: list[File] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)  # For the coach: they may name others.
    is_listed: bool = False
    is_extra: bool = False  # There is a list, and these files are not one row's.
    fits_several: bool = False

    @property
    def attempts(self) -> list[File]:
        return [file for file in self.files if file.entry.is_attempt]


@dataclass
class FoundSubmissions:
    students: list[Student]
    set_aside: dict[str, str]
    documents: list[str]  # Those that are in no row.
    own_files: OwnFiles
    is_one_file: bool


def find(
    paths: list[str],
    lister: Lister,
    roster: Roster | None = None,
    is_coachs: Callable[[str], bool] = lambda path: False,
) -> FoundSubmissions:
    """`is_coachs` recognises the tests, the list and the reports, which may be in `paths` too."""
    found = gather(paths, lister, is_coachs)
    entries = sorted(found.entries, key=lambda e: (natural("/".join(e.parts)), e.parts, e.path))
    programs = [entry for entry in entries if entry.is_attempt]
    if not programs:
        sentence = tr("{path} holds no program; expected files like s01.cpp or s01/live/live.cpp")
        raise UsageError(sentence.format(path=paths[0]))
    # A lone program would share all its folders, and lose its name among the documents' rows.
    shared = _shared([e.parts[:-1] for e in (programs if programs[1:] or roster else entries)])
    files = [File.of(entry, len(_shared([shared, entry.parts[:-1]]))) for entry in entries]
    if roster:
        students, documents = _by_list(files, roster, shared, found)
    else:
        students, documents = _by_path(files, len(shared))
    unplaced = [file.entry.path for file in documents if not file.entry.is_folder]
    if roster:  # Such a file may be an absent student's work, so the reports list it.
        why = tr("It is no program, and fits nobody on the class list.")
        found.set_aside |= dict.fromkeys(unplaced, why)
    is_one_file = len(paths) == 1 and found.roots == entries and not entries[1:]
    return FoundSubmissions(students, found.set_aside, unplaced, found.own_files, is_one_file)


def _shared(paths: list[tuple[str, ...]]) -> tuple[str, ...]:
    levels = takewhile(lambda level: len(set(level)) == 1, zip(*paths, strict=False))
    return tuple(level[0] for level in levels)


def _by_path(files: list[File], shared: int) -> tuple[list[Student], list[File]]:
    """Return the rows, and the documents that are in none."""
    rows: dict[str, list[File]] = defaultdict(list)
    rows_in: dict[tuple[str, ...], set[str]] = defaultdict(set)
    programs = [file for file in files if file.entry.is_attempt]
    for file in programs:
        rows[file.row].append(file)
        for depth in range(len(file.entry.parts)):
            rows_in[file.entry.parts[:depth]].add(file.row)
    with_programs = set(rows)
    above_programs = {folder for file in programs for folder in file.folders}
    is_one_students = all(spelling(row) in THIS_PROBLEM for row in rows)
    documents = []
    for file in (file for file in files if not file.entry.is_attempt):
        entry = file.entry
        if entry.parts in rows_in or with_programs.intersection([file.row, *file.folders]):
            continue
        # It stands for the outermost folder that holds no program, if it lies in one.
        depth = next(d for d in range(len(entry.parts)) if entry.parts[: d + 1] not in rows_in)
        is_loose = depth + 1 == len(entry.parts)
        outer = File.of(entry if is_loose else entry.folder(depth + 1), min(shared, depth))
        is_among_students = depth <= shared or len(rows_in[entry.parts[:depth]]) > 1
        is_answer = file.is_only_problem and file.row == outer.row  # As in `s05/live.html`.
        names_nobody = outer.is_only_problem or outer.row in above_programs or is_one_students
        if (is_among_students or is_answer) and not names_nobody:
            rows[outer.row].append(file)
        else:
            documents.append(file)
    return [Student(name, rows[name]) for name in sorted(rows, key=natural)], documents


def _by_list(
    files: list[File], roster: Roster, shared: tuple[str, ...], found: Gathered
) -> tuple[list[Student], list[File]]:
    """Return the list's rows and then the extra ones, and the documents that are in none."""
    if not roster.students:
        raise roster.refusal(tr("{path} lists no students", path=roster.path))
    top = min(map(_depth_of_own_folder, found.roots))
    paths = {file: (*file.entry.parts[top:-1], stem(file.entry)) for file in files}
    programs = [file for file in files if file.entry.is_attempt]
    matcher = Matcher(roster, [paths[file] for file in programs])
    matches = {file: matcher.match(paths[file]) for file in files}
    is_any_readable = any(file.entry.language and not file.entry.error_text for file in programs)
    if is_any_readable and not any(match.could_be for match in matches.values()):
        sentence = tr(
            "no student in {path} fits any file. Its students are {students}; the files are"
            " {files}. In a list with a header, only columns such as Name, ID and Seat count."
            " If the names look wrong, and the list is from Excel, give its .xlsx file.",
            path=roster.path,
            students=first_few(list(map(called, roster.students)), _EXAMPLES),
            files=first_few([file.shown for file in programs], _EXAMPLES),
        )
        raise roster.refusal(sentence)

    matched = {column for match in matches.values() for column in match.columns}
    listed = [Student(name, is_listed=True) for name in roster.row_names(matched)]
    for file, match in matches.items():
        if match.owner is not None:
            listed[match.owner].files.append(file)
    unplaced = [file for file in files if matches[file].owner is None]
    for row, student in enumerate(listed):
        if near := [file.shown for file in unplaced if row in matches[file].could_be]:
            sentence = tr(
                "This name or number is inside {files}, which was given to nobody. If that is this"
                " student's work, rename it."
            )
            student.doubts.append(sentence.format(files=first_few(near, _EXAMPLES)))

    extra, _ = _by_path([file for file in unplaced if file.entry.is_attempt], len(shared))
    for student in extra:
        could_be = sorted({row for file in student.files for row in matches[file].could_be})
        student.name, student.is_extra = f"?{student.name}", True
        student.fits_several = len(could_be) > 1
        student.doubts.append(_doubt_of_extra([listed[row].name for row in could_be]))
    return listed + extra, [file for file in unplaced if not file.entry.is_attempt]


def _doubt_of_extra(could_be: list[str]) -> str:
    if could_be:
        sentence = tr("Whose it could be: {names}. Renaming the file for its student settles it.")
        return sentence.format(names=", ".join(could_be))
    return tr("It fits nobody on the class list. Renaming the file for its student settles it.")


def _depth_of_own_folder(root: ListedPath) -> int:
    """The folders above it, such as the coach's home, are not part of what was submitted."""
    folders = root.parts if root.is_folder else root.parts[:-1]
    return len(folders) - (2 if spelling(folders[-1]) in THIS_PROBLEM else 1)

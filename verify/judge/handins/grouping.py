"""Works out, from the paths alone, which files are the same student's."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import PurePath

from verify.judge.handins.listing import Entry
from verify.judge.handins.names import Name, Problem, natural, read_name
from verify.programs.source import language_of

# A loose file of these kinds is someone's attempt, though it cannot be judged.
_ATTEMPTS = (
    ".pas",
    ".pp",
    ".go",
    ".rs",
    ".js",
    ".cs",
    ".sb3",
    ".exe",
    ".rar",
    ".7z",
    ".gz",
    ".tar",
)
_TEST_DATA = (".in", ".out", ".ans")
PROBLEM_FOLDERS = (Name("", Problem.OURS), Name("", Problem.OTHER))


@dataclass(frozen=True)
class Item:
    """An entry, with what its path says."""

    entry: Entry
    owners: tuple[str, ...]  # The names on its path that could be a person's.
    folders: int  # How many of those are folders.
    problem: Problem  # As the name nearest to the file has it.

    @property
    def is_program(self) -> bool:
        return not self.entry.is_folder and language_of(self.entry.parts[-1]) is not None

    @property
    def is_attempt(self) -> bool:
        suffixes = PurePath(self.entry.parts[-1].lower()).suffixes
        # 张三_live.txt is someone's work. A plain live.pdf is more likely the statement.
        is_named = self.problem is not Problem.UNSAID and len(self.owners) > self.folders
        is_named &= not set(suffixes) & set(_TEST_DATA)
        is_other_kind = not self.entry.is_folder and (is_named or set(suffixes) & set(_ATTEMPTS))
        return bool(self.is_program or self.entry.trouble or is_other_kind)


def read_items(entries: list[Entry]) -> list[Item]:
    items = []
    for entry in entries:
        *folders, last = entry.parts
        names = [read_name(folder, is_folder=True) for folder in folders]
        names.append(read_name(last, is_folder=entry.is_folder))
        owners = tuple(name.owner for name in names if name.owner)
        said = [name.problem for name in names if name.problem is not Problem.UNSAID]
        is_file_owner = bool(names[-1].owner) and not entry.is_folder
        items.append(Item(entry, owners, len(owners) - is_file_owner, (Problem.UNSAID, *said)[-1]))

    def is_judges(item: Item) -> bool:
        """A `data` folder that stands beside students holds tests and a model answer."""
        parts = item.entry.parts
        at = next((at for at, part in enumerate(parts[:-1]) if part.lower() == "data"), None)
        if at is None:
            return False
        owners_above = sum(bool(read_name(part, is_folder=True).owner) for part in parts[:at])
        beside = (each for each in programs if each.entry.parts[:at] == parts[:at])
        return any(
            each.entry.parts[at] != parts[at] and len(each.owners) > owners_above for each in beside
        )

    programs = [item for item in items if item.is_program]
    # In the problem's own folder, what lies beside live.cpp is the same person's.
    homes = {
        item.entry.parts[:-1]
        for item in items
        if item.is_program and item.folders == len(item.owners)
    }
    homes = {
        home for home in homes if home and read_name(home[-1], is_folder=True) in PROBLEM_FOLDERS
    }
    return [
        replace(item, owners=item.owners[: item.folders])
        if item.entry.parts[:-1] in homes
        else item
        for item in sorted(items, key=lambda item: [natural(owner) for owner in item.owners])
        if not is_judges(item)
    ]


def by_student(
    items: list[Item], depth: int, *, is_top: bool = False, among_students: bool = False
) -> Iterator[tuple[tuple[str, ...], list[Item], bool]]:
    """Split the items that share their first `depth` owners into students.

    A folder is one student's if it holds a file that is named for a problem and nobody, or if its
    neighbours do. It is a group of students if it holds several folders with programs.
    With each comes whether it is all of a folder, and not just what a group's folder holds besides.
    """
    own = [item for item in items if len(item.owners) == depth]
    below: dict[str, list[Item]] = {}
    for item in items:
        if len(item.owners) > depth:
            below.setdefault(item.owners[depth], []).append(item)
    attempts = [group for group in below.values() if any(item.is_attempt for item in group)]
    folders = [group for group in attempts if any(item.folders > depth for item in group)]
    is_one = among_students or _is_a_students(items, depth) or (len(attempts) < 2 and not folders)
    deeper = {i.owners[: i.folders] for i in items if i.is_attempt and i.folders > depth}
    is_own_zip = any(item.entry.is_folder and item.entry.on_disk for item in own)
    is_one |= is_own_zip and len({item.owners for item in items if item.is_attempt}) == 1
    # At the top, a live.cpp may be the coach's own, beside the students' files.
    may_be_class = is_top and (depth == 0 or len(attempts) > 1 or not _is_a_students(items, depth))
    if not attempts or (is_one and len(deeper) < 2 and not may_be_class):
        yield items[0].owners[:depth], items, True
        return
    if own:
        yield items[0].owners[:depth], own, False
    is_wrapper = len(attempts) == 1 and not _is_a_students(items, depth)
    has_students = not is_wrapper and any(_is_a_students(group, depth + 1) for group in folders)
    for group in below.values():
        yield from by_student(
            group,
            depth + 1,
            is_top=is_top and is_wrapper and group in folders,
            among_students=has_students,
        )


def _is_a_students(items: list[Item], depth: int) -> bool:
    return any(item.is_attempt and len(item.owners) == item.folders == depth for item in items)


def is_worth_a_word(entry: Entry) -> bool:
    return not entry.is_folder and not entry.path.lower().endswith(_TEST_DATA)

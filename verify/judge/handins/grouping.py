"""Works out, from the paths alone, which files are the same student's.

Go down the folders until one holds only one student's work. That folder, or file, is the student.
"""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from algorithms.text.language import tr
from verify.judge.handins.listing import Entry
from verify.judge.handins.names import (
    PROBLEM,
    Item,
    Problem,
    is_common,
    is_misspelling,
    name_in,
    natural,
    stems,
)

_NUMBERED = r"(?i)t\d"  # A problem in a student's folder, but a student beside other students.
_MODEL_ANSWER = r"/data(/(main|std|gen|checker|brute|标程)\d*)?$"
_A_CROWD = 4  # Nobody keeps so many versions, each in a folder of its own.


@dataclass(frozen=True)
class Student:
    chain: tuple[str, ...]  # The names that lead to the student. The last is their own.
    items: list[Item]
    is_doubtful: bool = False  # They share a folder that could be one student's.

    @property
    def name(self) -> str:
        return self.chain[-1]


def students(given: dict[Entry, list[Item]]) -> tuple[list[Student], dict[str, str]]:
    """Take each path that was given, with its items. Also say why any program is nobody's."""
    found: dict[str, Student] = {}
    unclaimed: dict[str, str] = {}
    for chain, items in zip(_chains(list(given)), given.values(), strict=True):
        inside = _below(Student(chain, items)) if items else []
        inside = [each for each in inside if _owners(each.items) or not is_common(each.name)]
        if len(inside) == 1 and inside[0].chain not in (chain, _trimmed(inside[0].chain)):
            inside = [Student(_trimmed(inside[0].chain), items)]
        for student in inside:
            if len(inside) > 1 and re.search(_MODEL_ANSWER, "/".join(student.chain)):
                reason = tr("It lies with the test data.")
                unclaimed |= {item.entry.path: reason for item in student.items if item.is_attempt}
            else:  # Two of the paths may lead to the same student.
                found.setdefault(os.path.abspath(student.items[0].entry.path), student)
    names = _distinct_names([student.chain for student in found.values()])
    pairs = zip(found.values(), names, strict=True)
    return [replace(student, chain=(name,)) for student, name in pairs], unclaimed


def _chains(roots: list[Entry]) -> Iterator[tuple[str, ...]]:
    """Yield the names that lead to each given path. One that is given beside students is one."""
    chains = [_trimmed(name_in(part, Problem.OTHER) for part in stems(root)[1:]) for root in roots]
    classes = {chain[:-1] for chain in chains}
    for root, chain in zip(roots, chains, strict=True):
        name = stems(root)[-1]
        yield (*chain, name) if chain in classes and name not in (PROBLEM, chain[-1]) else chain


def _trimmed(names: Iterable[str]) -> tuple[str, ...]:
    """With nobody to tell apart, a common word or a misspelt `live` is no name."""
    chain = [name for name in names if name]
    while chain and (is_common(chain[-1]) or is_misspelling(chain[-1])):
        chain.pop()
    return tuple(chain or [PROBLEM])


def _below(folder: Student) -> list[Student]:
    """What was handed in is a class, and so is a folder that holds all of it."""
    groups, loose = _by_next_name(folder.items, is_class=True)
    if len(groups) == 1 and not _owners(loose):
        [(name, items)] = groups.items()
        inner = Student((*folder.chain, name), items)
        is_program_and_helper = len(_owners(items)) == 2 and _is_one_student(items)
        return [inner] if is_program_and_helper and not is_common(name) else _below(inner)
    return list(_split_class(folder))


def _split_class(folder: Student) -> Iterator[Student]:
    groups, loose = _by_next_name(folder.items, is_class=True)
    if _owners(loose) or not groups:
        yield replace(folder, items=loose)
    named = [items for name, items in groups.items() if not is_common(name) and _owners(items)]
    are_classes = all(map(_could_be_a_class, named)) and not all(map(_is_one_student, named))
    for name, items in groups.items():
        inner = Student((*folder.chain, name), items)
        if is_common(name) or (are_classes and len(named) > 1) or len(_homes(items)) >= _A_CROWD:
            yield from _split_class(inner)
        else:
            yield from _split_in_doubt(inner)


def _split_in_doubt(folder: Student) -> Iterator[Student]:
    """This folder may be a student's, so any rows that it gives keep its name in front."""
    if _is_one_student(folder.items):
        yield folder
        return
    groups, loose = _by_next_name(folder.items, is_class=False)
    if _owners(loose):
        yield replace(folder, items=loose)
    for name, items in groups.items():
        chain = (*folder.chain[:-1], f"{folder.chain[-1]}/{name}")
        yield from _split_in_doubt(Student(chain, items, is_doubtful=True))


def _by_next_name(items: list[Item], *, is_class: bool) -> tuple[dict[str, list[Item]], list[Item]]:
    """Return them by the next name on their paths, and then those that have none left."""
    groups, loose = defaultdict(list), []
    numbers_are_people = is_class and any(_owners(items))
    for item in items:
        first = next(iter(item.names), None)
        parts = stems(item.entry)[item.start : first]
        number = next((part for part in parts if re.fullmatch(_NUMBERED, part)), "")
        if number and numbers_are_people and item.entry.language and not item.people:
            groups[number].append(item.after(number))
        elif first is not None:
            groups[item.names[first]].append(item.below(item.names[first]))
        else:
            loose.append(item)
    return {name: groups[name] for name in sorted(groups, key=natural)}, loose


def _owners(items: list[Item]) -> set[tuple[str, ...]]:
    return {item.people for item in items if item.is_attempt}


def _homes(items: list[Item]) -> set[tuple[str, ...]]:
    """Return the folders that hold a program named for nobody, such as live.cpp or main.py."""
    return {item.people for item in items if item.is_named_for_nobody}


def _is_one_student(items: list[Item]) -> bool:
    return len(_owners(items)) < 2 or _homes(items) == {()}


def _could_be_a_class(items: list[Item]) -> bool:
    ours = [item for item in items if item.problem is Problem.OURS]
    return () not in _homes(items) and (not _is_one_student(items) or any(_homes(ours)))


def _distinct_names(chains: list[tuple[str, ...]]) -> list[str]:
    """Name each by its last name, and add the nearest one above that tells namesakes apart.

    >>> _distinct_names([("c", "1班", "张三"), ("c", "2班", "张三"), ("c", "2班", "李四")])
    ['1班/张三', '2班/张三', '李四']
    """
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

"""A kind of edit: where it applies, and which mistakes it can fix."""

from collections.abc import Callable
from dataclasses import dataclass

from verify.judge.source.changes import Changes
from verify.judge.source.languages import LANGUAGES, Language
from verify.judge.source.syntax import Code

Finder = Callable[[Code], Changes]


@dataclass(frozen=True)
class EditKind:
    find: Finder
    sentence: str
    # The catalogue's mistakes that it can fix. It is tried first when one of them is suspected,
    # and by fixing a program it disproves all others. The first is named if none was suspected.
    fixes: tuple[str, ...]
    may_work_by_luck: bool  # If so, any other kind is preferred.
    languages: tuple[Language, ...]


def kind(
    sentence: str, fixes: str, *, may_work_by_luck: bool = False, only: Language | None = None
) -> Callable[[Finder], EditKind]:
    languages = (only,) if only else LANGUAGES
    return lambda find: EditKind(find, sentence, tuple(fixes.split()), may_work_by_luck, languages)

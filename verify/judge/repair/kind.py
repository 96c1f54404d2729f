"""One kind of edit: where it could be made, and what was wrong if it mends a program."""

from collections.abc import Callable
from dataclasses import dataclass

from verify.judge.source.changes import Changes
from verify.judge.source.languages import LANGUAGES, Language
from verify.judge.source.syntax import Code

Finder = Callable[[Code], Changes]


@dataclass(frozen=True)
class Kind:
    find: Finder
    sentence: str
    # The catalogue's mistakes that it can mend. It is tried first when one of them is suspected,
    # and by mending a program it disproves all others. The first is named if none was suspected.
    mends: tuple[str, ...]
    is_blunt: bool  # It can work by luck, so any other kind is preferred.
    languages: tuple[Language, ...]


def kind(
    sentence: str, mends: str, *, is_blunt: bool = False, only: Language | None = None
) -> Callable[[Finder], Kind]:
    languages = (only,) if only else LANGUAGES
    return lambda find: Kind(find, sentence, tuple(mends.split()), is_blunt, languages)

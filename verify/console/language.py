"""Sentences for students and coaches, in English or Chinese. The site shares the catalogue."""

import gettext
import io
import locale
import os
import sys
from functools import cache
from pathlib import Path

CATALOGUE = Path(__file__).with_name("zh.po")

_current = gettext.NullTranslations()


def of_system() -> str:
    """Return "zh" under a Chinese locale, and otherwise "en"."""
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if sys.platform == "win32" and not name:  # Windows sets none of those.
        name = locale.getlocale()[0] or ""
    return "zh" if name.lower().startswith(("zh", "chinese")) else "en"


def use(language: str) -> None:
    global _current
    _current = _chinese() if language == "zh" else gettext.NullTranslations()


def in_use() -> str:
    return "zh" if isinstance(_current, gettext.GNUTranslations) else "en"


@cache
def _chinese() -> gettext.GNUTranslations:
    """Compile the catalogue now, so that no compiled copy can fall out of date."""
    from babel.messages import mofile, pofile

    with CATALOGUE.open("rb") as file:
        mofile.write_mo(compiled := io.BytesIO(), pofile.read_po(file))
    return gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))


def tr(sentence: str, /, **values: object) -> str:
    """Translate a whole sentence. If there are values, fill in its `{placeholders}`."""
    translated = _current.gettext(sentence) if sentence else ""
    return translated.format(**values) if values else translated


def later(sentence: str) -> str:
    """Mark a sentence in a table for the catalogue. It goes through `tr` when it is shown."""
    return sentence

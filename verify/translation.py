"""Sentences for students and coaches, in English or Chinese. The site shares the catalogue."""

import argparse
import locale
import os
import sys
from functools import cache
from pathlib import Path

from algorithms.text.language import TRANSLATIONS, tr

CATALOGUE = Path(__file__).with_name("zh.po")


def of_system() -> str:
    """Return "zh" under a Chinese locale, and otherwise "en"."""
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if sys.platform == "win32" and not name:  # Windows sets none of those.
        name = locale.getlocale()[0] or ""
    return "zh" if name.lower().startswith(("zh", "chinese")) else "en"


def use(language: str) -> None:
    TRANSLATIONS.clear()
    if language == "zh":
        TRANSLATIONS.update(chinese())
    vars(argparse)["_"] = tr  # Its own refusals go through this name.


def in_use() -> str:
    return "zh" if TRANSLATIONS else "en"


@cache
def chinese() -> dict[str, str]:
    from babel.messages import pofile

    with CATALOGUE.open("rb") as file:
        return {str(each.id): str(each.string) for each in pofile.read_po(file) if each.id}

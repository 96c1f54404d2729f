"""Chooses English or Chinese, and loads the catalogues of Chinese sentences."""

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


def use(language: str, *other_catalogues: Path) -> None:
    TRANSLATIONS.clear()
    if language == "zh":
        TRANSLATIONS.update(chinese(*other_catalogues))
    vars(argparse)["_"] = tr  # argparse translates its own errors through this name.


def in_use() -> str:
    return "zh" if TRANSLATIONS else "en"


def chinese(*other_catalogues: Path) -> dict[str, str]:
    """Return the commands' sentences, and those of any other catalogue, by their English."""
    sentences: dict[str, str] = {}
    for path in (CATALOGUE, *other_catalogues):
        sentences |= read_catalogue(path)
    return sentences


@cache
def read_catalogue(path: Path) -> dict[str, str]:
    from babel.messages import pofile

    with path.open("rb") as file:
        return {str(each.id): str(each.string) for each in pofile.read_po(file) if each.id}

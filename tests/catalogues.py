"""Helpers for the tests of the two catalogues of Chinese sentences."""

import string

from babel.messages import extract

from verify import translation

METHODS = {".py": "python", ".html": "jinja2.ext:babel_extract"}


def sentences_in(*paths):
    """Return what these files and folders give to `tr` or `translatable`."""
    files = [file for path in paths for file in (path, *path.rglob("*")) if file.suffix in METHODS]
    keywords = {"tr": None, "translatable": None}
    found = (extract.extract_from_file(METHODS[file.suffix], file, keywords) for file in files)
    return {message for messages in found for _, message, *_ in messages if message}


def placeholders(text):
    return {(name, spec) for _, name, spec, _ in string.Formatter().parse(text) if name is not None}


def check_catalogue(path, sentences, optional=frozenset()):
    chinese = {english: text for english, text in translation.read_catalogue(path).items() if text}
    assert set(chinese) - optional == sentences - optional
    assert [text for text in chinese if placeholders(text) != placeholders(chinese[text])] == []

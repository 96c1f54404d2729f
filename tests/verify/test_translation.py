"""The commands' catalogue of Chinese sentences, and when it is used."""

import pytest

from tests.catalogues import check_catalogue, sentences_in
from tests.support import ROOT
from verify import translation
from verify.judge.advice.catalogue import CATALOGUE
from verify.judge.advice.messages import ERRORS, FAULTS, WARNINGS
from verify.judge.advice.programs import COMMENT, lesson_program
from verify.judge.repair.steps import KINDS
from verify.judge.source.languages import LANGUAGES

# What argparse and the system say when they refuse something.
FROM_ELSEWHERE = (
    "argument %(argument_name)s: %(message)s",
    "invalid choice: %(value)r (choose from %(choices)s)",
    "unrecognized arguments: %s",
    "the following arguments are required: %s",
    "expected one argument",
    "No such file or directory",
    "Permission denied",
    "Is a directory",
    "Not a directory",
    "File exists",
    "File name too long",
    "No space left on device",
    "Read-only file system",
    "Exec format error",
)


def sentences_in_tables():
    """These reach `tr` without being written inside it."""
    found = {text for m in CATALOGUE for text in (m.title, m.why, m.hint)}
    found |= {each.sentence for each in (*ERRORS, *WARNINGS, *FAULTS, *KINDS)}
    for language in LANGUAGES:
        programs = (lesson_program(name, language) for name in (language.usual_approach, "cursor"))
        found |= {said for program in programs for _, said in COMMENT.findall(program)}
    return found - {""}


def test_every_sentence_is_translated_with_the_same_placeholders():
    # Only the site shows the sentences of `bench` in Chinese.
    folders = [path for path in (ROOT / "verify").iterdir() if path.name != "bench"]
    written = sentences_in(ROOT / "algorithms", *folders)
    check_catalogue(translation.CATALOGUE, written | sentences_in_tables() | set(FROM_ELSEWHERE))


@pytest.mark.parametrize(
    ("variables", "expected"),
    [({"LANG": "zh_CN.UTF-8"}, "zh"), ({"LANG": "zh_TW", "LC_ALL": "C"}, "en"), ({}, "zh")],
)
def test_the_default_follows_the_locale(monkeypatch, variables, expected):
    monkeypatch.setattr("os.environ", variables)
    monkeypatch.setattr("sys.platform", "win32")
    monkeypatch.setattr("locale.getlocale", lambda: ("Chinese (Simplified)_China", "936"))
    assert translation.of_system() == expected

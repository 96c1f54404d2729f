"""The report on the terminal."""

import io
import re
from dataclasses import replace

import pytest
from rich.console import Console

from tests.verify.judge.render.support import (
    TABBED_FIX,
    class_of,
    class_with_two_topics,
    with_a_new_idea,
    with_an_edit,
    with_markup,
)
from tests.verify.judge.support import run_of
from verify.judge.render import text
from verify.problem.cases import SAMPLE_CASES


def shown(show, *arguments, **options):
    out = Console(file=io.StringIO(), width=110, markup=False)
    show(out, *arguments, **options)
    return out.file.getvalue()


def with_full_score():
    """It passes the tests, and is wrong on an extra input."""
    return replace(with_an_edit(), runs=(run_of(SAMPLE_CASES[1], SAMPLE_CASES[1].answer),) * 20)


def test_the_letters_are_explained_only_when_a_test_fails():
    assert "W wrong" in shown(text.show_score, with_an_edit())
    assert "W wrong" not in shown(text.show_score, with_full_score())


def test_the_headline_comes_again_only_if_the_diagnosis_changes_it():
    assert "out of 100" not in shown(text.show_diagnosis, with_an_edit(), has_sheet=False)
    changed = shown(text.show_diagnosis, with_full_score(), has_sheet=False)
    assert changed.startswith("100 out of 100, but")


@pytest.mark.parametrize("has_sheet", [False, True])
def test_a_new_idea_stands_apart_and_offers_a_sheet_only_if_there_is_none(has_sheet):
    report = with_a_new_idea()
    diagnosis = shown(text.show_diagnosis, report, has_sheet=has_sheet)
    assert f"\n\n{report.findings[0].sentence[:40]}" in diagnosis
    assert ("--sheets" in diagnosis) != has_sheet


def test_an_edit_keeps_its_tabs():
    assert f"\n  + {TABBED_FIX}\n" in shown(text.show_diagnosis, with_an_edit(), has_sheet=False)


def test_a_name_is_shown_and_not_obeyed():
    table = shown(text.show_class, class_of(with_markup(), with_an_edit()))
    assert re.search(r"=1\+1<b>\[red\]\\x1b +0 +WA +W", table)
    assert "\x1b" not in table


@pytest.mark.usefixtures("in_chinese")
def test_each_topic_lists_its_students_in_the_coachs_language():
    table = shown(text.show_class, class_with_two_topics())
    assert re.search("2 +没有找到小的修改.* bob, cy", table)

"""The report on the terminal."""

import io
import re

import pytest
from rich.console import Console

from tests.verify.judge.render.support import (
    TABBED_FIX,
    class_of,
    class_with_two_topics,
    with_an_edit,
    with_markup,
)
from verify.judge.render import text


def shown(show, *arguments, **options):
    out = Console(file=io.StringIO(), width=110, markup=False)
    show(out, *arguments, **options)
    return out.file.getvalue()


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

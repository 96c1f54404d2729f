"""A reason for slowness is given only where the slow statement shows it."""

import re

import pytest

from tests.support import case_text
from tests.verify.judge.programs import PYTHON
from tests.verify.judge.support import prepared
from verify.judge.advice.remedies import remedy
from verify.judge.conclusions.findings import Role
from verify.judge.source import languages, syntax
from verify.judge.source.languages import language_of


def test_an_insertion_into_an_array_is_said_to_move_the_scores():
    slow = prepared(PYTHON, languages.PYTHON)
    [place] = [node for node in slow.code.all("expression_statement") if b"insort" in node.text]
    assert remedy(slow, place, None)[0] == "The earlier scores are moved to make room."


SORTED_AGAIN = "The scores are sorted again after every new one."
INNER_LOOP = "An inner loop runs many times for every score."
COPIED = "The whole answer is copied to add one cutoff."


def statement_with(student, piece):
    """Return the outermost statement that starts with this piece."""
    statements = filter(syntax.is_statement, student.code.nodes)
    return next(node for node in statements if syntax.text(node).startswith(piece))


@pytest.mark.parametrize(
    ("body", "piece", "reason"),
    [
        ("tree.insert(-x); x = -*next(tree.begin(), k - 1);", "x = -*next", ""),
        ("chain.insert(upper_bound(chain.begin(), chain.end(), -x), -x);", "chain.insert", ""),
        ("for (j = p; sorted[j - 1] < x; j--) sorted[j] = sorted[j - 1];", "for (j", INNER_LOOP),
        ("for (int each : tree) if (x = -each, !--k) break;", "for (int each", INNER_LOOP),
        ("sort(sorted, sorted + p);", "sort(", SORTED_AGAIN),
    ],
    ids=["walk beside an insert", "linked list", "array called sorted", "range-for", "sort"],
)
def test_the_reason_goes_by_the_statement(body, piece, reason):
    slow = prepared(case_text("one-line-body.cpp").replace("BODY", body), languages.CPP)
    assert remedy(slow, statement_with(slow, piece), None)[0] == reason


@pytest.mark.parametrize(
    ("name", "piece", "reason", "said"),
    [
        ("sorting.cpp", "sort(", SORTED_AGAIN, "add up the counts"),
        ("sorting.py", "b.sort(", SORTED_AGAIN, "heapq.*negated.*move the highest of the rest"),
        ("nth-element.cpp", "nth_element(", "", "If this line can do less"),
        ("sums-in-print.py", "print(", "", "If this line can do less"),
        ("copies-its-answer.py", "out = out", COPIED, "Change only the lines that read and print"),
    ],
)
def test_the_advice_goes_by_the_reason(name, piece, reason, said):
    slow = prepared(case_text(name).replace("std::nth_element", "nth_element"), language_of(name))
    given, advice = remedy(slow, statement_with(slow, piece), None)
    assert (given, bool(re.search(said, advice.sentence))) == (reason, True)


def test_no_reason_is_given_when_no_statement_stands_out():
    reason, advice = remedy(prepared(PYTHON, languages.PYTHON), None, growth=4)
    assert (reason, advice.role) == ("", Role.IDEA)

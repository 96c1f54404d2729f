import re

from tests.verify.judge.programs import WRONG
from verify.judge.advice.catalogue import CATALOGUE


def test_every_modelled_mistake_has_a_real_program():
    named = {slug for _, slugs, _ in WRONG.values() for slug in slugs}
    assert {mistake.slug for mistake in CATALOGUE if mistake.models} <= named


def test_no_hint_supposes_a_name_or_a_container():
    """Only a mistake that is named for an array or a sort may speak of one."""
    for mistake in CATALOGUE:
        words = set(re.findall(r"[\w-]+", f"{mistake.why} {mistake.hint}".lower()))
        supposed = {"p", "k", "i", "k-th", "heap", "array", "list", "scan", "sort"}
        assert words & supposed <= set(mistake.slug.split("-")), mistake.slug

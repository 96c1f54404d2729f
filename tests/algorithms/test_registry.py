import pytest

import algorithms


def test_an_unknown_name_lists_the_valid_ones():
    with pytest.raises(ValueError, match=", ".join(["auto", *algorithms.names()])):
        algorithms.create("quick", 60)
    with pytest.raises(TypeError):
        algorithms.create(None, 60)


def test_a_name_may_have_any_letter_case():
    assert type(algorithms.create("Naive", 60)) is type(algorithms.create("RESORT", 60))

import pytest

# So that an assert in these helpers shows its values.
pytest.register_assert_rewrite(
    "tests.algorithms.cli.support",
    "tests.catalogues",
    "tests.docs.support",
    "tests.verify.judge.repair.support",
    "tests.verify.judge.support",
)

"""`python -m verify bench`: one pytest-benchmark suite, and what is made of its figures."""

"""`python -m verify`: checks every approach against the oracle."""

"""`python -m verify`: holds every approach against the oracle."""

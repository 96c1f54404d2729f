"""`python -m verify bench`: times classes side by side, and counts their steps."""

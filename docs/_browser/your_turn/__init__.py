"""Verifies the code that a learner writes on the page "Your turn"."""

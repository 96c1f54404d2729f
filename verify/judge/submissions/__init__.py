"""Finds a class's programs, and the student to whom each belongs."""

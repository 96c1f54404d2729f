"""Finds a class's programs, and whose they are."""

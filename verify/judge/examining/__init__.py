"""Runs a built program on the tests and beyond them. Nothing here draws a conclusion."""

"""Searches for a small edit that fixes a program, and tests the edited program."""

"""Finds out why a program fails."""

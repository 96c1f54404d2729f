"""Searches for a small edit that mends a program, and proves it."""

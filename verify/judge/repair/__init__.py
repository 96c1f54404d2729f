"""Searches for a small edit that fixes a program, and proves it."""

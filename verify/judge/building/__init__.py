"""Compiles a copy of a source into a program that can be run."""

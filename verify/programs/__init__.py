"""Compiles a source, runs it on an input, and gives a verdict and points."""

"""Scans a source for code that could harm files, on systems that cannot confine a run.

It finds what a student writes in the open. It is no defence against a call that is hidden well.
"""

"""Reads a source for what could harm a file, for systems that cannot confine a run to its folder.

It finds what a student writes in the open. It is no defence against a call that is hidden well.
"""

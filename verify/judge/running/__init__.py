"""Runs processes under limits. This contains a buggy program, but is not a sandbox."""

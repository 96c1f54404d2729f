"""Runs processes under limits. This contains accidents; it is no security sandbox."""

"""Runs processes under limits. That limits the damage of a mistake, but is no sandbox."""

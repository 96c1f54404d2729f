"""Turns a source into a command that runs it. Only a copy of the source is ever used."""

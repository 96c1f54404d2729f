"""A program's source, as text and as a syntax tree. Nothing here runs the program."""

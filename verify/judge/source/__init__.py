"""A program as text and as a syntax tree, in each language. Nothing here runs it."""

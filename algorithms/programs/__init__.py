"""Whole programs that the lessons and the judge show. Each is a complete contest answer."""

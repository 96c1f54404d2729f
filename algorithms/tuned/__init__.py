"""Faster code for large inputs. It may import the lessons' classes, but never the reverse."""

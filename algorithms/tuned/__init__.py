"""Bulk loops and array tricks. They build on the lessons' classes, and never the reverse."""

"""The text format: bytes to scores, and cutoffs to bytes."""

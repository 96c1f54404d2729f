"""The detectors. Each takes an examination and returns findings, and changes nothing."""

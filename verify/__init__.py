"""`python -m verify` checks the answers. This package is a command line, and has no API."""

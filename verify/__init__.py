"""`python -m verify` checks the answers. It is a command line: nothing here is for importing."""

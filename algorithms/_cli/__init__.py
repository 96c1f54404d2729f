"""The solver's command line."""

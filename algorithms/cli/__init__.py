"""The solver's command, and the helpers that it shares with the commands of `verify`."""

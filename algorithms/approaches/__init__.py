"""One class for each approach. The lessons show these files whole."""

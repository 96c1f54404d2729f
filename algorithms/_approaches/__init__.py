"""One file for each approach. Reach them through the registry."""

"""Terminal output, and saved failures."""

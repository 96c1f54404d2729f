"""The code that the pages call at build time, so that what they show comes from the source."""

"""Python that runs when the site is built, so that what the pages show comes from the source."""

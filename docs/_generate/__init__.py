"""Python that runs when the site is built, so that what the pages show comes from the source."""

from pathlib import Path

SITE_CATALOGUE = Path(__file__).parent.with_name("zh.po")

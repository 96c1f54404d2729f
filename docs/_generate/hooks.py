"""Prepares for the code that pages run, and adds Python and the editor to the built site."""

import sys
from pathlib import Path
from typing import Any


def on_config(config: Any) -> None:
    if (root := str(Path(config.config_file_path).parent)) not in sys.path:
        sys.path.insert(0, root)
    from docs._generate import transcripts

    transcripts.start_all()


def on_page_markdown(markdown: str, page: Any, **_: Any) -> None:
    from docs._generate import SITE_CATALOGUE
    from verify import translation

    translation.use("zh" if page.file.src_uri.endswith(".zh.md") else "en", SITE_CATALOGUE)


def on_post_build(config: Any) -> None:
    from docs._generate import scripts

    scripts.write_all(Path(config.site_dir, "assets"))


def on_shutdown() -> None:
    from docs._generate import transcripts

    transcripts.stop()

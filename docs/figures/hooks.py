"""Prepares for the code that pages run: lets it be imported, and tells it the page's language."""

import sys
from pathlib import Path
from typing import Any


def on_config(config: Any) -> None:
    if (root := str(Path(config.config_file_path).parent)) not in sys.path:
        sys.path.insert(0, root)


def on_page_markdown(markdown: str, page: Any, **_: Any) -> None:
    from verify.console import language

    language.use("zh" if page.file.src_uri.endswith(".zh.md") else "en")

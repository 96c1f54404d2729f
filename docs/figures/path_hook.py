"""Lets the pages import this folder when the project is not an editable install."""

import sys
from pathlib import Path
from typing import Any


def on_config(config: Any) -> None:
    if (root := str(Path(config.config_file_path).parent)) not in sys.path:
        sys.path.insert(0, root)

"""Complete programs for a contest or an online judge. They use nothing from this package."""

from pathlib import Path

PROGRAMS = {
    path.name: path
    for path in sorted(Path(__file__).parent.iterdir())
    if path.suffix == ".cpp" or path.name == "live.py"
}

"""Finds where each language is installed, so that a confined run may read those folders."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from verify.judge.building.toolchain import Tool, find_tool
from verify.judge.running.environment import variables

# A compiler gets these variables too. Each tells it where a part of its installation is.
_COMPILER_VARIABLES = (
    *("CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH", "COMPILER_PATH"),
    *("GCC_EXEC_PREFIX", "CONDA_BUILD_SYSROOT", "SDKROOT", "DEVELOPER_DIR"),
)
# What lies beside an installation's `bin`. The folder around them may be a whole home folder.
_PARTS = ("bin", "lib", "lib32", "lib64", "libexec", "include", "*-linux-gnu*", "pyvenv.cfg")
_ANSWER_SECONDS = 20


def compiler_variables() -> dict[str, str]:
    return variables(_COMPILER_VARIABLES)


def of_python() -> Iterator[str]:
    return _around([sys.executable, f"{sys.base_prefix}/bin/python"])


def of_any_language() -> Iterator[str]:
    """An executable's language is not known, so it gets all that is on the path."""
    yield from of_python()
    yield from _around(f"{folder}/any" for folder in os.get_exec_path())


def real_java_tool(tool: Tool, show_settings: str) -> str:
    """The one on the path may be a version manager's script."""
    [found] = find_tool(tool)
    if (Path(found).resolve().parents[1] / "release").is_file():
        return found
    home = re.search(r"java\.home = (.*)", _answer([found, show_settings, "-version"]))
    real = home and shutil.which(Path(found).stem, path=os.path.join(home[1].strip(), "bin"))
    return real or found


def of_java(tools: list[str]) -> Iterator[str]:
    for tool in tools:
        home = Path(tool).resolve().parents[1]
        yield from _around([tool])
        yield from (str(home / part) for part in ("conf", "jre", "release"))


def of_compiler(command: list[str], flags: tuple[str, ...]) -> Iterator[str]:
    """Behind ccache or a script there is another program, so ask where that is."""
    said = _answer([*command, "-v"])
    drivers = re.findall(r"(?m)^COLLECT_GCC=(.*)", said)
    yield from _around(filter(None, map(shutil.which, [*command, *drivers, "as", "ld"])))
    yield from _around(f"{folder}/clang" for folder in re.findall(r"(?m)^InstalledDir: (.*)", said))
    for word in (*command[1:], *flags):
        yield re.sub(r"^-[-\w]+=?", "", word)  # A path such as that in -I/opt/headers.
    for paths in compiler_variables().values():
        yield from paths.split(os.pathsep)


def _around(programs: Iterable[str]) -> Iterator[str]:
    """Yield each program, and the rest of its installation. A link has one at each end."""
    for program in programs:
        yield program
        for folder in (Path(program).parent, Path(program).resolve().parent):
            if folder.name == "bin":
                yield from (str(path) for part in _PARTS for path in folder.parent.glob(part))


def _answer(command: list[str]) -> str:
    """Run a tool unconfined. It is given nothing of a student's."""
    with suppress(OSError, subprocess.TimeoutExpired):
        done = subprocess.run(command, input=b"", capture_output=True, timeout=_ANSWER_SECONDS)
        return os.fsdecode(done.stderr)
    return ""

"""The environment variables and system folders that every run may use."""

import os
from collections.abc import Iterable
from glob import glob

_VARIABLES = (
    *("PATH", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "LANG", "LC_ALL", "LC_CTYPE"),
    *("SYSTEMROOT", "SYSTEMDRIVE", "WINDIR", "COMSPEC", "PATHEXT"),  # Windows needs these.
)
_OWN_FOLDER = ("HOME", "USERPROFILE", "TMPDIR", "TMP", "TEMP")
_SYSTEM = (
    *("/bin", "/sbin", "/lib*", "/etc", "/proc", "/sys", "/dev/zero", "/dev/*random"),
    *("/nix/store", "/gnu/store", "/snap", "/home/linuxbrew/.linuxbrew"),
)


def variables(names: Iterable[str] = _VARIABLES) -> dict[str, str]:
    return {name: os.environ[name] for name in names if name in os.environ}


def environment_in(folder: str) -> dict[str, str]:
    return variables() | dict.fromkeys(_OWN_FOLDER, folder)


def system_paths() -> list[str]:
    paths = [path for pattern in _SYSTEM for path in glob(pattern)]
    paths += [path for path in glob("/usr/*") if path != "/usr/src"]  # Containers keep work there.
    return existing([*paths, *os.environ.get("LD_LIBRARY_PATH", "").split(":")])


def existing(paths: Iterable[str]) -> list[str]:
    """Keep each once. A relative one, such as ".", would stand for the coach's working folder."""
    kept = (path for path in paths if os.path.isabs(path) and os.path.exists(path))
    return list(dict.fromkeys(map(os.path.realpath, kept)))

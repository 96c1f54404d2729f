"""Finds the compilers. A missing one is a usage error, and never costs a student points."""

import os
import shlex
import shutil
import sys
from pathlib import Path
from typing import NamedTuple

from algorithms.cli.program import UsageError
from algorithms.text.language import tr, translatable

_INSTALL_GCC = {
    "darwin": translatable("run 'xcode-select --install'"),
    "win32": translatable("install Dev-C++, or set CXX and CC to the paths of g++.exe and gcc.exe"),
}.get(sys.platform, translatable("install g++, for example with 'sudo apt install g++'"))
_INSTALL_JDK = {
    "darwin": translatable("install a JDK, for example with 'brew install --cask temurin'"),
    "win32": translatable("install a JDK, for example with 'winget install Microsoft.OpenJDK.21'"),
}.get(sys.platform, translatable("install a JDK, for example with 'sudo apt install default-jdk'"))

# Dev-C++, Red Panda and Code::Blocks each bring a compiler, and leave it out of PATH.
_EDITORS = ("Dev-C*", "Embarcadero/Dev-Cpp", "RedPanda*", "CodeBlocks")
_PROGRAM_FOLDERS = ("ProgramFiles(x86)", "ProgramFiles", "ProgramW6432")


class Tool(NamedTuple):
    variable: str  # It overrides the search.
    names: tuple[str, ...]
    remedy: str


CXX = Tool("CXX", ("g++", "clang++", "c++"), _INSTALL_GCC)
CC = Tool("CC", ("gcc", "clang", "cc"), _INSTALL_GCC)
JAVAC = Tool("", ("javac",), _INSTALL_JDK)
JVM = Tool("", ("java",), _INSTALL_JDK)


def split_words(text: str, what: str) -> list[str]:
    """Split as a shell would, without running one."""
    try:
        return shlex.split(text.replace("\\", "/") if os.name == "nt" else text)
    except ValueError:
        raise UsageError(tr("{what} ends inside quotes, or in a backslash", what=what)) from None


def find_tool(tool: Tool) -> list[str]:
    """Return the start of the command line that runs it."""
    variable, names, remedy = tool
    chosen = os.environ.get(variable, "").strip() if variable else ""
    if chosen:
        name, *flags = [chosen] if shutil.which(chosen) else split_words(chosen, variable)
        if not (path := shutil.which(name)):
            text = tr("{variable} names {name}, which is not found; unset it, or {remedy}")
            raise UsageError(text.format(variable=variable, name=name, remedy=tr(remedy)))
        return [os.path.abspath(path), *flags]
    path = next(filter(None, map(shutil.which, names)), None)
    if not path and variable and (path := _beside_an_editor(names[0])):
        # It needs the DLLs beside it, and so do the programs that it builds.
        os.environ["PATH"] = os.pathsep.join([os.path.dirname(path), os.environ.get("PATH", "")])
    if not path:
        text = tr("{name} is needed for this program, and is not found; {remedy}")
        raise UsageError(text.format(name=names[0], remedy=tr(remedy)))
    return [os.path.abspath(path)]


def _beside_an_editor(name: str) -> str | None:
    roots = [Path(root) for root in map(os.environ.get, _PROGRAM_FOLDERS) if root]
    if sys.platform == "win32":
        roots += [
            Path(f"{d}:/", rest)
            for d in "CDE"
            for rest in ("", "Program Files (x86)", "Program Files")
        ]
    found = (
        sorted(root.glob(f"{editor}/*/bin/{name}.exe")) for root in roots for editor in _EDITORS
    )
    return next((str(paths[-1]) for paths in found if paths), None)  # MinGW64 sorts after MinGW32.


def stack_flags(size: int) -> list[str]:
    """Windows and macOS fix the stack's size when a program is linked."""
    return {
        "win32": [f"-Wl,--stack,{size}"],
        "darwin": [f"-Wl,-stack_size,{min(size, 512 << 20):#x}"],
    }.get(sys.platform, [])

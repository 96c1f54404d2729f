"""Finds the compilers. One that is missing is the user's trouble, never a student's error."""

import os
import shlex
import shutil
import sys

from algorithms.cli.program import UsageError

_INSTALL_GCC = {
    "darwin": "run 'xcode-select --install'",
    "win32": "install MinGW-w64 and add its bin folder to PATH",
}.get(sys.platform, "install g++, for example with 'sudo apt install g++'")
_INSTALL_JDK = "install a JDK, for example with 'sudo apt install default-jdk'"

# The variable that overrides the search, the names to search for, and what to do if all fails.
_TOOLS = {
    "C++": ("CXX", ("g++", "clang++", "c++"), _INSTALL_GCC),
    "C": ("CC", ("gcc", "clang", "cc"), _INSTALL_GCC),
    "Java": ("", ("javac",), _INSTALL_JDK),
    "JVM": ("", ("java",), _INSTALL_JDK),
}


def split_words(text: str, what: str) -> list[str]:
    """Split as a shell would, without running one."""
    try:
        return shlex.split(text.replace("\\", "/") if os.name == "nt" else text)
    except ValueError as error:
        raise UsageError(f"{what}: {error}") from None


def find_tool(tool: str) -> list[str]:
    """Return the start of the command line for a language's compiler, or for the "JVM"."""
    variable, names, remedy = _TOOLS[tool]
    chosen = os.environ.get(variable, "").strip() if variable else ""
    if chosen:
        name, *flags = [chosen] if shutil.which(chosen) else split_words(chosen, variable)
        if not (path := shutil.which(name)):
            raise UsageError(f"{variable} names {name}, which is not found; unset it, or {remedy}")
        return [os.path.abspath(path), *flags]
    if not (path := next(filter(None, map(shutil.which, names)), None)):
        raise UsageError(f"{names[0]} is needed for this program, and is not found; {remedy}")
    return [os.path.abspath(path)]


def require_tools(languages: set[str]) -> None:
    """Raise `UsageError` now, and not halfway through a class."""
    for tool in _TOOLS:
        if {"JVM": "Java"}.get(tool, tool) in languages:
            find_tool(tool)


def stack_flags(size: int) -> list[str]:
    """Windows and macOS fix the stack's size when a program is linked."""
    return {
        "win32": [f"-Wl,--stack,{size}"],
        "darwin": [f"-Wl,-stack_size,{min(size, 512 << 20):#x}"],
    }.get(sys.platform, [])

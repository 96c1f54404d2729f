"""Caches precompiled copies of bits/stdc++.h, which takes most of the compiler's time."""

import threading
from collections import Counter
from contextlib import suppress

from verify.judge.building.compiler import Compiler
from verify.judge.running.jobs import MB
from verify.judge.source.files import CompileError

BIG_HEADER = "bits/stdc++.h"
_PRECOMPILE_AT = 3  # It takes as long as two or three programs, and then saves most of each.
_ROOM_TO_PRECOMPILE = 1024 * MB  # Each header takes about 100 MB, which builds may need.

Command = tuple[str, ...]  # The compiler and its flags. Each needs a copy of its own.


class HeaderCache:
    def __init__(self, compiler: Compiler) -> None:
        self._compiler = compiler
        self._lock = threading.Lock()
        self._uses: Counter[Command] = Counter()
        self._flags: dict[Command, list[str]] = {}

    def flags_for(self, command: Command) -> list[str]:
        """Return the flags that use a copy, if one is ready. GCC passes over one that is unfit."""
        with self._lock:
            self._uses[command] += 1
            is_due = self._uses[command] == _PRECOMPILE_AT
        if is_due and self._compiler.pool.scratch.free_bytes > _ROOM_TO_PRECOMPILE:
            with suppress(CompileError):
                self._precompile(command)
        return self._flags.get(command, [])

    def give_up(self, command: Command) -> None:
        self._flags.pop(command, None)

    def _precompile(self, command: Command) -> None:
        folder = self._compiler.pool.scratch.new_path()
        (folder / "bits").mkdir()
        (folder / BIG_HEADER).write_text(f"#include_next <{BIG_HEADER}>\n")
        (folder / "all.h").write_text(f"#include <{BIG_HEADER}>\n")
        rest = ["-xc++-header", "all.h", "-o", f"{BIG_HEADER}.gch"]
        self._compiler.run_tool([*command, *rest], folder)
        self._compiler.shared.append(str(folder))
        self._flags[command] = ["-I", f"../{folder.name}"]

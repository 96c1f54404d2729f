"""Lists what was handed in, whether it is a folder, a zip, or zips inside either."""

import os
import re
import stat
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from algorithms.cli.program import UsageError
from algorithms.text.decoding import decode
from algorithms.text.language import tr
from verify.console.terminal import readable_name
from verify.process.jobs import MB

ZIP_BYTES_LIMIT = 512 * MB
ZIP_ENTRIES_LIMIT = 50_000

_HAS_UTF8_NAME, _IS_ENCRYPTED = 0x800, 0x1
_NEVER_HANDED_IN = ("__MACOSX", "__pycache__", "verify-failures", "Thumbs.db", "desktop.ini")


@dataclass(frozen=True)
class Entry:
    parts: tuple[str, ...]  # Readable names, from below the path that was given. A zip is a folder.
    path: str  # What reports call it.
    origin: str  # What to give `check` to judge it again: the file itself, or its outer zip.
    is_folder: bool = False
    on_disk: str | None = None  # None if it cannot be read.
    trouble: str | None = None  # Why not, as a sentence.


class _BrokenZipError(UsageError):
    pass


def is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def _is_hidden(name: str) -> bool:
    return name.startswith(".") or name in _NEVER_HANDED_IN


class Lister:
    """Zips are unpacked into `scratch`. The folders in `skipped` are the coach's own."""

    def __init__(self, scratch: Path, skipped: list[str]) -> None:
        self._scratch, self._skipped = scratch, set(map(os.path.realpath, skipped))
        self._folders: dict[tuple[str, ...], Path] = {}
        self._bytes = self._entries = 0

    def entries(self, path: str) -> list[Entry]:
        if os.path.isdir(path):
            return list(self._folder(path, (), {os.path.realpath(path)}))
        return self._zip(Entry((), path, path, on_disk=path), depth=1)

    def _folder(self, path: str, parts: tuple[str, ...], above: set[str]) -> Iterator[Entry]:
        for name in sorted(name for name in os.listdir(path) if not _is_hidden(name)):
            child, inner = os.path.join(path, name), (*parts, readable_name(name))
            if (real := os.path.realpath(child)) in self._skipped | above:
                continue
            if os.path.isdir(child):
                yield Entry(inner, child, child, is_folder=True)
                with suppress(PermissionError):  # It is then listed as holding nothing.
                    yield from self._folder(child, inner, above | {real})
            elif not os.path.isfile(child):
                yield Entry(inner, child, child, trouble=_is_a_link(inner[-1]))
            else:
                yield from self._file(Entry(inner, child, child, on_disk=child), depth=0)

    def _file(self, entry: Entry, depth: int) -> list[Entry]:
        if not is_zip(entry.parts[-1]):
            return [entry]
        folder = (*entry.parts[:-1], entry.parts[-1][:-4])
        itself = Entry(folder, entry.path, entry.origin, True, entry.on_disk)
        try:
            return [itself, *self._zip(itself, depth + 1)]
        except _BrokenZipError as error:  # One student's zip must not cost the class its marks.
            why = str(error).replace(entry.path, entry.parts[-1])
            return [Entry(folder, entry.path, entry.origin, True, trouble=why)]

    def _zip(self, outer: Entry, depth: int) -> list[Entry]:
        if depth > 2:
            raise UsageError(
                tr("{zip} is a zip inside a zip inside a zip; unpack it first", zip=outer.path)
            )
        if depth == 1:
            self._bytes = self._entries = 0
        try:
            with zipfile.ZipFile(outer.on_disk or "") as archive:
                members = archive.infolist()
                self._check_limits(members, outer.path)
                found = [
                    self._unpacked(archive, member, parts, outer)
                    for member, parts in zip(members, _names(members), strict=True)
                    if parts and not any(map(_is_hidden, parts))
                ]
        except (
            zipfile.BadZipFile,
            zlib.error,
            EOFError,
            ValueError,
            NotImplementedError,
            OSError,
        ) as error:
            why = getattr(error, "strerror", None) or error
            raise _BrokenZipError(
                tr("{zip} is damaged, and cannot be unpacked ({why}).", zip=outer.path, why=why)
            ) from None
        return [
            each
            for entry in found
            for each in (self._file(entry, depth) if entry.on_disk else [entry])
        ]

    def _check_limits(self, members: list[zipfile.ZipInfo], name: str) -> None:
        self._entries += len(members)
        self._bytes += sum(member.file_size for member in members)  # No more than this is read.
        if self._entries > ZIP_ENTRIES_LIMIT:
            raise UsageError(
                tr(
                    "{zip} is past the limit of {count:,} entries",
                    zip=name,
                    count=ZIP_ENTRIES_LIMIT,
                )
            )
        if self._bytes > ZIP_BYTES_LIMIT:
            raise UsageError(
                tr(
                    "{zip} is past the limit of {size} MB when unpacked",
                    zip=name,
                    size=ZIP_BYTES_LIMIT // MB,
                )
            )
        if any(member.flag_bits & _IS_ENCRYPTED for member in members):
            raise _BrokenZipError(
                tr("{zip} is encrypted; unpack it with its password first.", zip=name)
            )

    def _unpacked(
        self,
        archive: zipfile.ZipFile,
        member: zipfile.ZipInfo,
        parts: tuple[str, ...],
        outer: Entry,
    ) -> Entry:
        inner, path = (*outer.parts, *parts), "/".join((outer.path, *parts))
        if member.orig_filename.endswith("/"):
            return Entry(inner, path, outer.origin, is_folder=True)
        if stat.S_ISLNK(member.external_attr >> 16):
            return Entry(inner, path, outer.origin, trouble=_is_a_link(parts[-1]))
        # No name from the zip decides where a file goes. Only a header needs its own, to be found.
        folder = self._folders.setdefault(
            (outer.path, *parts[:-1]), self._scratch / str(len(self._folders))
        )
        folder.mkdir(exist_ok=True)
        is_header = re.fullmatch(r"[-\w]{1,50}\.(h|hpp)", parts[-1], re.ASCII)
        target = folder / (parts[-1] if is_header else str(member.header_offset))
        with archive.open(member) as packed, target.open("wb") as file:
            file.writelines(iter(lambda: packed.read(MB), b""))
        return Entry(inner, path, outer.origin, on_disk=str(target))


def _is_a_link(name: str) -> str:
    return tr("{name} is only a link, and no file is behind it.", name=name)


def _names(members: list[zipfile.ZipInfo]) -> list[tuple[str, ...]]:
    """Return each member's path in parts.

    A short GBK name such as 郑伟 is valid UTF-8 as well, so the names at one depth are decoded
    together. Different depths may have been named on different computers.
    """
    raw = {
        member: member.orig_filename.encode("cp437").split(b"/")
        for member in members
        if not member.flag_bits & _HAS_UTF8_NAME
    }
    levels: dict[int, set[bytes]] = {}
    for parts in raw.values():
        for depth, part in enumerate(parts):
            levels.setdefault(depth, set()).add(part)
    text = {
        key: name
        for depth, level in levels.items()
        for key, name in zip(
            [(depth, part) for part in level],
            decode(b"/" + b"/".join(level)).split("/")[1:],
            strict=True,
        )
    }
    names = [
        "/".join(text[key] for key in enumerate(raw[member]))
        if member in raw
        else member.orig_filename
        for member in members
    ]
    return [tuple(part for part in re.split(r"[/\\]", name) if part.strip(".")) for name in names]

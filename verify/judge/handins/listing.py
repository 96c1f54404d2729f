"""Lists what was handed in, whether it is a file, a folder, a zip, or zips inside either."""

import os
import re
import stat
import tempfile
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from algorithms.cli.program import UsageError
from algorithms.text.decoding import decode
from algorithms.text.language import reason, tr
from verify.console.terminal import readable_name
from verify.process.jobs import MB
from verify.process.scratch import is_disk_full
from verify.programs.source import is_header, language_of

ZIP_BYTES_LIMIT = 512 * MB
ZIP_ENTRIES_LIMIT = 50_000

_HAS_UTF8_NAME, _IS_ENCRYPTED = 0x800, 0x1
_NEVER_HANDED_IN = ("__MACOSX", "__pycache__", "verify-failures", "Thumbs.db", "desktop.ini")


@dataclass(frozen=True)
class Entry:
    parts: tuple[str, ...]  # Its whole path, in readable names. A zip is a folder.
    path: str  # What reports call it.
    origin: str  # What to give `check` to judge it again: the file itself, or its outer zip.
    on_disk: str = ""
    is_folder: bool = False
    language: str | None = None
    trouble: str | None = None  # Why it cannot be read, as a sentence.

    @property
    def name(self) -> str:
        return self.parts[-1]

    def folder(self, depth: int) -> "Entry":
        """Return the folder that its first parts make up."""
        path = self.path
        for _ in self.parts[depth:]:
            path = os.path.dirname(path)
        return Entry(self.parts[:depth], path, self.origin, is_folder=True)


class _RefusedError(Exception):
    """A zip is not unpacked. The message says why."""


def is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def _is_hidden(name: str) -> bool:
    return name.startswith(".") or name in _NEVER_HANDED_IN


class Lister:
    """Zips are unpacked into `scratch`. What cannot be read gets an entry that says why."""

    def __init__(self, scratch: Path) -> None:
        self._scratch = scratch
        self._so_far: list[zipfile.ZipInfo] = []  # From one zip, and those inside it.

    def entries(self, path: str, above: tuple[str, ...] = ()) -> Iterator[Entry]:
        """The first is the path itself. `above` keeps a link from leading round in a circle."""
        parts = tuple(map(readable_name, Path(os.path.abspath(path)).parts))
        is_folder, is_file = os.path.isdir(path), os.path.isfile(path)
        language = None if is_folder else language_of(parts[-1])
        entry = Entry(parts, path, path, on_disk=path, is_folder=is_folder, language=language)
        try:
            names = sorted(os.listdir(path)) if is_folder else []
            if is_file:
                open(path, "rb").close()
        except OSError as error:
            trouble = tr("{name} cannot be read: {why}.", name=entry.name, why=reason(error))
            yield replace(entry, trouble=trouble)
            return
        if is_file:
            yield from self._file(entry, depth=0)
        elif not is_folder:
            yield _link(entry)
        elif (real := os.path.realpath(path)) not in above:
            yield entry
            for name in (name for name in names if not _is_hidden(name)):
                yield from self.entries(os.path.join(path, name), (*above, real))

    def _file(self, entry: Entry, depth: int) -> list[Entry]:
        if not is_zip(entry.name) or entry.is_folder or entry.trouble:
            return [entry]
        folder = replace(entry, parts=(*entry.parts[:-1], entry.name[:-4]), is_folder=True)
        try:
            with zipfile.ZipFile(entry.on_disk) as archive:
                return [folder, *self._unpacked(archive, folder, depth)]
        except _RefusedError as refusal:
            return [replace(folder, trouble=str(refusal))]
        except UsageError:
            raise
        except Exception as error:  # `zipfile` and its decompressors raise many kinds.
            return [replace(folder, trouble=_is_damaged(entry.name, error))]

    def _unpacked(self, archive: zipfile.ZipFile, outer: Entry, depth: int) -> Iterator[Entry]:
        """A zip is refused for its own contents. The outermost also answers for all of them."""
        members, name = archive.infolist(), f"{outer.name}.zip"
        if depth > 1:
            sentence = tr("{zip} is a zip inside a zip inside a zip; unpack it first.", zip=name)
            raise _RefusedError(sentence)
        if any(member.flag_bits & _IS_ENCRYPTED for member in members):
            sentence = tr("{zip} is encrypted; unpack it with its password first.", zip=name)
            raise _RefusedError(sentence)
        _check_limits(members, name)
        self._so_far = [*self._so_far, *members] if depth else members
        for member, parts in zip(members, _names(members), strict=True):
            if parts and not any(map(_is_hidden, parts)):
                yield from self._file(self._member(archive, member, parts, outer), depth + 1)
                if not depth and is_zip(parts[-1]):
                    _check_limits(self._so_far, name)

    def _member(
        self,
        archive: zipfile.ZipFile,
        member: zipfile.ZipInfo,
        parts: tuple[str, ...],
        outer: Entry,
    ) -> Entry:
        entry = Entry((*outer.parts, *parts), "/".join((outer.path, *parts)), outer.origin)
        if member.orig_filename.endswith(("/", "\\")):
            return replace(entry, is_folder=True)
        entry = replace(entry, language=language_of(entry.name))
        if stat.S_ISLNK(member.external_attr >> 16):
            return _link(entry)
        if not (entry.language or is_zip(entry.name) or is_header(entry.name)):
            return entry
        try:
            descriptor, target = tempfile.mkstemp(dir=self._scratch)  # Never a name from the zip.
            with open(descriptor, "wb") as file, archive.open(member) as packed:
                file.writelines(iter(lambda: packed.read(MB), b""))
        except Exception as error:  # Of as many kinds as above.
            if is_disk_full(error):  # Without this file, nobody can tell who handed in what.
                sentence = tr("cannot unpack {path}: the disk with {folder} is full")
                folder = self._scratch.parent.parent
                raise UsageError(sentence.format(path=entry.path, folder=folder)) from None
            return replace(entry, trouble=_is_damaged(entry.name, error))
        return replace(entry, on_disk=target)


def _check_limits(members: list[zipfile.ZipInfo], name: str) -> None:
    if len(members) > ZIP_ENTRIES_LIMIT:
        sentence = tr("{zip} is past the limit of {count:,} entries.")
        raise _RefusedError(sentence.format(zip=name, count=ZIP_ENTRIES_LIMIT))
    if sum(member.file_size for member in members) > ZIP_BYTES_LIMIT:  # No more than this is read.
        sentence = tr("{zip} is past the limit of {size} MB when unpacked.")
        raise _RefusedError(sentence.format(zip=name, size=ZIP_BYTES_LIMIT // MB))


def _is_damaged(name: str, error: Exception) -> str:
    return tr("{name} is damaged, and cannot be unpacked ({why}).", name=name, why=error)


def _link(entry: Entry) -> Entry:
    trouble = tr("{name} is only a link, and no file is behind it.", name=entry.name)
    return replace(entry, trouble=trouble)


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

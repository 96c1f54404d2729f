"""Lists the submitted files, whether given as a file, a folder, a zip or nested zips."""

import os
import re
import stat
import struct
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from algorithms.cli.program import UsageError
from algorithms.text.decoding import decode, decode_name
from algorithms.text.language import reason, tr
from verify.judge.running.jobs import MB
from verify.judge.running.scratch import is_disk_full
from verify.judge.source.languages import Language, is_header, language_of
from verify.terminal import readable_name

ZIP_BYTES_LIMIT = 512 * MB
ZIP_ENTRIES_LIMIT = 50_000
ARCHIVES = (".zip", ".rar", ".7z", ".gz", ".tar")

_OTHER_LANGUAGES = (".pas", ".pp", ".go", ".rs", ".js", ".cs", ".sb3")
_HAS_UTF8_NAME, _IS_ENCRYPTED = 0x800, 0x1
_UNICODE_NAME_FIELD = 0x7075
_NEVER_SUBMITTED = ("__MACOSX", "__pycache__", "verify-failures", "Thumbs.db", "desktop.ini")


@dataclass(frozen=True)
class ListedPath:
    parts: tuple[str, ...]  # Its whole path, in readable names. A zip is a folder.
    path: str  # What reports call it. `check` takes it too.
    on_disk: str = ""
    is_folder: bool = False
    language: Language | None = None
    error_text: str | None = None  # Why it cannot be read, as a sentence.

    @property
    def name(self) -> str:
        return self.parts[-1]

    @property
    def is_attempt(self) -> bool:
        """Whether it could be, or hold, a program, even one that cannot be judged."""
        if self.is_folder:
            return bool(self.error_text)
        return bool(self.language) or self.name.lower().endswith(ARCHIVES + _OTHER_LANGUAGES)

    def folder(self, depth: int) -> "ListedPath":
        """Return the folder that its first parts make up."""
        path = self.path
        for _ in self.parts[depth:]:
            path = os.path.dirname(path)
        return ListedPath(self.parts[:depth], path, is_folder=True)


class _RefusedError(Exception):
    """A zip is not unpacked. The message says why."""


def _is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def _is_hidden(name: str) -> bool:
    return name.startswith((".", "~$")) or name in _NEVER_SUBMITTED


class Lister:
    """Zips are unpacked into `scratch`. What cannot be read gets an entry that says why."""

    def __init__(self, scratch: Path) -> None:
        self._scratch = scratch
        self._so_far: list[zipfile.ZipInfo] = []  # From one zip, and those inside it.

    def at(
        self, path: str, note: Callable[[list[ListedPath]], None]
    ) -> tuple[ListedPath, list[ListedPath]]:
        """Return it, and all that it holds. If it lies inside a zip, `note` gets all of the zip."""
        wanted = Path(path)
        zips = (str(above) for above in wanted.parents if _is_zip(above.name) and above.is_file())
        start = path if os.path.lexists(path) else next(zips, None)
        listed = list(self._entries(start)) if start else []
        note(listed)
        if start == path:
            return listed[0], listed[1:]
        for entry in listed:
            if Path(entry.path).is_relative_to(wanted):
                levels = len(Path(entry.path).parts) - len(wanted.parts)
                root = entry.folder(len(entry.parts) - levels) if levels else entry
                return root, [each for each in listed if wanted in Path(each.path).parents]
            if entry.error_text and wanted.is_relative_to(entry.path):
                raise UsageError(entry.error_text)
        raise UsageError(tr("{path}: no such file or folder", path=path))

    def _entries(self, path: str, above: tuple[str, ...] = ()) -> Iterator[ListedPath]:
        """The first is the path itself. `above` keeps a link from leading round in a circle."""
        parts = tuple(map(readable_name, Path(os.path.abspath(path)).parts))
        is_folder, is_file = os.path.isdir(path), os.path.isfile(path)
        language = None if is_folder else language_of(parts[-1])
        entry = ListedPath(parts, path, on_disk=path, is_folder=is_folder, language=language)
        try:
            names = sorted(os.listdir(path)) if is_folder else []
            if is_file:
                open(path, "rb").close()
        except OSError as error:
            error_text = tr("{name} cannot be read: {why}.", name=entry.name, why=reason(error))
            yield replace(entry, error_text=error_text)
            return
        if is_file:
            yield from self._file(entry, depth=0)
        elif not is_folder:
            yield _link(entry)
        elif (real := os.path.realpath(path)) not in above:
            yield entry
            for name in (name for name in names if not _is_hidden(name)):
                yield from self._entries(os.path.join(path, name), (*above, real))

    def _file(self, entry: ListedPath, depth: int) -> list[ListedPath]:
        if not _is_zip(entry.name) or entry.is_folder or entry.error_text:
            return [entry]
        folder = replace(entry, parts=(*entry.parts[:-1], entry.name[:-4]), is_folder=True)
        try:
            with zipfile.ZipFile(entry.on_disk) as archive:
                return [folder, *self._unpacked(archive, folder, depth)]
        except _RefusedError as refusal:
            return [replace(folder, error_text=str(refusal))]
        except UsageError:
            raise
        except Exception as error:  # `zipfile` and its decompressors raise many kinds.
            return [replace(folder, error_text=_is_damaged(entry.name, error))]

    def _unpacked(
        self, archive: zipfile.ZipFile, outer: ListedPath, depth: int
    ) -> Iterator[ListedPath]:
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
                if not depth and _is_zip(parts[-1]):
                    _check_limits(self._so_far, name)

    def _member(
        self,
        archive: zipfile.ZipFile,
        member: zipfile.ZipInfo,
        parts: tuple[str, ...],
        outer: ListedPath,
    ) -> ListedPath:
        entry = ListedPath((*outer.parts, *parts), "/".join((outer.path, *parts)))
        if member.orig_filename.endswith(("/", "\\")):
            return replace(entry, is_folder=True)
        entry = replace(entry, language=language_of(entry.name))
        if stat.S_ISLNK(member.external_attr >> 16):
            return _link(entry)
        if not (entry.language or _is_zip(entry.name) or is_header(entry.name)):
            return entry
        try:
            descriptor, target = tempfile.mkstemp(dir=self._scratch)  # Never a name from the zip.
            with open(descriptor, "wb") as file, archive.open(member) as packed:
                file.writelines(iter(lambda: packed.read(MB), b""))
        except Exception as error:  # Of as many kinds as above.
            if is_disk_full(error):  # Without this file, nobody can tell who submitted what.
                sentence = tr("cannot unpack {path}: the disk with {folder} is full")
                folder = self._scratch.parent.parent
                raise UsageError(sentence.format(path=entry.path, folder=folder)) from None
            return replace(entry, error_text=_is_damaged(entry.name, error))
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


def _link(entry: ListedPath) -> ListedPath:
    error_text = tr("{name} is only a link, and no file is behind it.", name=entry.name)
    return replace(entry, error_text=error_text)


def _names(members: list[zipfile.ZipInfo]) -> list[tuple[str, ...]]:
    """Return each member's path in parts.

    A short GBK name such as 郑伟 is valid UTF-8 as well, so the names are decoded together.
    """
    known = list(map(_unicode_name, members))
    others = (member for member, name in zip(members, known, strict=True) if not name)
    raw = "".join(f"/{member.orig_filename}" for member in others).encode("cp437")
    pairs = zip(decode(raw).split("/")[1:], raw.split(b"/")[1:], strict=True)
    decoded = (decode_name(data) if "\ufffd" in part else part for part, data in pairs)
    names = []
    for member, name in zip(members, known, strict=True):
        name = name or "/".join(islice(decoded, member.orig_filename.count("/") + 1))
        names.append(tuple(part for part in re.split(r"[/\\]", name) if part.strip(".")))
    return names


def _unicode_name(member: zipfile.ZipInfo) -> str | None:
    """`zipfile` reads the extra field only from Python 3.12."""
    if member.flag_bits & _HAS_UTF8_NAME:
        return member.orig_filename
    # The checksum shows that no other tool has renamed the member since.
    checksum = zlib.crc32(member.orig_filename.encode("cp437")).to_bytes(4, "little")
    extra = member.extra
    while len(extra) >= 4:
        kind, size = struct.unpack_from("<HH", extra)
        content, extra = extra[4 : 4 + size], extra[4 + size :]
        if kind == _UNICODE_NAME_FIELD and content.startswith(b"\1" + checksum):
            return content[5:].decode()
    return None

"""Chooses the files to grade, attaches their modules, and grades identical copies once."""

import hashlib
import os
import re
from pathlib import PurePath

from verify.judge.conclusions.report import Submission
from verify.judge.source.languages import EXECUTABLE
from verify.judge.submissions.listing import ListedPath
from verify.judge.submissions.names import OTHER_PROBLEMS, THIS_PROBLEM, File, stem
from verify.judge.submissions.students import FoundSubmissions, Student


class Programs:
    def __init__(self, submitted: FoundSubmissions) -> None:
        self._own_files = submitted.own_files
        self._owners = {file: each for each in submitted.students for file in each.attempts}
        self._rows_by_path = {file.row for file, of in self._owners.items() if not of.is_listed}
        self.to_grade: dict[File, Submission] = {}
        self.originals: dict[File, File] = {}  # By their copies.
        for student in submitted.students:
            self._add(student)
        self.users = {  # By the place on disk of what they import or include.
            on_disk: file
            for file, program in self.to_grade.items()
            for _, on_disk in program.own_files
            if on_disk != program.on_disk
        }

    def home_of(self, file: File) -> str | None:
        """Return the nearest folder around it that is a row, unless that is its own row."""
        if file.is_only_problem or self._owners[file].is_listed:
            return None
        return next((folder for folder in file.folders if folder in self._rows_by_path), None)

    def _add(self, student: Student) -> None:
        files = [
            file for file in student.files if file.entry.language and not file.entry.error_text
        ]
        if any(file.problem in THIS_PROBLEM for file in files):
            files = [file for file in files if file.problem not in OTHER_PROBLEMS]
        programs = {file: self._submission(file, student) for file in files}
        # Of copies, grade the one whose name cannot cost it points.
        files.sort(key=lambda file: (file.problem not in THIS_PROBLEM, programs[file].is_misnamed))
        seen: dict[object, File] = {}
        for file in files:
            original = seen.setdefault(_content(programs[file]), file)
            if original is file:
                self.to_grade[file] = programs[file]
            else:
                self.originals[file] = original

    def _submission(self, file: File, student: Student) -> Submission:
        entry = file.entry
        assert entry.language
        if own := self._own_files.of(entry, classmates=set()):
            own = self._own_files.of(entry, self._classmates(file, wanted=set(own.values())))
        name = self._as_in_contest(file)
        is_exact = re.fullmatch(r"(live/)?live\.(cpp|c|py|java)", name)
        is_misnamed = bool(name) and not is_exact and entry.language is not EXECUTABLE
        names = (student.name, entry.path, entry.language, entry.on_disk, name or entry.name)
        return Submission(*names, is_misnamed, tuple(own.items()))

    def _as_in_contest(self, file: File) -> str:
        """Return the end of its path, if that aims at `live/live.cpp`."""
        folder, name = PurePath(file.entry.path).parent.name, file.entry.name
        is_named_live = stem(file.entry).lower() == "live"
        if folder.lower() != "live":
            return name if is_named_live else ""
        # In `live/s01.cpp` the folder is the class's, and the file is named for its student.
        is_own_folder = file.shown.count("/") > 1 and not self._neighbours(file)
        return f"{folder}/{name}" if is_named_live or is_own_folder else ""

    def _of_other_rows(self, file: File) -> set[File]:
        return {other for other, owner in self._owners.items() if owner is not self._owners[file]}

    def _neighbours(self, file: File) -> set[File]:
        folder = file.entry.parts[:-1]
        return {f for f in self._of_other_rows(file) if f.entry.parts[: len(folder)] == folder}

    def _classmates(self, file: File, wanted: set[str]) -> set[ListedPath]:
        """With no list a student's modules have rows of their own, but they are no classmates."""
        own = {other for other in self._owners if self.home_of(other) == file.row}
        neighbours = self._neighbours(file)
        uses_all = all(other.entry.on_disk in wanted for other in neighbours)
        if uses_all and ("/" in file.shown or file.is_only_problem):
            own |= {other for other in neighbours if not self._owners[other].is_listed}
        others = self._of_other_rows(file) - (set() if self._owners[file].is_listed else own)
        return {other.entry for other in others}


def _content(program: Submission) -> object:
    digests = []
    for name, on_disk in (("", program.on_disk), *program.own_files):
        if not os.access(on_disk, os.R_OK):  # Its build will say so.
            return program
        with open(on_disk, "rb") as file:
            digests.append((name, hashlib.file_digest(file, "sha256").digest()))
    return program.language, *digests

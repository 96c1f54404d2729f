"""Finds the programs among the paths that were given, and whose they are."""

import os
from dataclasses import dataclass
from pathlib import Path

from algorithms.cli.program import UsageError
from verify.console.terminal import readable_name
from verify.programs.build import EXECUTABLE, LANGUAGES

_PROBLEM = "live"
_OTHER_PROBLEMS = {"power", "expr", "number"}  # The rest of the same paper.


@dataclass(frozen=True)
class Submission:
    student: str
    path: str
    language: str


def find(paths: list[str]) -> tuple[list[Submission], list[str]]:
    """Return the programs, and the students' folders that hold none."""
    found: dict[str, Submission] = {}
    empty: list[str] = []
    for path in paths:
        if os.path.isdir(path):
            submissions, folders = _in_folder(Path(path))
            if not submissions:
                raise UsageError(
                    f"{path} holds no program; expected files like s01.cpp or s01/live/live.cpp"
                )
            empty += folders
        else:
            submissions = [_named(path)]
        for submission in submissions:
            found.setdefault(os.path.abspath(submission.path), submission)
    return list(found.values()), empty


def _named(path: str) -> Submission:
    if not os.path.isfile(path):
        raise UsageError(f"{path}: no such file or folder")
    language = _language(Path(path))
    if language is None and not os.access(path, os.X_OK):
        raise UsageError(f"{path} is not an executable, nor a .cpp, .c, .py or .java file")
    return Submission(_student(Path(path)), path, language or EXECUTABLE)


def _language(path: Path) -> str | None:
    return LANGUAGES.get(path.suffix.lower())


def _student(path: Path) -> str:
    """Return the last part of the path that is not the problem's name."""
    parts = [path.stem, *(parent.name for parent in Path(os.path.abspath(path)).parents)]
    return readable_name(next((part for part in parts if part.lower() != _PROBLEM), "") or _PROBLEM)


def _is_hidden(name: str) -> bool:
    return name.startswith(".") or name in ("__MACOSX", "__pycache__", "verify-failures")


def _in_folder(root: Path) -> tuple[list[Submission], list[str]]:
    submissions = []
    students: list[Path] = []
    for parent, folders, files in os.walk(root):
        folder = Path(parent)
        folders[:] = sorted(name for name in folders if not _is_hidden(name))
        if folder == root:
            students = [root / name for name in folders if name.lower() not in _OTHER_PROBLEMS]
        paths = (folder / name for name in sorted(files) if not _is_hidden(name))
        sources = [path for path in paths if _language(path) and path.is_file()]
        sources = [path for path in sources if path.stem.lower() not in _OTHER_PROBLEMS]
        answers = [path for path in sources if path.stem.lower() == _PROBLEM]
        in_problem_folder = folder.name.lower() == _PROBLEM
        if in_problem_folder and not answers and len(sources) == 1 and folder != root:
            # The contest's layout, with a misnamed file: it is still this student's.
            language = _language(sources[0]) or EXECUTABLE
            submissions.append(Submission(_student(folder), str(sources[0]), language))
        elif answers and (in_problem_folder or folder != root):
            submissions += [_named(str(path)) for path in answers]
        elif in_problem_folder or folder == root:
            submissions += [_named(str(path)) for path in sources]
    holders = {parent for submission in submissions for parent in Path(submission.path).parents}
    return submissions, [str(folder) for folder in students if folder not in holders]

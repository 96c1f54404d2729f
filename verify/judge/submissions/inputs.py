"""Reads the inputs that a user brings: `--input` files, and a coach's tests."""

import os
import re
from glob import glob
from pathlib import Path

from algorithms.cli.files import open_input, read_blocks
from algorithms.cli.program import UsageError
from algorithms.text.decoding import decode
from algorithms.text.language import tr
from verify.judge.running.jobs import MB
from verify.judge.submissions.names import natural
from verify.problem.cases import Case, parse_case
from verify.problem.explain import shared_start
from verify.problem.families import ContestTest

_FILE_LIMIT = 16 * MB


def read_given(path: str) -> Case:
    """A file in the statement's two lines keeps its line ends. Any other is tidied."""
    data = read_file(path)
    case = parse_case(iter([data]), path, contest_limits=True)
    lines = [line.rstrip(b" \r") for line in data.rstrip().split(b"\n")]
    return case.with_raw(data) if lines == case.text.encode().splitlines() else case


def read_tests(folder: str) -> tuple[list[ContestTest], list[str]]:
    """Read a coach's `NAME.in` files, and check any answers beside them. Name all other files."""
    os.listdir(folder)  # `glob` would pass over a folder that is missing.
    names = glob("**", root_dir=folder, recursive=True)
    files = [path for name in names if not (path := Path(folder, name)).is_dir()]
    files.sort(key=lambda path: natural(path.with_suffix("").as_posix().lower()))
    inputs = [path for path in files if path.suffix.lower() == ".in"]
    others = [path for path in files if path not in inputs]
    if not inputs:
        raise UsageError(tr("{folder} holds no tests; expected files like live1.in", folder=folder))
    tests = []
    for number, path in enumerate(inputs, 1):
        data = read_file(str(path))
        case = parse_case(iter([data]), str(path), contest_limits=True)
        if not re.fullmatch(rb"[\d\s]*", data):
            raise UsageError(
                tr(
                    "{path} holds more than digits and spaces, such as a byte-order mark or commas."
                    " Programs get a test's bytes unchanged, so save it as plain numbers",
                    path=path,
                )
            )
        namesakes = [other for other in others if other.with_suffix("") == path.with_suffix("")]
        for answer in (other for other in namesakes if other.suffix.lower() in (".ans", ".out")):
            _check_answer(answer, case)
            others.remove(answer)
        tests.append(ContestTest(number, "", case.with_raw(data)))
    return tests, list(map(str, others))


def _check_answer(path: Path, case: Case) -> None:
    words = decode(read_file(str(path))).removesuffix("\x1a").encode().split()
    right = case.answer.split()
    if words != right:
        step = shared_start(words, right) + 1
        raise UsageError(
            tr("{path} is not the right answer: it differs at cutoff {step}", path=path, step=step)
        )


def read_file(path: str) -> bytes:
    data = bytearray()
    with open_input(path) as file:
        for block in read_blocks(file):
            data += block
            if len(data) > _FILE_LIMIT:
                raise UsageError(
                    tr("{path} is over the limit of {size} MB", path=path, size=_FILE_LIMIT // MB)
                )
    return bytes(data)

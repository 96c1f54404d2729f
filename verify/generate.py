"""`python -m verify generate`: the 20 tests as files, for another judge."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from algorithms.cli.files import write_whole
from algorithms.cli.program import EXIT_OK, UsageError, integer_from, print_stderr
from verify.problem.families import LARGEST_SEED, contest_tests


def parse(parser: ArgumentParser, words: list[str]) -> Namespace:
    add = parser.add_argument
    add("folder", metavar="DIR", help="where live1.in, live1.ans ... live20.ans go")
    add(
        "--seed",
        type=integer_from(0, LARGEST_SEED),
        default=0,
        metavar="N",
        help="other scores (default: 0, as in check)",
    )
    add("--force", action="store_true", help="overwrite files that differ")
    return parser.parse_args(words)


def run(options: Namespace) -> int:
    folder = Path(options.folder)
    files = {}
    for test in contest_tests(options.seed):
        files[folder / f"live{test.number}.in"] = test.case.text.encode()
        files[folder / f"live{test.number}.ans"] = test.case.answer

    stale = [path for path, content in files.items() if not _holds(path, content)]
    in_the_way = [path for path in stale if path.exists()]
    if in_the_way and not options.force:
        others = f" and {len(in_the_way) - 1} more differ" if len(in_the_way) > 1 else " differs"
        raise UsageError(f"{in_the_way[0]}{others}, so nothing was written; --force overwrites")
    folder.mkdir(parents=True, exist_ok=True)
    for path in stale:
        write_whole(str(path), [files[path]])
    print_stderr(f"{folder} holds live1.in, live1.ans ... live{len(files) // 2}.ans")
    return EXIT_OK


def _holds(path: Path, content: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(content) and path.read_bytes() == content

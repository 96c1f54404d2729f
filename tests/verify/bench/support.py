from tests.support import verify_in_process
from tests.verify.support import quick_workers
from verify.bench.plan import Candidate
from verify.bench.results import Figures


def bench(folder, arguments):
    with quick_workers():
        return verify_in_process("bench", *arguments.split(), cwd=folder)


def measurement_of(**rounds):
    """Make up figures. A class with no rounds was stopped."""
    stopped = Figures(why_unfinished="too slow")
    return {Candidate(name): Figures([*each]) if each else stopped for name, each in rounds.items()}

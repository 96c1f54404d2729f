"""`python -m verify check`, except that it never runs one program twice on one input.

The pages show `check` in two languages, and nearly all of its time goes to running the example
programs. So each run is kept in the folder that is given first, for the commands that follow.
"""

import hashlib
import pickle
import sys
from pathlib import Path
from unittest import mock

from algorithms.cli.files import write_whole
from verify import cli
from verify.judge.examining.runs import Run, Runner
from verify.problem.cases import Case


def main() -> int:
    folder, really_run = Path(sys.argv.pop(1)), Runner.run

    def run(runner: Runner, case: Case) -> Run:
        source = Path(runner.program.command[-1]).read_bytes()  # The examples are in Python.
        question = repr((source, case.data, runner.io, runner.limits))
        path = folder / hashlib.sha256(question.encode()).hexdigest()
        if path.exists():
            return Run(case, *pickle.loads(path.read_bytes()))
        done = really_run(runner, case)
        write_whole(str(path), [pickle.dumps((done.execution, done.output))])
        return done

    with mock.patch.object(Runner, "run", run):
        return cli.main()


if __name__ == "__main__":
    sys.exit(main())

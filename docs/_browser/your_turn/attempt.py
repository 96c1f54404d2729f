"""Runs the learner's class or program on one input, and stops it if it does not end."""

import ast
import random
import sys
import time
import traceback
from collections.abc import Callable
from dataclasses import dataclass, field
from types import FrameType, ModuleType
from typing import Any

from algorithms import Scoreboard
from algorithms.cli.choice import own_boards
from algorithms.text.language import tr
from docs._browser.your_turn.streams import Streams
from verify.problem import oracle
from verify.problem.cases import Case

TIME_LIMIT = 1.5  # Seconds for one input. The lessons need a few hundredths for the longest.
_FILE, _MODULE = "<your code>", "my_board"


class _Stopped(BaseException):
    """`except Exception` in the learner's code does not catch this."""


class _UnusableClassError(Exception):
    """The code is not a board that can be used. The message says why."""


@dataclass
class RunResult:
    case: Case
    claims: list[object] = field(default_factory=list)  # The cutoffs that it gave.
    output: str = ""  # A program's answer, as it was printed.
    remarks: str = ""  # Whatever else was printed.
    error: str = ""
    is_stopped: bool = False
    line: int = 0  # Of the error, or where it was stopped.

    @property
    def wrong_step(self) -> int | None:
        """The first step whose cutoff is wrong or missing. It is n + 1 for one too many."""
        wrong = oracle.first_wrong(self.case.scores, self.case.percent, self.claims)
        return wrong and wrong[0]

    @property
    def is_right(self) -> bool:
        is_laid_out = not self.output or self.output.rstrip() == " ".join(map(str, self.claims))
        return is_laid_out and not (self.error or self.is_stopped or self.wrong_step)


def is_a_class(source: str) -> bool:
    """Tell whether it imports this project and defines a class. Anything else is a program."""
    nodes = list(ast.walk(ast.parse(source)))
    modules = [node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)]
    modules += [node.names[0].name for node in nodes if isinstance(node, ast.Import)]
    is_ours = any(module.partition(".")[0] == "algorithms" for module in modules)
    return is_ours and any(isinstance(node, ast.ClassDef) for node in nodes)


class Attempt:
    """`on_tick` must be called several times a second, as a signal's handler is.

    It calls `heartbeat` with 0, or, once the code is overdue, with the line that is running.
    """

    def __init__(self, source: str, heartbeat: Callable[[int], None]) -> None:
        """Raise `SyntaxError` if it is not Python."""
        self._code = compile(source, _FILE, "exec")
        self.is_a_class = is_a_class(source)
        self.streams = Streams()
        self._heartbeat = heartbeat
        self._running: tuple[RunResult, float] | None = None  # With its deadline.

    def on_tick(self, signal: int, frame: FrameType | None) -> None:
        line = next((at for each, at in traceback.walk_stack(frame) if _is_learners_code(each)), 0)
        if not (self._running and line and time.monotonic() > self._running[1]):
            self._heartbeat(0)
            return
        result = self._running[0]
        result.is_stopped, result.line = True, result.line or line
        self._heartbeat(result.line)
        raise _Stopped

    def run(self, case: Case, seconds: float = TIME_LIMIT) -> RunResult:
        """The code starts afresh for each input, so that a failure depends on that input alone."""
        result, recursion_limit = RunResult(case), sys.getrecursionlimit()
        names: dict[str, Any] = {"__name__": "__main__"}
        random.seed(0)
        self._running = result, time.monotonic() + seconds
        with self.streams.offering(b"" if self.is_a_class else case.data):
            try:
                if self.is_a_class:
                    self._add_scores(self.new_board(case), result)
                else:
                    exec(self._code, names)
            except BaseException as error:
                is_the_end = isinstance(error, SystemExit) and not (error.code or self.is_a_class)
                if not (result.is_stopped or is_the_end):
                    result.error, result.line = _describe(error), _line_of(error)
            self._running = None
            names.clear()  # This closes the files that it left open.
        sys.setrecursionlimit(recursion_limit)
        printed, result.remarks = self.streams.written(1), self.streams.written(2)
        if self.is_a_class:
            result.remarks = printed + result.remarks
        else:
            result.output, result.claims = printed, list(map(_as_number, printed.split()))
        return result

    def new_board(self, case: Case) -> Scoreboard:
        """Run the file afresh, and make a board of its class."""
        module = sys.modules[_MODULE] = ModuleType(_MODULE)  # A dataclass looks for it there.
        exec(self._code, vars(module))
        boards: list[type[Scoreboard]] = [vars(module)[name] for name in own_boards(vars(module))]
        if len(boards) != 1:
            sentence = tr("The code must define one subclass of Scoreboard, and it has {count}.")
            raise _UnusableClassError(sentence.format(count=len(boards)))
        if missing := sorted(boards[0].__abstractmethods__):
            raise _UnusableClassError(tr("The class must define {method}.", method=missing[0]))
        board = boards[0](case.percent, max_score=case.max_score)
        if not hasattr(board, "_percent"):
            call = "super().__init__(percent, max_score=max_score)"
            raise _UnusableClassError(tr("Your __init__ must call {call}.", call=call))
        return board

    def _add_scores(self, board: Scoreboard, result: RunResult) -> None:
        for score in result.case.scores:
            result.claims.append(board.add(score))
        if not result.wrong_step:  # A wrong cutoff says more.
            board.check_invariant()


def _is_learners_code(frame: FrameType) -> bool:
    return frame.f_code.co_filename == _FILE


def _line_of(error: BaseException) -> int:
    lines = [
        line for frame, line in traceback.walk_tb(error.__traceback__) if _is_learners_code(frame)
    ]
    return lines[-1] if lines else 0


def _describe(error: BaseException) -> str:
    if isinstance(error, _UnusableClassError):
        return str(error)
    return f"{type(error).__name__}: {error}".removesuffix(": ")[:300]


def _as_number(word: str) -> object:
    """The contest compares text, so 007 and 7.0 are not 7."""
    is_plain = word.isascii() and word.isdigit() and len(word) < 10 and word == str(int(word))
    return int(word) if is_plain else word

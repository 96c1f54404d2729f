"""Runs the learner's class or program on one input, and stops it if it does not end."""

import ast
import signal
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, field
from types import FrameType, ModuleType
from typing import NoReturn

from algorithms import Scoreboard
from algorithms.cli.choice import own_boards
from algorithms.cli.faults import name_clash
from algorithms.text.language import tr
from docs._browser.your_turn.process import depth_limit, own_process, page_limit
from docs._browser.your_turn.streams import STDERR, STDOUT, Streams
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
    started: int = 0  # How many scores a class has been given.
    claims: list[object] = field(default_factory=list)  # The cutoffs that it gave.
    output: str = ""  # A program's answer, as it was printed.
    remarks: str = ""  # Whatever else was printed.
    prompt_line: int = 0  # Where a program first printed a prompt.
    error: str = ""
    page_limit: str = ""  # What the page lacks, if that is the cause of the error.
    is_stopped: bool = False
    line: int = 0  # Of the error, or where it was stopped.
    wrong_step: int | None = None  # The first whose cutoff is known to be wrong or left out.

    @property
    def has_ended_well(self) -> bool:
        return not (self.error or self.is_stopped)

    @property
    def has_extra_output(self) -> bool:
        """With it, there is no telling which printed word is meant for which score."""
        return bool(self.prompt_line) or len(self.claims) > len(self.case)

    @property
    def is_right(self) -> bool:
        is_laid_out = not self.output or self.output.rstrip() == " ".join(map(str, self.claims))
        has_right_cutoffs = not (self.has_extra_output or self.wrong_step)
        return self.has_ended_well and has_right_cutoffs and is_laid_out


# It is entered just around the learner's code, with the result that is being filled in.
Watcher = Callable[[RunResult], AbstractContextManager[object]]


def imported_modules(source: str) -> list[str]:
    nodes = list(ast.walk(ast.parse(source)))
    modules = [node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)]
    imports = [node for node in nodes if isinstance(node, ast.Import)]
    return modules + [alias.name for node in imports for alias in node.names]


def is_a_class(source: str) -> bool:
    """Tell whether it imports this project and defines a class. Anything else is a program."""
    is_ours = any(module.partition(".")[0] == "algorithms" for module in imported_modules(source))
    return is_ours and any(isinstance(node, ast.ClassDef) for node in ast.walk(ast.parse(source)))


class Attempt:
    """The caller raises SIGINT several times a second.

    At each, `heartbeat` is called with 0, or, once the code is overdue, with the running line.
    """

    def __init__(self, source: str, heartbeat: Callable[[int], None]) -> None:
        """Raise `SyntaxError` if it is not Python."""
        self._code = compile(source, _FILE, "exec")
        self.source = source
        self.is_a_class = is_a_class(source)
        self.streams = Streams()
        self._heartbeat = heartbeat
        self._board_class: type[Scoreboard] | None = None
        self._running: tuple[RunResult, float] | None = None  # With its deadline.

    @contextmanager
    def handling_ticks(self) -> Iterator[None]:
        before = signal.signal(signal.SIGINT, self._on_tick)
        try:
            yield
        finally:
            signal.signal(signal.SIGINT, before)

    def _on_tick(self, signal: int, frame: FrameType | None) -> None:
        line = _running_line(frame)
        if self._running and line and time.monotonic() > self._running[1]:
            self._heartbeat(self._running[0].line or line)
            stop(self._running[0], line)
        self._heartbeat(0)

    def run(
        self, case: Case, seconds: float = TIME_LIMIT, watcher: Watcher = nullcontext
    ) -> RunResult:
        """The code starts afresh for each input, so that a failure depends on that input alone."""
        result = RunResult(case)

        def on_prompt() -> None:
            result.prompt_line = result.prompt_line or _running_line(sys._getframe())

        self._running = result, time.monotonic() + seconds
        with (
            self.streams.offering(b"" if self.is_a_class else case.data),
            self._noting_errors(result),  # Those of the functions that run at exit.
            own_process(on_prompt) as names,
            self._noting_errors(result),
            watcher(result),
        ):
            if self.is_a_class:
                self._add_scores(self.new_board(case), result)
            else:
                exec(self._code, names)
        self._running = None
        if self.is_a_class:
            result.remarks = self.streams.ending(STDOUT) + self.streams.ending(STDERR)
        else:
            result.output = self.streams.beginning(STDOUT)
            result.remarks = self.streams.ending(STDERR)
            result.claims = list(map(_as_number, result.output.split()))
        result.wrong_step = _first_wrong_step(result)
        return result

    @contextmanager
    def _noting_errors(self, result: RunResult) -> Iterator[None]:
        try:
            yield
        except BaseException as error:
            is_the_end = isinstance(error, SystemExit) and not (error.code or self.is_a_class)
            if result.has_ended_well and not is_the_end:
                result.error, result.line = _describe(error), _line_of(error)
                result.page_limit = page_limit(error)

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
        self._board_class = boards[0]
        board = boards[0](case.percent, max_score=case.max_score)
        if not hasattr(board, "_percent"):
            call = "super().__init__(percent, max_score=max_score)"
            raise _UnusableClassError(tr("Your __init__ must call {call}.", call=call))
        return board

    def name_clash(self) -> str:
        """Return the fuzzer's advice on the class that has been run, if there is any."""
        return name_clash(self._board_class, self.source) if self._board_class else ""

    def _add_scores(self, board: Scoreboard, result: RunResult) -> None:
        for score in result.case.scores:
            result.started += 1
            result.claims.append(board.add(score))
        if not _first_wrong_step(result):  # A wrong cutoff says more.
            board.check_invariant()


def _first_wrong_step(result: RunResult) -> int | None:
    """A cutoff that is missing after an error or a stop says nothing about its step."""
    wrong = oracle.first_wrong(result.case.scores, result.case.percent, result.claims)
    if not wrong or result.has_extra_output:
        return None
    step = wrong[0]
    return step if step <= len(result.claims) or result.has_ended_well else None


def stop(result: RunResult, line: int) -> NoReturn:
    """End the run from inside it."""
    result.is_stopped, result.line = True, result.line or line
    raise _Stopped


def is_learners_code(frame: FrameType) -> bool:
    return frame.f_code.co_filename == _FILE


def _running_line(frame: FrameType | None) -> int:
    return next((line for each, line in traceback.walk_stack(frame) if is_learners_code(each)), 0)


def _line_of(error: BaseException) -> int:
    lines = [
        line for frame, line in traceback.walk_tb(error.__traceback__) if is_learners_code(frame)
    ]
    return lines[-1] if lines else 0


def _describe(error: BaseException) -> str:
    if isinstance(error, _UnusableClassError):
        return str(error)
    text = f"{type(error).__name__}: {error}".removesuffix(": ")[:300]
    return f"{text}. {limit}" if (limit := depth_limit(error)) else text


def _as_number(word: str) -> object:
    """The contest compares text, so 007 and 7.0 are not 7."""
    is_plain = word.isascii() and word.isdigit() and len(word) < 10 and word == str(int(word))
    return int(word) if is_plain else word

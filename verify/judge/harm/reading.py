"""Finds the first line of a program that could harm a file."""

import re
from dataclasses import dataclass

from tree_sitter import Node

from algorithms.text.language import tr
from verify.judge.building.builder import Builder
from verify.judge.building.preprocessor import as_compiled
from verify.judge.harm import in_c, in_java, in_python
from verify.judge.harm.actions import Action, ActionKind, mentions
from verify.judge.harm.paths import STRINGS, may_lead_outside, outside_paths
from verify.judge.running.jobs import Confinement
from verify.judge.source import syntax
from verify.judge.source.files import Source
from verify.judge.source.languages import JAVA, PYTHON
from verify.judge.source.syntax import Code

_READERS = {PYTHON: in_python.actions_in, JAVA: in_java.actions_in}
_EMPTIES = r"truncate(64)?|resize_file|O_TRUNC"
# These only act on the console's window.
_HARMLESS_COMMAND = r"(?i)\s*((pause|cls|clear|color|title|chcp|mode)\b[\w =:,]*(>\s*nul)?)?\s*"


@dataclass(frozen=True)
class Harm:
    kind: ActionKind
    file: str
    line: int

    def __str__(self) -> str:
        return tr(self.kind.value, line=self.line, file=self.file)


def harm_in(builder: Builder, source: Source, flags: tuple[str, ...]) -> Harm | None:
    """Read all that is really compiled: with macros replaced, and with the student's own files."""
    for unit in as_compiled(builder, source, flags):
        if action := harmful_action(Code(unit.text, source.language), builder.pool.confinement):
            return Harm(action.kind, *unit.origin_of(syntax.line_of(action.place)))
    return None


def harmful_action(code: Code, confinement: Confinement) -> Action | None:
    """Read one text as it stands.

    >>> lines = "open('out.txt', 'w')", "open('../a')", "a.remove('x')", "os.remove(a)"
    >>> [bool(harmful_action(Code(line, PYTHON), Confinement.NONE)) for line in lines]
    [False, True, False, True]
    """
    actions_in = _READERS.get(code.language, in_c.actions_in)
    actions = [action for action in actions_in(code) if _is_harmful(code, action)]
    actions += [Action(ActionKind.NAMES_A_PATH, string, []) for string in outside_paths(code)]
    if confinement is Confinement.PARTIAL and not mentions(code, _EMPTIES):
        # A command could empty a file.
        actions = [action for action in actions if action.kind is ActionKind.STARTS]
    return next(iter(actions), None)


def _is_harmful(code: Code, action: Action) -> bool:
    if action.kind is ActionKind.WRITES:
        return may_lead_outside(code, action.operands)
    if action.kind is ActionKind.STARTS:
        return not (len(action.operands) == 1 and _is_harmless(action.operands[0]))
    return True


def _is_harmless(command: Node) -> bool:
    if command.type == "conditional_expression":  # As in `"cls" if on_windows else "clear"`.
        either = syntax.field(command, "consequence") or command.named_children[0]
        return _is_harmless(either) and _is_harmless(command.named_children[-1])
    is_text = command.type in STRINGS
    return is_text and bool(re.fullmatch(_HARMLESS_COMMAND, syntax.unquoted(command)))

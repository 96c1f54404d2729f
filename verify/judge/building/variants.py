"""Builds many small variations of one program in a single run of the compiler."""

import re
from collections.abc import Callable
from dataclasses import replace

from verify.judge.building.program import Program
from verify.judge.building.tool_errors import ToolError
from verify.judge.source.changes import Change, EditedSource, Splice
from verify.judge.source.files import Source
from verify.judge.source.syntax import Code, text

# Both go by a variation's index.
Texts = dict[int, str]
ProgramsByIndex = dict[int, Program]

_C_HEADERS = ["#include <stdio.h>", "#include <stdlib.h>", "#include <string.h>"]
_DISPATCH = """#include <stdlib.h>
int main(int, char **words) {{ switch (atoi(words[1])) {{ {} }} }}"""
_TRIES = 4


def those_that_compile(
    texts: list[str], *ways: Callable[[Texts], ProgramsByIndex]
) -> list[Program | None]:
    """Leave out each text that the compiler blames. If it blames none, try the next way."""
    left, untried = dict(enumerate(texts)), list(ways)
    for _ in range(_TRIES):
        try:
            programs = untried[0](left)
            return [programs.get(index) for index in range(len(texts))]
        except ToolError as error:
            if blamed := blamed_by(error):
                left = {index: each for index, each in left.items() if index not in blamed}
            else:
                del untried[0]
        if not (left and untried):
            break
    return [None] * len(texts)


def blamed_by(error: ToolError) -> set[int]:
    return {int(index) for index in re.findall(r"variant(\d+)\b\S*:\d", error.output)}


def in_namespaces(source: Source, texts: Texts) -> str:
    """Return one C++ file, whose `main` calls the variation that its argument names."""
    includes, parts = [], []
    for index, each in texts.items():
        code = replace(source, text=each).code
        change, defined = _returning_zero(code), []
        for directive in code.directives:
            if directive.word == "include":
                includes.append(f"#include {directive.argument}")
            if directive.word in ("include", "pragma"):
                change.append(Splice(directive.start, directive.end, ""))
            if directive.word == "define":
                defined.append(directive.argument)
        body = EditedSource.of(each).changed(change).text
        parts += [f'namespace v{index} {{\n#line 1 "variant{index}"', body, "}"]
        parts += [f"#undef {name}" for name in defined]
    if not source.language.has_std:  # C may call what it has not declared, and C++ may not.
        includes += _C_HEADERS
    calls = " ".join(f"case {index}: return ((int (*)()) v{index}::main)();" for index in texts)
    dispatch = ['#line 1 "dispatch"', _DISPATCH.format(calls)]
    return "\n".join([*dict.fromkeys(includes), *parts, *dispatch])


def _returning_zero(code: Code) -> Change:
    """Only the real `main` returns 0 by itself.

    This counts braces, since a macro or a `main` with no type can hide the function in the tree.
    """
    depth, is_main = 0, False
    for token in code.nodes:
        word = "" if token.child_count else text(token)
        if token.type == "{" and word:
            depth += 1
        elif token.type == "}" and word:
            depth -= 1
            if is_main and not depth:
                return [Splice(token.start_byte, token.start_byte, " return 0; ")]
        elif not depth and word in ("main", ";"):
            is_main = word == "main"
    return []

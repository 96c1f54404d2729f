"""Edits to how a program reads and prints."""

import re
from itertools import product

from tree_sitter import Node

from algorithms.contest import INPUT_FILE, OUTPUT_FILE
from verify.judge.evidence.streams import with_contest_name
from verify.judge.repair.kind import kind
from verify.judge.repair.library import including
from verify.judge.source import syntax
from verify.judge.source.changes import (
    Change,
    Changes,
    Splice,
    append,
    put_after,
    put_before,
    swap,
    swap_all,
)
from verify.judge.source.languages import PYTHON
from verify.judge.source.syntax import Code, arguments, around, callee, field, text

_FREOPENS = {"stdin": (INPUT_FILE, "r"), "stdout": (OUTPUT_FILE, "w")}
_ONLY_PRINTING = {"cout", "endl", "printf", "puts", "print", "println", "System", "out", "end"}
_FORMAT = r"%[.\d]*[hlLI64]*[dufgisc]"


@kind("The files are not opened as the judge expects.", "wrong-streams wrong-file-name")
def file_names(code: Code) -> Changes:
    calls = {text(arguments(call)[-1]): call for call in code.calls("freopen") if arguments(call)}
    right = {
        s: code.styled(f'freopen("{name}", "{mode}", {s})') for s, (name, mode) in _FREOPENS.items()
    }
    fixed: Change = [splice for s in right if s in calls for splice in swap(calls[s], right[s])]
    statements = [node for call in calls.values() for node in around(call, "expression_statement")]
    yield fixed
    yield swap_all(statements, "")
    absent = [f"{right[stream]};" for stream in right if stream not in calls]
    for last in statements[-1:] if absent else ():
        yield fixed + put_after(code, last, absent[0])
    mains = [node for node in code.all("function_definition") if syntax.name_of(node) == "main"]
    for main in mains if not calls else ():
        header = including(code, "cstdio")
        for first in main.children[-1].named_children[:1]:
            yield put_before(code, first, " ".join(absent)) + header
    yield [splice for opening in code.openings for splice in with_contest_name(opening)]


@kind(
    "fclose shuts the file while cout still holds the answer, so the answer is lost.",
    "misused-io no-output too-few-numbers",
)
def closings(code: Code) -> Changes:
    for call in code.calls("fclose") if code.calls("sync_with_stdio") else ():
        if "stdout" in syntax.names_in(call):
            yield swap_all(around(call, "expression_statement"), "")


@kind("A comma ends the reading or printing too soon.", "misused-io")
def commas(code: Code) -> Changes:
    for node in code.all("comma_expression"):
        if stream := re.search(r"\bc(in|out)\b", text(node)):
            inner = syntax.inside(node, "comma_expression")
            arrow = code.styled(" >> " if stream[1] == "in" else " << ")
            yield [
                Splice(each.children[0].end_byte, each.children[2].start_byte, arrow)
                for each in inner
            ]


def _formats(code: Code) -> list[Node]:
    return [given[0] for call in code.calls("scanf", "printf") if (given := arguments(call))]


def _everywhere(code: Code, old: str, new: str) -> Change:
    return [at for node in _formats(code) for at in swap(node, text(node).replace(old, new))]


@kind("%I64d works only on Windows. For a long long, write %lld.", "misused-io")
def windows_formats(code: Code) -> Changes:
    yield _everywhere(code, "%I64d", "%lld")


@kind("The format does not match the variables after it.", "misused-io")
def formats(code: Code) -> Changes:
    for node in _formats(code):
        old = text(node)
        for match, new in product(re.finditer(_FORMAT, old), ("%d", "%lld", "%lf", "%f")):
            yield swap(node, old[: match.start()] + new + old[match.end() :])
            yield _everywhere(code, match[0], new)
        yield swap(node, re.sub(_FORMAT, "%lld", old))
    for given in filter(None, map(arguments, code.calls("scanf"))):
        yield swap(given[0], '"' + " ".join(["%d"] * (len(given) - 1)) + '"')


@kind("scanf needs & in front of the variable that it reads.", "misused-io")
def ampersands(code: Code) -> Changes:
    targets = [each for call in code.calls("scanf") for each in arguments(call)[1:]]
    bare = [each for each in targets if each.type in ("identifier", "subscript_expression")]
    changes = [swap(each, f"&{text(each)}") for each in bare]
    yield from changes
    yield [splice for change in changes for splice in change]


@kind("This prints where a variable is, and not its value. Take out the &.", "misused-io")
def addresses(code: Code) -> Changes:
    for statement in code.all("expression_statement"):
        if {"printf", "cout"} & set(syntax.names_in(statement)):
            yield swap_all(syntax.inside(statement, "&"), "")


@kind("The cutoffs need one space between them, on one line.", "wrong-layout")
def separators(code: Code) -> Changes:
    for node in code.all(*syntax.STRINGS):
        if not any(
            callee(call) in ("scanf", "freopen", "open", "split")
            for call in around(node, *syntax.CALLS)
        ):
            body = text(node)[:-1]
            yield swap(
                node, re.sub(r"(\\[nt]|[,; ])+", " ", body).removesuffix(" ") + " " + text(node)[-1]
            )
    yield from (
        swap(node, '" "')
        for node in code.all("identifier", "qualified_identifier")
        if text(node) in ("endl", "std::endl") and not any(around(node, "qualified_identifier"))
    )
    for node in code.all("expression_statement"):
        if re.match(r"(std::)?cout", text(node)):
            yield append(node.children[0], code.styled(" << ") + '" "')
    for call in code.calls("print", "println", "append"):
        for last in arguments(call)[-1:]:
            if call.type == "method_invocation":  # In Java.
                name = field(call, "name")
                renamed = swap(name, "print") if name and text(name) == "println" else []
                yield renamed + append(last, code.styled(" + ") + '" "')
            elif callee(call) == "print":
                yield append(last, code.styled(", ") + 'end=" "')
                yield swap(last, f"*{text(last)}")


@kind("These words end up in the answer.", "debug-output")
def extra_words(code: Code) -> Changes:
    """One prompt that is left spoils the answer as well as two, so they also go together."""
    changes = [swap(prompt, "") for call in code.calls("input") for prompt in arguments(call)]
    for node in code.all("string_literal", "string"):
        if re.search(r"[^\W\d]", re.sub(rf"{_FORMAT}|\\.", "", text(node))):
            statement = next(around(node, "expression_statement"), None)
            if statement and set(syntax.names_in(statement)) <= _ONLY_PRINTING:
                changes.append(swap(statement, ""))
            elif kept := re.findall(_FORMAT, text(node)):
                changes.append(swap(node, f'"{kept[0]} "'))
            elif (before := node.prev_sibling) and text(before) == "<<" and before.prev_sibling:
                changes.append([Splice(before.prev_sibling.end_byte, node.end_byte, "")])
            elif text(node.next_sibling) in (",", "+") and (after := node.next_named_sibling):
                changes.append([Splice(node.start_byte, after.start_byte, "")])
    yield from changes
    yield sorted({splice for change in changes for splice in change})


@kind("All the scores are on one line, but this reads a line for each.", "misused-io", only=PYTHON)
def one_line_of_scores(code: Code) -> Changes:
    """Python's `input` gives a whole line, and all the scores are on one."""
    for call in code.calls("input"):
        for loop in list(around(call, *syntax.LOOPS))[-1:]:
            yield put_before(code, loop, code.styled("words = ") + "iter(input().split())") + swap(
                call, "next(words)"
            )
        for listing in around(call, "list_comprehension"):
            yield swap(listing, code.styled("list(map(int, ") + "input().split()))")

"""Changes to how a program reads and prints."""

import re

from algorithms.contest import INPUT_FILE, OUTPUT_FILE
from verify.judge.causes import syntax
from verify.judge.causes.syntax import Code, arguments, around, callee, field, text
from verify.judge.mend.changes import (
    Change,
    Changes,
    append,
    including,
    put_after,
    put_before,
    swap,
)

_FREOPENS = {"stdin": (INPUT_FILE, "r"), "stdout": (OUTPUT_FILE, "w")}
_FORMAT = r"%[.\d]*[hlLI64]*[dufgisc]"


def file_names(code: Code) -> Changes:
    calls = {text(arguments(call)[-1]): call for call in code.calls("freopen") if arguments(call)}
    right = {
        s: code.styled(f'freopen("{name}", "{mode}", {s})') for s, (name, mode) in _FREOPENS.items()
    }
    mended: Change = [splice for s in right if s in calls for splice in swap(calls[s], right[s])]
    statements = [node for call in calls.values() for node in around(call, "expression_statement")]
    yield mended
    yield [splice for node in statements for splice in swap(node, "")]
    absent = [f"{right[stream]};" for stream in right if stream not in calls]
    for last in statements[-1:] if absent else ():
        yield mended + put_after(code, last, absent[0])
    for function in code.all("function_definition") if not calls else ():
        if text(field(function, "declarator")).startswith("main") and (
            body := field(function, "body")
        ):
            for first in body.named_children[:1]:
                yield put_before(code, first, " ".join(absent)) + including(
                    code, "cstdio" if code.language == "C++" else "stdio.h"
                )
    names = [
        node
        for node in code.all(*syntax.STRINGS)
        if re.search(r"(?i)\.\s*(in|out?|txt|ans)", text(node))
    ]
    guesses = [
        swap(
            node,
            text(node)[0]
            + (OUTPUT_FILE if re.search("(?i)ou|ans", text(node)) else INPUT_FILE)
            + text(node)[-1],
        )
        for node in names
    ]
    yield [splice for guess in guesses for splice in guess]


def closings(code: Code) -> Changes:
    for call in code.calls("fclose") if b"sync_with_stdio" in code.data else ():
        yield from (
            swap(node, "")
            for node in around(call, "expression_statement")
            if "stdout" in text(call)
        )


def commas(code: Code) -> Changes:
    for node in code.all("comma_expression"):
        if stream := re.search(r"\bc(in|out)\b", text(node)):
            inner = syntax.inside(node, "comma_expression")
            arrow = code.styled(" >> " if stream[1] == "in" else " << ")
            yield [
                (each.children[0].end_byte, each.children[2].start_byte, arrow) for each in inner
            ]


def formats(code: Code) -> Changes:
    for call in code.calls("scanf", "printf"):
        if not (given := arguments(call)):
            continue
        old = text(given[0])
        for found in re.finditer(_FORMAT, old):
            for new in ("%d", "%lld", "%lf", "%f"):
                yield swap(given[0], old[: found.start()] + new + old[found.end() :])
        yield swap(given[0], re.sub(_FORMAT, "%lld", old))
        if callee(call) == "scanf":
            yield swap(given[0], '"' + " ".join(["%d"] * (len(given) - 1)) + '"')
            bare = [
                each for each in given[1:] if each.type in ("identifier", "subscript_expression")
            ]
            yield [splice for each in bare for splice in swap(each, f"&{text(each)}")]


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
            if code.language == "Java":
                name = field(call, "name")
                renamed = swap(name, "print") if name and text(name) == "println" else []
                yield renamed + append(last, code.styled(" + ") + '" "')
            elif callee(call) == "print":
                yield append(last, code.styled(", ") + 'end=" "')
                yield swap(last, f"*{text(last)}")


def extra_words(code: Code) -> Changes:
    for call in code.calls("input"):
        yield from (swap(prompt, "") for prompt in arguments(call))
    for node in code.all("string_literal", "string"):
        if re.search(r"[^\W\d]", re.sub(rf"{_FORMAT}|\\.", "", text(node))):
            if kept := re.findall(_FORMAT, text(node)):
                yield swap(node, f'"{kept[0]} "')
            elif (before := node.prev_sibling) and text(before) == "<<" and before.prev_sibling:
                yield [(before.prev_sibling.end_byte, node.end_byte, "")]


def one_line_of_scores(code: Code) -> Changes:
    """Python's `input` gives a whole line, and all the scores are on one."""
    for call in code.calls("input") if code.language == "Python" else ():
        for loop in list(around(call, *syntax.LOOPS))[-1:]:
            yield put_before(code, loop, code.styled("words = ") + "iter(input().split())") + swap(
                call, "next(words)"
            )
        for listing in around(call, "list_comprehension"):
            yield swap(listing, code.styled("list(map(int, ") + "input().split()))")

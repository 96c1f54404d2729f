"""Changes that get past a compile error. Each looks only where the compiler stopped."""

import re
import unicodedata
from difflib import get_close_matches

from verify.judge.causes import syntax
from verify.judge.causes.messages import HEADERS
from verify.judge.causes.syntax import Code, text
from verify.judge.mend.changes import Changes, append, including, swap

_CHINESE_QUOTES = str.maketrans("“”‘’【】。", "\"\"''[].")
_COMMON = (
    "print",
    "input",
    "range",
    "split",
    "append",
    "main",
    "return",
    "cout",
    "endl",
    "scanf",
    "printf",
)


def punctuation(code: Code) -> Changes:
    change = []
    quoted = code.all("comment", "line_comment", "block_comment", *syntax.STRINGS)
    for found in re.finditer(rb"[\x80-\xff]+", code.data):
        if not any(node.start_byte < found.start() < node.end_byte for node in quoted):
            plain = unicodedata.normalize("NFKC", found[0].decode().translate(_CHINESE_QUOTES))
            change.append((found.start(), found.end(), plain))
    yield change
    # The tree shows where a mark is missing, unless it cannot make sense of the line at all.
    yield from (
        swap(node, node.type) for node in code.nodes if node.is_missing and not node.is_named
    )
    words = [
        node
        for node in code.nodes
        if not node.children and text(node) and "comment" not in node.type
    ]
    for line in (code.suspect_line - 1, code.suspect_line):
        for last in [node for node in words if syntax.line_of(node) <= line][-1:]:
            marks = (":", ")") if code.language == "Python" else (";", "\n}")
            yield from (append(last, mark) for mark in marks if text(last) != mark)


def headers(code: Code) -> Changes:
    used = dict.fromkeys(re.findall(r"\w+", code.data.decode()))
    line = code.data.decode().split("\n")[code.suspect_line - 1 :][:1]
    wanted = [
        HEADERS[word]
        for word in used
        if word in HEADERS and re.search(rf"\b{word}\b", "".join(line))
    ]
    for header in dict.fromkeys(wanted):
        yield including(code, header if code.language == "C++" else f"{header[1:]}.h")
    includes = code.all("preproc_include")
    if code.language == "C++" and includes and b"using namespace std" not in code.data:
        yield append(includes[-1].named_children[0], "\nusing namespace std;")
    for node in includes:
        if syntax.line_of(node) == code.suspect_line:
            known = ["bits/stdc++.h", "stdio.h", *HEADERS.values()]
            for header in get_close_matches(text(node.named_children[0])[1:-1], known, 1):
                yield swap(node.named_children[0], f"<{header}>")
            yield swap(node, "\n")


def name_clashes(code: Code) -> Changes:
    uses = [node for node in code.all("identifier") if text(node) == code.suspect_name]
    yield [splice for node in uses for splice in swap(node, f"my_{code.suspect_name}")]


def spellings(code: Code) -> Changes:
    words = [*dict.fromkeys(map(text, code.all("identifier"))), *_COMMON]
    for node in code.all("identifier", "type_identifier"):
        if syntax.line_of(node) == code.suspect_line and (name := text(node)) == code.suspect_name:
            others = {word.lower(): word for word in words if word != name}
            for close in get_close_matches(name.lower(), others, 3, cutoff=0.5):
                yield swap(node, others[close])
            if code.language != "Python" and text(node.next_sibling) == "=":
                yield swap(node, f"int {name}")

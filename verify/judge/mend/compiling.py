"""Changes that get past a compile error. Most look only where the compiler stopped."""

import unicodedata
from difflib import get_close_matches

from verify.judge.advice.messages import HEADERS
from verify.judge.mend.kind import kind
from verify.judge.mend.library import including
from verify.judge.source import syntax
from verify.judge.source.drafts import Change, Changes, Splice, append, swap, swap_all
from verify.judge.source.syntax import Code, text

_CHINESE_MARKS = str.maketrans("“”‘’【】。", "\"\"''[].")
_COMMON = "print input range split append main return cout endl scanf printf"


@kind("A character here does not belong in a program.", "compile-error")
def stray_characters(code: Code) -> Changes:
    change: Change = []
    for match in code.stray_characters:
        old = match[0].decode()
        if old.isascii():
            new = f'"{old}"' if old == "\\n" else old[1:]
        else:
            new = unicodedata.normalize("NFKC", old.translate(_CHINESE_MARKS))
        change.append(Splice(*match.span(), new if new.isascii() else ""))
    yield change


@kind("A header is wrong or missing.", "compile-error")
def headers(code: Code) -> Changes:
    includes = code.all("preproc_include")
    if header := HEADERS.get(code.suspect_name):
        yield including(code, header)
        if code.language.has_std and includes and b"using namespace std" not in code.data:
            yield append(includes[-1].named_children[0], "\nusing namespace std;")
    for node in code.on_line(code.suspect_line, "preproc_include"):
        known = ["bits/stdc++.h", "stdio.h", *HEADERS.values()]
        for header in get_close_matches(text(node.named_children[0])[1:-1], known, 1):
            yield swap(node.named_children[0], f"<{header}>")
        yield swap(node, "\n")


@kind("The library already uses this name.", "compile-error")
def name_clashes(code: Code) -> Changes:
    if code.declared(name := code.suspect_name):
        yield swap_all(
            (node for node in code.all("identifier") if text(node) == name), f"my_{name}"
        )


@kind("A name is misspelt, or was never set up.", "wrong-word compile-error")
def spellings(code: Code) -> Changes:
    name = code.suspect_name
    words = [*syntax.names_in(code.root), *_COMMON.split()]
    others = {word.lower(): word for word in words if word != name}
    for node in code.on_line(code.suspect_line, "identifier", "type_identifier"):
        if text(node) == name:
            for close in get_close_matches(name.lower(), others, 3, cutoff=0.5):
                yield swap(node, others[close])
            if code.language.declares_variables and text(node.next_sibling) == "=":
                yield swap(node, f"int {name}")


@kind("A punctuation mark is missing.", "compile-error")
def missing_marks(code: Code) -> Changes:
    # The tree shows where a mark is missing, unless it cannot make sense of the line at all.
    for node in code.nodes:
        if node.is_missing and not node.is_named:
            yield swap(node, node.type)
    tokens = [node for node in code.nodes if not node.children and "comment" not in node.type]
    marks = code.language.often_missing
    for line in (code.suspect_line - 1, code.suspect_line):
        for last in [node for node in tokens if text(node) and syntax.line_of(node) <= line][-1:]:
            yield from (append(last, mark) for mark in marks if text(last) != mark)

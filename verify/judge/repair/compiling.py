"""Edits that fix a compile error. Most apply only where the compiler stopped."""

import re
import unicodedata
from difflib import get_close_matches

from tree_sitter import Node

from verify.judge.advice.messages import HEADERS
from verify.judge.repair.kind import kind
from verify.judge.repair.library import including
from verify.judge.source import syntax
from verify.judge.source.changes import Change, Changes, Splice, about, append, swap, swap_all
from verify.judge.source.languages import PYTHON
from verify.judge.source.syntax import Code, text

_CHINESE_PUNCTUATION = str.maketrans("“”‘’【】。", "\"\"''[].")
_COMMON = (
    "print input range split append len sorted main return int while break continue std size"
    " push_back push pop top begin end insert empty nextInt System"
)


@kind("A character here does not belong in a program.", "compile-error")
def stray_characters(code: Code) -> Changes:
    change: Change = []
    for match in code.stray_characters:
        old = match[0].decode()
        if old.isascii():
            new = f'"{old}"' if old == "\\n" else old[1:]
        else:
            new = unicodedata.normalize("NFKC", old.translate(_CHINESE_PUNCTUATION))
        change.append(Splice(*match.span(), new if new.isascii() else ""))
    yield change


@kind("Tabs and spaces are mixed here. Python tells them apart.", "compile-error", only=PYTHON)
def tabs(code: Code) -> Changes:
    """Indent every line as most lines are."""
    indents = list(re.finditer(rb"(?m)^[ \t]+(?=\S)", code.data))
    has_most_tabs = 2 * sum(each[0].startswith(b"\t") for each in indents) > len(indents)
    for width in (4, 8, 2):
        old, new = (" " * width, "\t") if has_most_tabs else ("\t", " " * width)
        yield [Splice(*each.span(), each[0].decode().replace(old, new)) for each in indents]


@kind("{name} comes from the library, so the program needs this line.", "compile-error")
def library_names(code: Code) -> Changes:
    name, includes = code.suspect_name, code.all("preproc_include")
    if header := HEADERS.get(name):
        yield about(name, including(code, header))
        if code.language.has_std and includes and b"using namespace std" not in code.data:
            yield about(name, append(includes[-1].named_children[0], "\nusing namespace std;"))


@kind("This header does not exist on the judge.", "compile-error")
def headers(code: Code) -> Changes:
    for node in code.on_line(code.suspect_line, "preproc_include"):
        known = ["bits/stdc++.h", "stdio.h", *HEADERS.values()]
        for header in get_close_matches(text(node.named_children[0])[1:-1], known, 1):
            yield swap(node.named_children[0], f"<{header}>")
        yield swap(node, "\n")


def _uses(code: Code, name: str) -> list[Node]:
    return [node for node in code.nodes if node.type.endswith("identifier") and text(node) == name]


@kind("The library already uses the name {name}.", "compile-error")
def name_clashes(code: Code) -> Changes:
    if code.declared(name := code.suspect_name):
        yield about(name, swap_all(_uses(code, name), f"my_{name}"))


@kind("{name} is not known here: it is misspelt, or was never set up.", "wrong-word compile-error")
def spellings(code: Code) -> Changes:
    """A name that is declared nowhere is as wrong in one place as in another."""
    name = code.suspect_name
    words = [*syntax.names_in(code.root), *_COMMON.split(), *HEADERS]
    others = {word.lower(): word for word in words if word != name}
    here = [node for node in _uses(code, name) if syntax.line_of(node) == code.suspect_line]
    for close in get_close_matches(name.lower(), others, 3, cutoff=0.5):
        yield about(
            name, swap_all(here if code.declared(name) else _uses(code, name), others[close])
        )
    for node in here:
        if code.language.declares_variables and text(node.next_sibling) == "=":
            yield about(name, swap(node, f"int {name}"))


@kind("A {name} is missing here.", "compile-error")
def missing_punctuation(code: Code) -> Changes:
    # The tree shows where punctuation is missing, unless it cannot make sense of the line at all.
    for node in code.nodes:
        if node.is_missing and not node.is_named:
            yield about(node.type, swap(node, node.type))
    tokens = [node for node in code.nodes if not node.children and "comment" not in node.type]
    for line in (code.suspect_line - 1, code.suspect_line):
        for last in [node for node in tokens if text(node) and syntax.line_of(node) <= line][-1:]:
            candidates = (
                missing for missing in code.language.often_missing if text(last) != missing
            )
            yield from (about(missing.strip(), append(last, missing)) for missing in candidates)

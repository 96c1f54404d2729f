"""Edits that write the correct quota, using the student's own variable names."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from verify.judge.repair.kind import kind
from verify.judge.repair.library import has_library, in_std
from verify.judge.source import syntax
from verify.judge.source.changes import Change, Changes, swap, swap_all
from verify.judge.source.syntax import Code, around, callee, field, inside, text

_ROUNDINGS = ("floor", "ceil", "round", "lround", "trunc", "int", "double", "float")
_FUNCTIONS = ("max", "fmax", "min", *_ROUNDINGS)
_WRAPPERS = ("parenthesized_expression", "cast_expression")
_CHOICES = ("conditional_expression", "ternary_expression")
_ARITHMETIC = ("*", "/", "//", "+", "-", "%")


@kind("The quota can be 0 here, but at least one contestant wins.", "no-minimum-winner")
def minimum(code: Code) -> Changes:
    for site, _, _ in _sites(code):
        if "max" not in text(site):
            for form in _at_least_one(code, site, text(site)):
                yield swap(site, form)


@kind(
    "The quota must be the number of scores so far, times the percent, divided by 100. It is a"
    " whole number, and at least 1.",
    "wrong-quota float-quota ceiling-quota rounded-quota divides-first percent-ignored"
    " quota-from-n count-off-by-one no-minimum-winner rank-off-by-one wrong-type",
)
def quotas(code: Code) -> Changes:
    for site, percent, also in _sites(code):
        if any(map(_only_rounds, _outwards(site)[:1])):
            continue  # The rounding goes too, since whole numbers need none.
        twins = [node for node in code.all(site.type) if text(node) == text(site)]
        for count, name in _counts_and_percents(site, percent):
            product = code.styled(f"{count} * {name} {code.language.divide} 100")
            is_operand = bool(site.parent and site.parent.type in syntax.BINARIES)
            for form in (
                f"({product})" if is_operand else product,
                *_at_least_one(code, site, product),
            ):
                yield swap(site, form) + also
                yield swap_all(twins, form) + also


def _only_rounds(node: Node) -> bool:
    return node.type in _WRAPPERS or callee(node) in _ROUNDINGS


def _at_least_one(code: Code, site: Node, value: str) -> Iterator[str]:
    comma = code.styled(", ")
    if any(callee(node) == "max" or node.type in _CHOICES for node in _outwards(site)):
        return  # That is seen to further out.
    if code.language.max_name:
        yield f"{code.language.max_name}(1{comma}{value})"
    elif code.language.has_std and (has_library(code) or b"<algorithm>" in code.data):
        start = f"{in_std(code, 'max')}(1"
        yield f"{start}{comma}{value})"
        if b"long" in code.data:
            yield f"{start}LL{comma}{value})"
        if re.search(rb"size|double|float|unsigned|\d\.\d|floor", code.data):
            yield f"{start}{comma}(int)({value}))"
    else:
        choice = code.styled(f"{value} < 1 ? 1 : {value}")
        yield f"({choice})" if site.parent and site.parent.type in syntax.BINARIES else choice


def _sites(code: Code) -> Iterator[tuple[Node, tuple[str, str] | None, Change]]:
    """Yield each expression that may be the quota, from the innermost out.

    Where the percent was turned into a fraction earlier, with each come the fraction's name and the
    percent's, and the change that keeps the percent whole.
    """
    hundreds = [
        node
        for node in code.all(*syntax.NUMBERS)
        if re.fullmatch(r"(100(\.0*)?|0?\.01)[fFlL]*", text(node))
    ]
    products = [
        node
        for node in code.all(*syntax.BINARIES)
        if text(field(node, "operator")) == "*" and len(_variables(node)) > 1
    ]
    for start in hundreds or [node.children[0] for node in products]:
        chain = _outwards(start)
        yield from ((site, None, []) for site in chain if len(_variables(site)) > 1)
        holder = next(around(start, *syntax.ASSIGNMENTS, *syntax.DECLARATORS), None)
        if not holder or not 0 < len(names := _variables(holder)) <= 2:
            continue
        fraction, percent = names[0], names[-1]
        statement = next(around(holder, "expression_statement"), None)
        also = swap(statement, "") if statement and fraction == percent else []
        ways = [((fraction, percent), also)]
        if fraction != percent:  # The percent's own variable may hold something else by then.
            ways.append(((fraction, fraction), swap(holder.children[-1], percent)))
        for use in code.all("identifier"):
            if text(use) == fraction and use.start_byte > holder.end_byte:
                chain = _outwards(use)  # No use of the fraction may be left beside the new quota.
                whole = [
                    site for site in chain if _uses(site, fraction) == _uses(chain[-1], fraction)
                ]
                yield from ((site, *way) for way in ways for site in whole)


def _uses(node: Node, name: str) -> int:
    return list(map(text, inside(node, "identifier"))).count(name)


def _outwards(node: Node) -> list[Node]:
    chain = []
    for above in around(node):
        is_sum = above.type in syntax.BINARIES and text(field(above, "operator")) in _ARITHMETIC
        is_rounding = above.type in syntax.CALLS and callee(above) in _FUNCTIONS
        if is_sum or is_rounding or above.type in _WRAPPERS + _CHOICES:
            chain.append(above)
        elif above.type != "argument_list" and not any(around(above, *_CHOICES)):
            break
    return chain


def _variables(node: Node) -> list[str]:
    return [
        name
        for name in syntax.names_in(node)
        if name not in (*_FUNCTIONS, "math", "Math", "len", "size")
    ]


def _counts_and_percents(site: Node, known: tuple[str, str] | None) -> Iterator[tuple[str, str]]:
    """Yield the guesses at p and w: the site's own factors, and the counters of loops around it."""
    counters = []
    for loop in around(site, "for_statement"):
        counters += syntax.names_in(field(loop, "left") or field(loop, "update"))[:1]
    factors = _variables(site)
    for node in inside(site, "parenthesized_expression", *syntax.CALLS):
        if re.fullmatch(r"\(\w+ ?[-+] ?1\)|len\(\w+\)|\w+\.size\(\)", text(node)):
            factors.insert(0, text(node))
    others = [name for name in _variables(site) if name not in counters]
    percents = (
        [known[1]] if known else [name for name in others if name in ("w", "W")] or others[-2:]
    )
    for percent in percents:
        for count in dict.fromkeys([*factors, *counters, *(f"({name} + 1)" for name in counters)]):
            if count not in (percent, *(known or ())):
                yield count, percent

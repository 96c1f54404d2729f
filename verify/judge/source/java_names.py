"""Finds the file name and the main class that a Java source needs."""

from typing import NamedTuple

from tree_sitter import Node

from verify.judge.source.syntax import Code, around, field, inside, text

_CLASSES = ("class_declaration", "interface_declaration", "enum_declaration", "record_declaration")


class JavaNames(NamedTuple):
    file: str  # The one that the compiler demands.
    main_class: str  # With its package.


def java_names(code: Code) -> JavaNames:
    """Of several classes with a `main`, the public one is run, or else Main, or else the first."""
    classes = [node for node in code.all(*_CLASSES) if not any(around(node, *_CLASSES))]
    public = next((_name(node) for node in classes if _is_public(node)), "Main")
    with_main = [_name(node) for node in classes if _has_main(node)]
    main = min(with_main, key=lambda name: (name != public, name != "Main"), default=public)
    package = [text(each) for node in code.all("package_declaration") for each in _words(node)]
    return JavaNames(f"{public[:200]}.java", ".".join([*package, main]))


def _name(declaration: Node) -> str:
    return text(field(declaration, "name"))


def _words(node: Node) -> list[Node]:
    return list(inside(node, "identifier"))


def _is_public(declaration: Node) -> bool:
    first = declaration.children[0]
    return first.type == "modifiers" and any(inside(first, "public"))


def _has_main(declaration: Node) -> bool:
    members = (field(declaration, "body") or declaration).children
    return any(each.type == "method_declaration" and _name(each) == "main" for each in members)

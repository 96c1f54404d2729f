"""Runs some lines of a method. A loop of unknown length cannot be run whole, but one pass can."""

import ast
import inspect
import textwrap


def statements_of(method):
    """Return the body of the source that is shipped."""
    [definition] = ast.parse(textwrap.dedent(inspect.getsource(method.__code__))).body
    return definition.body


def run_piece(method, statements, variables):
    """Return what the statements return, or else the variables that they leave."""
    body = textwrap.indent("\n".join([*map(ast.unparse, statements), "return locals()"]), "    ")
    exec(f"def piece({', '.join(variables)}):\n{body}", method.__globals__, made := {})
    return made["piece"](**variables)

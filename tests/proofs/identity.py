"""Refuses code that uses `is` on anything but None.

Python does not let an unknown answer `is`, so the proof would follow only one of the two paths.
"""

import dis
import inspect
import sys
from itertools import pairwise
from types import CodeType, FunctionType, ModuleType

from tests.proofs.symbolic import Undecided


def refuse_identity_tests(functions, not_run):
    """Read these functions, and all that they name, apart from `not_run` and Python's library."""
    waiting, seen = list(functions), set(map(id, not_run))
    while waiting:
        thing = waiting.pop()
        if id(thing) in seen:
            continue
        seen.add(id(thing))
        if type(thing) is FunctionType and not _is_pythons_own(thing):
            for code in _with_inner_code(thing.__code__):
                _refuse_in(code)
                waiting += _named_by(code, thing.__globals__)
            waiting += [cell.cell_contents for cell in thing.__closure__ or ()]
        elif inspect.isclass(thing):
            waiting += functions_of(thing)


def functions_of(owner):
    """Return a class's methods of every kind, inherited ones too."""
    members = [each for cls in owner.__mro__ for each in vars(cls).values()]
    for wrapped in ("fget", "__func__", "func"):  # Properties, static methods and the like.
        members = [getattr(each, wrapped, each) for each in members]
    return [each for each in members if type(each) is FunctionType]


def _is_pythons_own(function):
    return function.__globals__["__name__"].partition(".")[0] in sys.stdlib_module_names


def _with_inner_code(code):
    yield code
    for constant in code.co_consts:
        if type(constant) is CodeType:
            yield from _with_inner_code(constant)


def _named_by(code, names):
    found = [names.get(name) for name in code.co_names]
    modules = [each for each in found if type(each) is ModuleType]
    return found + [vars(module).get(name) for module in modules for name in code.co_names]


def _refuse_in(code):
    for before, instruction in pairwise(dis.get_instructions(code)):
        is_with_none = before.opname == "LOAD_CONST" and before.argval is None
        if instruction.opname == "IS_OP" and (instruction.is_jump_target or not is_with_none):
            line = instruction.positions.lineno
            raise Undecided(f"{code.co_qualname} uses `is` on line {line}; compare numbers by ==")

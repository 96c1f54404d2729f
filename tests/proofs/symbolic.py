"""Proves a claim by running it on unknown integers, once for each way that its branches can go.

A claim is an ordinary function with `assert` in it, and it calls the real code. When that code
branches on an unknown, z3 says which ways are possible. We follow one, and come back for the
other. If no path ends in an error, then no values can make the claim fail.
"""

import operator
from functools import cache, cached_property

import z3

# The limits count work and not time, so a busy machine gets the same result.
MOST_WORK = 5_000_000  # For one question, in z3's own units.
MOST_WORK_IN_ALL = 36_000_000  # For one proof. The longest of ours needs about half of it.
MOST_TERMS = 50_000
MOST_BRANCHES = 2_000  # On one path.


class RefutedError(Exception):
    """The claim fails on `values`, which are plain integers."""

    def __init__(self, values):
        super().__init__(f"counterexample: {values}")
        self.values = values


class Undecided(BaseException):
    """Neither proved nor refuted. An `except Exception` in the code under proof cannot hide it."""


class Paths:
    """A depth-first walk through the paths. The solver holds what is known on the current one."""

    def __init__(self):
        self.solver = z3.Solver()
        self.solver.set(rlimit=MOST_WORK)
        self.built = {}  # z3 is slow to build terms, and each path repeats the start of another.
        self.model = None  # Once a path has failed, this gives every unknown a plain value.
        self.values = {}  # What `some` has given out on this path, by name.
        self._answers = []  # One for each branch on this path.
        self._forks = []  # Each place where True is still to be followed, with its condition.
        self._asked = 0
        self._work_at_start = self._work_so_far()

    def _work_so_far(self):
        """z3 keeps one count for all solvers."""
        return dict(iter(self.solver.statistics())).get("rlimit count", 0)

    @property
    def is_learning(self):
        """False while this run repeats the start of an earlier one, which the solver knows."""
        return self.model is None and self._asked == len(self._answers)

    def is_possible(self, *conditions):
        verdict = self.solver.check(*conditions)
        if verdict == z3.unknown:
            raise Undecided(f"z3 gave up: {self.solver.reason_unknown()}")
        return verdict == z3.sat

    def branch(self, unknown):
        if self._asked == MOST_BRANCHES:
            raise Undecided("a path does not end")
        if self.is_learning:
            condition = unknown.condition
            can_fail = self.is_possible(z3.Not(condition))
            if can_fail and self.is_possible(condition):
                if self._work_so_far() - self._work_at_start > MOST_WORK_IN_ALL:
                    raise Undecided("there are too many paths, as in a scan or a descent")
                # False goes first, since that is how a loop ends and how an `assert` fails.
                self._forks.append((self._asked, condition))
                self.solver.push()
                self.solver.add(z3.Not(condition))
            self._answers.append(not can_fail)
        self._asked += 1
        return self._answers[self._asked - 1]

    def turn_back(self):
        """Prepare a run that goes the other way at the last fork. Tell whether there is one."""
        if not self._forks:
            return False
        place, condition = self._forks.pop()
        self.solver.pop()
        self.solver.add(condition)
        self._answers[place:] = [True]
        self._asked, self.values = 0, {}
        return True


_paths = Paths()  # Each proof starts its own.


def _term(number):
    return number.term if type(number) is Unknown else z3.IntVal(operator.index(number))


def _condition(fact):
    return fact.condition if type(fact) is Unknown else z3.BoolVal(bool(fact))


def _build(operation, *operands):
    """Apply one of z3's operations."""
    parts = ((id(each),) if type(each) is Unknown else operator.index(each) for each in operands)
    key = id(operation), *parts
    if key not in _paths.built:
        if len(_paths.built) == MOST_TERMS:
            raise Undecided("there is too much arithmetic, as in a long loop")
        term = operation(*map(_term, operands))
        _paths.built[key] = Unknown(term), operands
    unknown = _paths.built[key][0]
    if _paths.model is None:
        return unknown
    return _paths.model.eval(unknown.term, model_completion=True).as_long()


def _method(operation):
    return lambda self, other: _build(operation, self, other)


def _division(operation):
    def divide(self, divisor):
        if operator.index(divisor) < 1:
            raise Undecided("z3 and Python agree only when the divisor is positive")
        return _build(operation, self, divisor)

    return divide


class Unknown:
    """An integer of any size. What is not defined here raises, and so can never pass."""

    __class__ = int  # So that `isinstance` answers as it would for the real thing.
    __repr__ = None

    def __init__(self, built):
        self._built = built

    @cached_property
    def term(self):
        """As in Python, a truth value is the number 0 or 1."""
        return z3.If(self._built, 1, 0) if z3.is_bool(self._built) else self._built

    @cached_property
    def condition(self):
        return self._built if z3.is_bool(self._built) else self._built != 0

    __add__ = __radd__ = _method(operator.add)
    __mul__, __sub__ = _method(operator.mul), _method(operator.sub)
    __floordiv__, __mod__ = _division(operator.truediv), _division(operator.mod)
    __lt__, __le__ = _method(operator.lt), _method(operator.le)
    __gt__, __ge__ = _method(operator.gt), _method(operator.ge)
    __eq__, __ne__ = _method(operator.eq), _method(operator.ne)

    def __rmul__(self, other):
        return Repeated(other, self) if type(other) is list else self * other

    def __rsub__(self, other):
        return -self + other

    def __neg__(self):
        return self * -1

    def __bool__(self):
        return _paths.branch(self)


class Repeated:
    """What `items * times` gives when `times` is unknown."""

    def __init__(self, items, times):
        self.items, self.times = items, times


def _if(condition, if_so, if_not):
    return z3.If(condition != 0, if_so, if_not)


def choose(condition, if_so, if_not):
    """Like `if_so if condition else if_not`, but with no branch to follow."""
    if type(condition) is Unknown:
        return _build(_if, condition, if_so, if_not)
    return if_so if condition else if_not


def implies(condition, consequence):
    return choose(condition, consequence, True)


@cache
def function(name, arguments=1):
    """Return a function from integers to an integer, of which nothing is known."""
    declared = z3.Function(name, *[z3.IntSort()] * (arguments + 1))
    return lambda *operands: _build(declared, *operands)


def some(name, low=None, high=None):
    """Return a new unknown, which may be any integer between these bounds."""
    while name in _paths.values:
        name += "'"
    _paths.values[name] = unknown = function(name, arguments=0)()
    assume(low is None or low <= unknown, high is None or unknown <= high)
    return unknown


def assume(*facts):
    """Take these to be true from here on. A false one would let anything be proved."""
    if _paths.is_learning:
        _paths.solver.add([*map(_condition, facts)])


def about_any_two(facts):
    """Return a function that assumes all that `facts(a, b)` yields, both ways round."""
    a, b = function("a", arguments=0)(), function("b", arguments=0)()
    # Filling in one term is several times quicker than building it again.
    blank = z3.And([_condition(fact) for fact in [*facts(a, b), *facts(b, a)]])

    def assume_of(one, other):
        if _paths.is_learning:
            _paths.solver.add(z3.substitute(blank, (a.term, _term(one)), (b.term, _term(other))))

    return assume_of


def prove(claim, given=tuple):
    """Prove that `claim(*given())` raises nothing. Return the number of paths.

    `given` runs only once, so it suits unknowns that are slow to make. It must not branch.
    """
    global _paths
    _paths, followed = Paths(), 0
    arguments = given()
    while True:
        try:
            claim(*arguments)
        except Exception as error:
            if _paths.is_possible():
                _refute(lambda: claim(*given()), error)
        followed += _paths.is_possible()  # A later fact may have ruled this path out.
        if not _paths.turn_back():
            break
    if not followed:
        raise Undecided("the assumptions contradict each other, so anything would follow")
    return followed


def _refute(claim, error):
    """Take values that lead down this path, and see the claim fail on them as plain integers."""
    _paths.model, _paths.values = _paths.solver.model(), {}
    try:
        claim()
    except (AssertionError, LookupError, ValueError) as real_error:
        raise RefutedError(_paths.values) from real_error
    except Exception as other_error:
        error = other_error
    raise Undecided("the code does something that the proof has no stand-in for") from error

"""Proves a claim by running it on unknown integers, once for each way that its branches can go.

A claim is an ordinary function with `assert` in it, and it calls the real code. When that code
compares two unknowns, z3 says which answers are possible. We follow one, and come back for the
other. If no path ends in an error, then no values can make the claim fail.
"""

import operator

import z3

# Both limits count work and not time, so a busy machine gets the same result.
MOST_WORK = 5_000_000  # For one question, in z3's own units.
MOST_BRANCHES = 10_000  # On one path.


class RefutedError(Exception):
    """The claim fails on `values`, which are plain integers."""

    def __init__(self, values):
        super().__init__(f"counterexample: {values}")
        self.values = values


class Undecided(BaseException):
    """Neither proved nor refuted. An `except Exception` in the code under proof cannot hide it."""


class Paths:
    """A depth-first walk through the paths. The solver holds what is known on the current one."""

    def __init__(self, given):
        self.solver = z3.Solver()
        self.solver.set(rlimit=MOST_WORK)
        self.solver.add(given)
        self._answers = []  # One for each comparison on this path.
        self._forks = []  # Each place where False is still to be followed, with its condition.
        self._asked = 0

    def is_possible(self, *conditions):
        verdict = self.solver.check(*conditions)
        if verdict == z3.unknown:
            raise Undecided(f"z3 gave up: {self.solver.reason_unknown()}")
        return verdict == z3.sat

    def compare(self, relation, left, right):
        if self._asked == MOST_BRANCHES:
            raise Undecided("a path does not end")
        if self._asked == len(self._answers):  # Up to here, the run repeated an earlier one.
            condition = relation(left, right)
            can_hold = self.is_possible(condition)
            if can_hold and self.is_possible(z3.Not(condition)):
                self._forks.append((self._asked, condition))
                self.solver.push()
                self.solver.add(condition)
            self._answers.append(can_hold)
        self._asked += 1
        return self._answers[self._asked - 1]

    def turn_back(self):
        """Prepare a run that goes the other way at the last fork. Tell whether there is one."""
        if not self._forks:
            return False
        place, condition = self._forks.pop()
        self.solver.pop()
        self.solver.add(z3.Not(condition))
        self._answers[place:] = [False]
        self._asked = 0
        return True


def _term(number):
    return number.term if isinstance(number, Unknown) else operator.index(number)


def _arithmetic(operation):
    return lambda self, other: Unknown(operation(self.term, _term(other)), self.paths)


def _division(operation):
    def divide(self, divisor):
        if operator.index(divisor) < 1:
            raise Undecided("z3 and Python agree only when the divisor is positive")
        return Unknown(operation(self.term, divisor), self.paths)

    return divide


def _comparison(relation):
    return lambda self, other: self.paths.compare(relation, self.term, _term(other))


class Unknown:
    """An integer of any size. What is not defined here raises, and so can never pass."""

    def __init__(self, term, paths):
        self.term, self.paths = term, paths

    __add__ = __radd__ = _arithmetic(operator.add)
    __mul__ = __rmul__ = _arithmetic(operator.mul)
    __sub__ = _arithmetic(operator.sub)
    __floordiv__, __mod__ = _division(operator.truediv), _division(operator.mod)
    __lt__, __le__ = _comparison(operator.lt), _comparison(operator.le)
    __gt__, __ge__ = _comparison(operator.gt), _comparison(operator.ge)
    __eq__, __ne__ = _comparison(operator.eq), _comparison(operator.ne)

    def __bool__(self):
        return self != 0


def _convert(terms, convert):
    return {
        name: list(map(convert, term)) if isinstance(term, list) else convert(term)
        for name, term in terms.items()
    }


def prove(claim, given, **terms):
    """Prove `claim(**terms)` wherever the conditions in `given` hold. Return the number of paths.

    Each of `terms` is a z3 integer, or a list of them.
    """
    paths = Paths(given)
    if not paths.is_possible():
        raise Undecided("the conditions contradict each other, so anything would follow")
    unknowns = _convert(terms, lambda term: Unknown(term, paths))
    followed = 0
    while followed == 0 or paths.turn_back():
        followed += 1
        try:
            claim(**unknowns)
        except Exception as error:
            _refute(claim, paths, terms, error)
    return followed


def _refute(claim, paths, terms, error):
    """Take values that lead down this path, and see the claim fail on them in plain Python."""
    paths.is_possible()
    model = paths.solver.model()
    values = _convert(terms, lambda term: model.eval(term, model_completion=True).as_long())
    try:
        claim(**values)
    except Exception as real_error:
        raise RefutedError(values) from real_error
    raise Undecided("the code does something that an Unknown cannot") from error

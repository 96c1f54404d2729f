"""Helpers for the tests of the solver's command."""


def refusal(result):
    assert (result.returncode, result.stdout) == (2, b"")
    [line] = result.stderr.decode().splitlines()
    return line


def fives(promised, count, last=b""):
    return b"%d 50\n" % promised + b"5 " * count + last

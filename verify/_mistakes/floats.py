"""Each way to compute the quota in floating point that gives a wrong one."""

import struct
from collections.abc import Callable
from fractions import Fraction

Quota = Callable[[int, int], int]

_FLOAT = struct.Struct("f")


def _single(value: float) -> float:
    """Round to a C `float`. A double is wide enough that rounding twice does no harm."""
    rounded: float = _FLOAT.unpack(_FLOAT.pack(value))[0]
    return rounded


def _extended(value: Fraction) -> Fraction:
    """Round to the 64 bits that an x87 register holds, on any processor."""
    exponent = value.numerator.bit_length() - value.denominator.bit_length()
    exponent += value >= Fraction(2) ** exponent
    unit = Fraction(2) ** (exponent - 64)
    return round(value / unit) * unit


def _on_x87(product: Callable[[int, int], Fraction]) -> Quota:
    # Fractions are slow, and an error this small only shows when the exact result is whole.
    return lambda p, w: p * w // 100 if p * w % 100 else int(_extended(product(p, w)))


FLOAT_QUOTAS: dict[str, Quota] = {
    "p*(w/100.0) in double": lambda p, w: int(p * (w / 100.0)),
    "p*(w*0.01) in double": lambda p, w: int(p * (w * 0.01)),
    "p*0.01*w in double": lambda p, w: int(p * 0.01 * w),
    "p/100.0*w in double": lambda p, w: int(p / 100.0 * w),
    "p*(w/100.0) in float": lambda p, w: int(_single(p * _single(w / 100))),
    "p*(w*0.01) in float": lambda p, w: int(_single(p * _single(w * _single(0.01)))),
    "p*0.01*w in float": lambda p, w: int(_single(_single(p * _single(0.01)) * w)),
    "p/100.0*w in float": lambda p, w: int(_single(_single(p / 100) * w)),
    "a float w/100.0 times a double p": lambda p, w: int(p * _single(w / 100)),
    "p*(w/100.0) on x87": _on_x87(lambda p, w: p * Fraction(w / 100.0)),
    "p*(w*0.01) on x87": _on_x87(lambda p, w: p * Fraction(w * 0.01)),
    "p/100.0*w on x87": _on_x87(lambda p, w: _extended(Fraction(p, 100)) * w),
}

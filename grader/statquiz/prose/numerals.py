"""Numbers as a paper prints them: plain digits, no float noise, no exponent."""

from __future__ import annotations

import math
from decimal import ROUND_HALF_UP, Context, Decimal
from numbers import Integral
from typing import Any

# A double holds about 16 digits; the last four are left to the noise of arithmetic.
CLEAN_DIGITS = 12
# A value this short is taken to be exact (a datum, a product of two), so it prints whole.
SHORT_DIGITS = 7
# Enough for a reader to redo a step of a worked solution and land on the next.
BRIEF_DIGITS = 5
_CLEAN, _BRIEF = f"%.{CLEAN_DIGITS}g", f"%#.{BRIEF_DIGITS}g"
# Halves round away from zero, as on paper. The precision holds the largest float in full.
_BY_HAND = Context(prec=400, rounding=ROUND_HALF_UP)


def numeral(x: Any) -> str:
    """Every digit of `x` that is not float noise, with an ASCII minus."""
    if not isinstance(x, float):
        if type(x) is int or isinstance(x, Integral):
            return str(int(x))
        # A float32 knows its own shortest digits; widening it first would invent more.
        x = float(str(x)) if hasattr(x, "dtype") else float(x)
    if not math.isfinite(x):
        raise ValueError(f"{float(x)} is not a finite number")
    text = _CLEAN % x
    if "e" in text:
        return f"{x:.0f}" if 1 < abs(x) < 2**53 else f"{Decimal(text):f}"
    return "0" if text == "-0" else text


def brief(x: Any) -> str:
    """`x` whole if it is short, else to five significant digits and all of its whole part."""
    text = numeral(x)
    if len(text) <= SHORT_DIGITS or "." not in text:
        return text
    if len(text.replace(".", "").lstrip("-0")) <= SHORT_DIGITS:
        return text
    # So long a numeral is no exact half, so Python rounds it as a person would.
    if "e" not in (rounded := _BRIEF % float(text)):
        return rounded.removesuffix(".")
    return fixed(x, 0) if abs(x) >= 10**BRIEF_DIGITS else significant(x, BRIEF_DIGITS)


def fixed(x: Any, places: int) -> str:
    """`x` to so many decimals, trailing zeros kept."""
    value = Decimal(numeral(x)).quantize(Decimal(1).scaleb(-places), context=_BY_HAND)
    return f"{value if value else abs(value):f}"


def significant(x: Any, digits: int) -> str:
    """`x` to so many significant digits, trailing zeros kept."""
    value = Decimal(numeral(x))
    rounded = value.quantize(Decimal(1).scaleb(value.adjusted() + 1 - digits), context=_BY_HAND)
    if rounded.adjusted() > value.adjusted():  # 9.996 has become 10.00, a digit too many
        return significant(rounded, digits)
    return f"{rounded:f}"

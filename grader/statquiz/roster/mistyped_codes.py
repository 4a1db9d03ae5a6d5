"""Finding the paper code that was meant by one with a wrong character or two."""

from __future__ import annotations

from collections.abc import Collection
from functools import cached_property

# A code with so few wrong characters is the student's own, mistyped. Codes are random, so that
# another quiz's comes this close less than once in ten billion times.
_MOST_MISTYPED = 2


def is_mistyped(typed: str, code: str) -> bool:
    """Whether this paper code was surely meant, though a character or two may be wrong."""
    return len(typed) == len(code) and sum(map(str.__ne__, typed, code)) <= _MOST_MISTYPED


class MistypedCodes:
    """Looks a code up among those of a whole class or course, without comparing it with each."""

    def __init__(self, codes: Collection[str]) -> None:
        self._codes = codes

    def meant_by(self, typed: str) -> list[str]:
        """The codes that this may be a slip for. More than one is very rare."""
        thirds = _thirds(typed) if typed else ()
        alike = (code for third in thirds for code in self._by_third.get(third, ()))
        return [code for code in dict.fromkeys(alike) if is_mistyped(typed, code)]

    @cached_property
    def _by_third(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for code in self._codes:
            for third in _thirds(code):
                found.setdefault(third, []).append(code)
        return found


def _thirds(code: str) -> tuple[str, ...]:
    """Two wrong characters leave at least one of these as it should be."""
    return code[:3], code[3:7], code[7:]

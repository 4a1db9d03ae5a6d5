"""A student's ID as one step of an address, whatever characters it has."""

from __future__ import annotations

import re
from urllib.parse import quote

# A server decodes `%2F` before it routes, and a browser takes `..` for a step back.
_UNFIT = re.compile(r"[/\\~]|^\.(?=\.?$)")
_ESCAPED = re.compile(r"~(2[EF]|5C|7E)")


def student_key(id: str) -> str:
    """What stands for a student in `students/KEY/`. Every template can call it."""
    return quote(_UNFIT.sub(lambda found: f"~{ord(found[0]):02X}", id), safe="")


def student_id(key: str) -> str:
    """The ID that a key stands for, once the server has decoded the address."""
    return _ESCAPED.sub(lambda found: chr(int(found[1], 16)), key)

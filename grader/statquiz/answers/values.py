"""A value in a script's `answers`, as the text that a student would have typed for it."""

from __future__ import annotations

from typing import Any


def as_typed(value: Any) -> str:
    """`value` is plain JSON. Numbers in a list are an interval's ends, and letters are options."""
    if value is None:
        return ""
    if not isinstance(value, list):
        return str(value).strip()
    items = [as_typed(each) for each in value]
    if not any(items):
        return ""
    listed = ", ".join(items)
    return listed if all(isinstance(each, str) for each in value) else f"[{listed}]"

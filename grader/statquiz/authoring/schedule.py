"""A quiz's `opens` and `due`."""

from __future__ import annotations

import re
from datetime import datetime, time
from zoneinfo import ZoneInfo, available_timezones

from statquiz.authoring.document import Node
from statquiz.errors import suggest

_FORM = re.compile(
    r"(?P<day>\d{4}-\d\d-\d\d)(?:[T ]+(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d))?)?"
    r" *(?:(?P<offset>[-+]\d\d:\d\d)|(?P<zone>[A-Za-z][\w/+-]*))?"
)
_MEND = "Write it as `2027-03-05 17:00 America/Chicago`, on the 24-hour clock."


def read_time(node: Node | None, *, whole_day: time) -> datetime | None:
    """A time with its zone. A date alone stands for the time `whole_day`."""
    if node is None:
        return None
    found = _FORM.fullmatch(node.scalar().strip())
    if not found or (found["zone"] or "").upper() in ("AM", "PM"):
        raise node.error(f"`{node.scalar()}` is not a date and time.", _MEND)
    if not (found["offset"] or found["zone"]):
        raise node.error("This time has no time zone.", _MEND)
    clock = whole_day.isoformat()
    if found["hour"]:
        clock = f"{found['hour']:0>2}:{found['minute']}:{found['second'] or '00'}"
    try:
        moment = datetime.fromisoformat(f"{found['day']}T{clock}{found['offset'] or ''}")
    except ValueError:
        raise node.error(f"There is no such time as `{node.scalar()}`.", _MEND) from None
    return moment.replace(tzinfo=_zone(found["zone"], node)) if found["zone"] else moment


def _zone(name: str, node: Node) -> ZoneInfo:
    name = "UTC" if name.upper() in ("Z", "UTC", "GMT") else name
    # `EST` is a zone too, but one with no summer time, which is not what its writer means.
    if "/" not in name and name != "UTC":
        raise node.error(f"`{name}` does not name a place.", _MEND)
    try:
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        mend = suggest(name, available_timezones(), "zones")
        raise node.error(f"There is no time zone `{name}`.", mend) from None

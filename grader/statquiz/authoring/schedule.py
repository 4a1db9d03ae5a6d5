"""When a quiz may be sat: its times, those of its sections, and what late work costs."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime, time, tzinfo

from statquiz.authoring.document import Node
from statquiz.errors import InputError, Place
from statquiz.files.tables import heading_key
from statquiz.files.times import read_deadline

KEYS = ("opens", "due", "sections", "time_limit", "late")
START_OF_DAY, END_OF_DAY = time(0), time(23, 59, 59)
_LONGEST_LIMIT = 7 * 24 * 60
_MOST_LATE_DAYS = 365


@dataclass(frozen=True, slots=True)
class Window:
    """When a quiz opens and when it is due, as far as these are set."""

    opens: datetime | None = None
    due: datetime | None = None


@dataclass(frozen=True, slots=True)
class LateRule:
    """Each started day costs the share `per_day` of the points. After `days`, nothing counts."""

    per_day: float
    days: int


@dataclass(frozen=True, slots=True)
class Schedule:
    """`window` holds for whoever is in none of the `sections`. `time_limit` is in minutes."""

    window: Window = Window()
    sections: dict[str, Window] = field(default_factory=dict)
    time_limit: float | None = None
    late: LateRule | None = None
    #: Where each section is named.
    places: dict[str, Place] = field(default_factory=dict, compare=False)

    @property
    def times(self) -> list[datetime]:
        """Every time that is set, with the quiz's own last."""
        windows = (*self.sections.values(), self.window)
        return [moment for each in windows for moment in (each.opens, each.due) if moment]

    @property
    def zone(self) -> tzinfo | None:
        """The time zone in which the quiz is set, if it has any time."""
        return self.times[-1].tzinfo if self.times else None

    def sections_among(self, names: Iterable[str]) -> list[str]:
        """The quiz's sections that have one of these names, in whatever letter case."""
        keys = set(map(heading_key, names)) if self.sections else ()
        return [name for name in self.sections if heading_key(name) in keys]

    def window_for(self, names: Iterable[str]) -> Window:
        """The times of a student in these sections. With several, those that are due last."""
        windows = (self.sections[name] for name in self.sections_among(names))
        return max(windows, key=lambda w: w.due.timestamp() if w.due else 0, default=self.window)


def read_schedule(fields: Mapping[str, Node]) -> Schedule:
    window = _window(fields, Window())
    listed = fields["sections"].entries() if "sections" in fields else []
    sections = {
        name.scalar().strip(): _window(node.fields(("opens", "due")), window)
        for name, node in listed
    }
    limit = _minutes(fields["time_limit"]) if "time_limit" in fields else None
    late = _late_rule(fields["late"]) if "late" in fields else None
    if late and not any(each.due for each in (window, *sections.values())):
        raise fields["late"].error(
            "Work cannot be late unless it is due.", "Add a line `due: ...`."
        )
    places = {name.scalar().strip(): name.place for name, _ in listed}
    return Schedule(window, sections, limit, late, places)


def _window(fields: Mapping[str, Node], usual: Window) -> Window:
    opens = _time(fields["opens"], START_OF_DAY, usual) if "opens" in fields else usual.opens
    due = _time(fields["due"], END_OF_DAY, usual) if "due" in fields else usual.due
    if opens and due and due <= opens:
        node = fields.get("due") or fields["opens"]
        raise node.error("The quiz is due before it opens.", "Mend one of the times.")
    return Window(opens, due)


def _time(node: Node, whole_day: time, usual: Window) -> datetime:
    """A section's time may leave out the zone of the quiz's own."""
    named = usual.due or usual.opens
    try:
        return read_deadline(node.scalar(), whole_day, named.tzinfo if named else None)
    except InputError as error:
        raise node.error(error.problem, error.mend) from None


def _minutes(node: Node) -> float:
    if not node.scalar().strip().replace(".", "", 1).isdecimal():
        problem = f"`{node.scalar()}` is not a number of minutes."
        raise node.error(problem, "Write the minutes alone, as in `time_limit: 50`.")
    if not (minutes := node.number(0, _LONGEST_LIMIT)):
        raise node.error("A time limit of 0 leaves no time.", "For no limit, take this line out.")
    return minutes


def _late_rule(node: Node) -> LateRule:
    if not node.is_mapping:
        mend = "For 10% a day for up to three days, write `late: {per_day: 0.1, days: 3}`."
        raise node.error("`late` needs a cost and a number of days.", mend)
    fields = node.fields(("per_day", "days"), required=("per_day", "days"))
    return LateRule(fields["per_day"].share(), fields["days"].whole(1, _MOST_LATE_DAYS))

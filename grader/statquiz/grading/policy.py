"""The rules of time and attempts, as they hold for one student."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta

from statquiz.authoring.quiz import Quiz
from statquiz.authoring.schedule import LateRule
from statquiz.causes import Cause, Why
from statquiz.files.times import Readings, in_words
from statquiz.submissions.hand_in import Origin

#: A submission that was sent on time may wait this long on the network and in the queue.
GRACE = timedelta(seconds=5)
_DAY = timedelta(days=1)


@dataclass(frozen=True, slots=True)
class Allowance:
    """What the instructor grants one student. `days_late` is their word on how late work was."""

    opens: datetime | None = None
    due: datetime | None = None
    time_factor: float | None = None
    is_excused: bool | None = None
    days_late: int | None = None


@dataclass(frozen=True, slots=True)
class Policy:
    """A quiz's settings, with the times of the student's section and their own allowance.

    `started` is when they pressed Start. They are `is_extended` if they have more time than their
    section, and `has_own_times` if their times are not simply the quiz's. Once `solutions_sent`
    has a time, nothing opens their paper again.
    """

    reveal: str = "later"
    attempts: int | None = None
    due: datetime | None = None
    is_extended: bool = False
    is_excused: bool = False
    is_published: bool = False
    opens: datetime | None = None
    time_limit: timedelta | None = None
    started: datetime | None = None
    late: LateRule | None = None
    days_late: int | None = None
    counts: str = "last"
    retry: str = "same"
    has_own_times: bool = False
    solutions_sent: datetime | None = None

    @classmethod
    def of(
        cls,
        quiz: Quiz,
        sections: Iterable[str],
        own: Allowance,
        started: datetime | None,
        is_published: bool,
    ) -> Policy:
        """The policy of a student in these `sections`, who has been granted `own`.

        Extra minutes also move `due`, or a short exam window would take them away again.
        """
        schedule = quiz.schedule
        window, usual = schedule.window_for(sections), timedelta(minutes=schedule.time_limit or 0)
        limit = usual * (own.time_factor or 1)
        due = own.due or (window.due and window.due + (limit - usual))
        is_extended = bool(own.due) or limit > usual
        return cls(
            quiz.reveal,
            quiz.attempts,
            due,
            is_extended,
            bool(own.is_excused),
            is_published,
            own.opens or window.opens,
            limit or None,
            started,
            schedule.late,
            own.days_late,
            quiz.counts,
            quiz.retry,
            is_extended or bool(own.opens or schedule.sections),
        )

    @property
    def closes(self) -> datetime | None:
        """The last moment for late work or, where none is taken, `due`."""
        return self.due and self.due + _DAY * (self.late.days if self.late else 0)

    @property
    def ends(self) -> datetime | None:
        """When the student's time is over: as the quiz closes, or as their clock runs out."""
        return min(filter(None, (self.closes, self._runs_out)), default=None)

    @property
    def must_start(self) -> bool:
        """Whether the questions are still behind the Start button."""
        return bool(self.time_limit) and not self.started

    def allows(self, attempt: int) -> bool:
        """Whether the attempt with this number, counted from 1, may be made."""
        return self.attempts is None or attempt <= self.attempts

    def is_past_due(self, now: datetime) -> bool:
        """Whether work that comes now is too late for full marks."""
        return bool(self.time_up(now) or (self.due and now > self.due + GRACE))

    def stage(self, now: datetime) -> tuple[bool, bool, Cause | None]:
        """All that a result knows of the time. While this stays the same, so does the result."""
        return bool(self.due and self.due < now), self.is_past_due(now), self.time_up(now)

    @property
    def stage_ends(self) -> list[datetime]:
        """The moments just after which the `stage` may be another."""
        deadlines = filter(None, (self.due, self.ends))
        return [moment for each in deadlines for moment in (each, each + GRACE)]

    def time_up(self, now: datetime) -> Cause | None:
        """Why the student's time is over, if it is."""
        if self.is_published:
            return Why.PUBLISHED()
        if not (ends := self.ends) or now <= ends + GRACE:
            return Why.SOLUTIONS_SENT() if self.solutions_sent else None
        if ends != self.closes:
            return Why.OUT_OF_TIME()
        return (Why.PAST_LATE_DAYS if self.late else Why.PAST_DUE)(in_words(ends))

    def closed(self, now: datetime, used: int) -> Cause | None:
        """Why nothing more can be handed in online, if that is so.

        With `retry: fresh` only time closes the whole paper, as each question has its own tries.
        """
        has_more = self.retry == "fresh" or self.allows(used + 1)
        return self.time_up(now) or (None if has_more else Why.NO_ATTEMPTS_LEFT())

    def reopened_until(self, now: datetime) -> datetime | None:
        """The end of the time that a student would have, had they not been sent the solutions."""
        if self.solutions_sent and self.time_up(now) == Why.SOLUTIONS_SENT():
            return self.ends
        return None

    def sent_at(self, arrived: datetime) -> datetime:
        """The time to go by for online work: a deadline, if it arrived within that one's grace."""
        days = self._days(arrived) - 1
        deadlines = (self.due + _DAY * days if self.due and days >= 0 else None, self.ends)
        return next((d for d in deadlines if d and d < arrived <= d + GRACE), arrived)

    def lateness(self, time: Readings, is_flagged: bool) -> str:
        """How late work was, as `H:MM:SS`; or else `yes` or `unclear`, if no more is known."""
        if self.due is None or not time:
            if not is_flagged:
                return ""
            return "yes, but has an extension" if self.is_extended else "yes"
        delays = {max(int(t.timestamp() - self.due.timestamp()), 0) for t in self._zoned(time)}
        if len(delays) > 1:
            return "yes" if min(delays) else "unclear"
        minutes, seconds = divmod(delay := delays.pop(), 60)
        return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}" if delay else ""

    def is_surely_before(self, origin: Origin, moment: datetime) -> bool:
        """Whether work was handed in before this moment, however its time is read."""
        times = list(self._zoned(origin.time))
        return bool(times) and all(each.tzinfo and each < moment for each in times)

    def started_days(self, origin: Origin) -> tuple[int, int]:
        """The fewest and the most days by which work may be late, as far as that costs points."""
        if not (self.late and self.due):
            return 0, 0
        days = [self._days(each) for each in self._zoned(origin.time)]
        if not days:  # A system that only flags late work goes by a deadline of its own.
            days = [int(not self.has_own_times), self.late.days + 1] if origin.late else [0]
        if self.days_late is not None and max(days):
            days = [self.days_late]
        return min(days), max(days)

    def days_late_at(self, now: datetime) -> int:
        """How many started days late online work would be if it arrived now."""
        return self.started_days(Origin(time=(self.sent_at(now),)))[0]

    def cost(self, days: int, points: float) -> float:
        """What so many started days take off a quiz that is worth `points`."""
        return round(min(self.late.per_day * days, 1) * points, 4) if self.late else 0

    @property
    def _runs_out(self) -> datetime | None:
        return self.started + self.time_limit if self.started and self.time_limit else None

    def _zoned(self, time: Readings) -> Iterator[datetime]:
        """A time with no zone is taken to be in that of the deadline."""
        zone = self.due.tzinfo if self.due else None
        return (each.replace(tzinfo=each.tzinfo or zone) for each in time)

    def _days(self, moment: datetime) -> int:
        """A day ends at the hour of `due` on the wall clock, also when summer time begins."""
        if not self.due or moment.timestamp() < self.due.timestamp() + 1:
            return 0
        local = moment.astimezone(self.due.tzinfo).replace(microsecond=0)
        return max(math.ceil((local - self.due) / _DAY), 1)

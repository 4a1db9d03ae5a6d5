"""Whose is a hand-in? A system's word comes first, then the paper code, then a typed ID.

Where the evidence disagrees, every student whom it may belong to gets a claim with a doubt.
"""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime

from statquiz.causes import Cause, CauseError, Why
from statquiz.errors import InputError
from statquiz.papers.paper import Student
from statquiz.roster.class_list import ClassList
from statquiz.roster.directory import Directory, describe
from statquiz.roster.mistyped_codes import MistypedCodes, is_mistyped
from statquiz.roster.names import are_unrelated
from statquiz.submissions.formats.sheet import CODE
from statquiz.submissions.hand_in import HandIn, Origin, Sheet
from statquiz.submissions.systems import moodle


@dataclass(frozen=True, slots=True)
class Claim:
    """A hand-in is this student's, to be marked against `paper`. The rest is as in `Work`."""

    student: Student
    paper: str
    doubt: Cause | None = None
    is_elsewhere: bool = False
    notes: tuple[Cause, ...] = ()


class Owners:
    """Ties hand-ins to the students on the roster or, with no roster, to those who sign them."""

    def __init__(self, students: ClassList) -> None:
        self._class = students
        self._signed, self._codes = Directory(), MistypedCodes(students.by_code)
        self._takes_anyone = bool(students.versions) and not students.enrolment.hall
        self._details = {
            detail
            for detail in ("email", "login", "lms_id")
            if any(getattr(each, detail) for each in students.students.values())
        }

    def is_enrolled(self, sender: Student) -> bool:
        """Whether a system's word on a sender fits anyone on the roster."""
        return bool(self._meant(sender, None))

    def enrolled(self, senders: Iterable[Student]) -> list[Student]:
        """The students on the roster whom a system's word on these senders fits."""
        return list(dict.fromkeys(each for sender in senders for each in self._meant(sender, None)))

    def is_from_another_quiz(self, sheet: Sheet) -> bool:
        return bool(CODE.fullmatch(sheet.paper)) and sheet.paper not in self._class.by_code

    def claims(self, hand_in: HandIn, received: datetime) -> list[Claim]:
        """Everyone whose work it is, or may be. Raises `CauseError` if nobody is named at all."""
        if hand_in.writer:
            return [self.claim(hand_in, hand_in.writer)]
        sheet, origin = hand_in.sheet or Sheet(), hand_in.origin
        owner = self._class.owner(sheet.paper)
        senders = [each for sender in origin.senders for each in self._meant(sender, received)]
        typed = self._typed(hand_in, received, is_needed=not (owner or senders))
        if senders:
            return self._from_senders(hand_in, senders, owner, typed)
        by_code = [owner] if owner else self._nearly_named(sheet)
        signed = list(dict.fromkeys((*by_code, *typed)))
        stranger = next(filter(self._is_checkable, origin.senders), None)
        if stranger and (signed or not self._takes_anyone):
            doubt = Why.UNKNOWN_SENDER(origin.platform, describe(stranger))
            return self._in_doubt(hand_in, signed, doubt)
        if not signed:
            return [self._from_hall(hand_in)]
        named = self._named(hand_in)
        if len(signed) > 1 or (named and signed[0] not in named):
            suspects = list(dict.fromkeys((*signed, *named)))
            return self._in_doubt(hand_in, suspects, Why.TWO_STUDENTS(_listed(suspects, "and")))
        if not owner and are_unrelated(hand_in.name, signed[0].name):
            return self._in_doubt(
                hand_in, signed, Why.OTHER_NAME(hand_in.name, describe(signed[0]))
            )
        return self._unconfirmed(hand_in, self.claim(hand_in, signed[0]))

    def claim(self, hand_in: HandIn, student: Student) -> Claim:
        """Which paper a student's own hand-in answers, and whether that is the one that counts."""
        typed, codes = (hand_in.sheet or Sheet()).paper, self._class.codes_of(student)
        if student == hand_in.writer:
            return Claim(student, typed)
        if typed.isdecimal():
            typed = next((s.code for s in self._class.versions if str(s.version) == typed), typed)
        own = self._class.code_of(student)
        notes: tuple[Cause, ...] = ()
        if typed and typed not in self._class.by_code:
            possible = codes or [seat.code for seat in self._class.versions]
            meant = next((code for code in possible if is_mistyped(typed, code)), "")
            if not meant and CODE.fullmatch(typed):
                return Claim(student, own, Why.OTHER_QUIZ(typed), is_elsewhere=True)
            typed, notes = meant, (Why.CODE_MISTYPED(typed),)
        if not hand_in.sheet or (typed and typed == own):
            return Claim(student, own, notes=notes)
        if typed in codes:
            return Claim(student, own, Why.OLD_PAPER(), is_elsewhere=True)
        if not typed and len(codes) != 1:
            return Claim(
                student, own, Why.WHICH_PAPER() if codes else Why.NO_VERSION(), bool(codes)
            )
        if not typed:
            return Claim(student, own, notes=notes)
        if other := self._class.owner(typed):
            return Claim(student, own, Why.OTHERS_PAPER(typed, describe(other)))
        version = f"version {self._class.by_code[typed].version}"
        return Claim(student, typed, Why.OTHERS_PAPER(typed, version) if own else None, notes=notes)

    def _from_senders(
        self, hand_in: HandIn, senders: list[Student], owner: Student | None, typed: list[Student]
    ) -> list[Claim]:
        origin = hand_in.origin
        sender = owner if owner in senders else senders[0] if len(senders) == 1 else None
        sender = sender or next((each for each in typed if each in senders), None)
        if sender is None:
            doubt = Why.SEVERAL_SENDERS(origin.platform, _listed(senders, "or"))
            return self._in_doubt(hand_in, senders, doubt)
        claim = self.claim(hand_in, sender)
        if sender != owner and not claim.doubt and typed and sender not in typed:
            claim = replace(claim, doubt=Why.TWO_STUDENTS(_listed([sender, *typed], "and")))
        is_team = len(origin.senders) > 1 or self._class.team(origin.senders[0].name)
        teammates = [each for each in senders if each != sender] if is_team else []
        return [claim, *self._teammates(teammates, Why.TEAMMATE(describe(sender)))]

    def _unconfirmed(self, hand_in: HandIn, claim: Claim) -> list[Claim]:
        """The claim of a sheet that says whose it is, where its system names nobody we know."""
        origin = hand_in.origin
        if not (origin.key and origin.senders and (name := origin.senders[0].name)):
            return [claim]
        note = Why.SENDER_NOT_MATCHED(origin.platform, name)
        claim = replace(claim, notes=(*claim.notes, note))
        if origin.platform != moodle.PLATFORM or not are_unrelated(name, claim.student.name):
            return [claim]
        # That is how a team's work comes. Without groups on the roster, anyone may be in it.
        return [claim, *self._teammates([ANYONE], Why.MAYBE_TEAMMATE(name))]

    def _teammates(self, students: list[Student], doubt: Cause) -> list[Claim]:
        return [Claim(each, self._class.code_of(each), doubt, True) for each in students]

    def _in_doubt(self, hand_in: HandIn, suspects: list[Student], doubt: Cause) -> list[Claim]:
        if not suspects:
            raise CauseError(doubt)
        claims = (self.claim(hand_in, each) for each in suspects)
        return [claim if claim.is_elsewhere else replace(claim, doubt=doubt) for claim in claims]

    def _is_checkable(self, sender: Student) -> bool:
        """Whether the roster has a kind of identifier that the system gives."""
        return any(getattr(sender, detail) for detail in self._details)

    def _meant(self, sender: Student, received: datetime | None) -> list[Student]:
        """The students whom a system may mean. Only a bare name can mean several."""
        # An email outranks an ID, which a student may have typed into their own profile.
        for who in (Student("", email=sender.email), sender):
            with suppress(InputError):
                if student := self._class.find(who, received):
                    return [student]
        if self._is_checkable(sender):
            return []
        # Moodle may put a team's name and a dash before its member's.
        pieces = sender.name.split("-")
        named = (self._class.named("-".join(pieces[i:])) for i in range(len(pieces)))
        return next(filter(None, named), None) or self._class.team(sender.name)

    def _typed(self, hand_in: HandIn, received: datetime, *, is_needed: bool) -> list[Student]:
        """The students whom the `student:` line and the file's name stand for.

        A folder's name counts only if it `is_needed`, since it may be the course's number.
        """
        typed = (hand_in.sheet or Sheet()).student
        names = reversed(hand_in.names) if is_needed and not typed else hand_in.names[-1:]
        spellings = (each for name in names for each in (name, name.rpartition(".")[0]) if each)
        found = []
        with suppress(InputError):
            found.append(self._class.find(Student(typed), received) if typed else None)
            found.append(
                next(filter(None, (self._class.find_exactly(s, received) for s in spellings)), None)
            )
        return list(dict.fromkeys(filter(None, found)))

    def _nearly_named(self, sheet: Sheet) -> list[Student]:
        """The students whose paper code the sheet has, but for a slip of the pen."""
        return list(filter(None, map(self._class.owner, self._codes.meant_by(sheet.paper))))

    def _named(self, hand_in: HandIn) -> list[Student]:
        """The students whose name stands in a row, or on a sheet in place of an ID."""
        cells = (hand_in.name, (hand_in.sheet or Sheet()).student, *hand_in.other_cells)
        return next(filter(None, map(self._class.named, filter(None, cells))), [])

    def _from_hall(self, hand_in: HandIn) -> Claim:
        """The claim of someone who is on no roster, which only numbered versions allow."""
        sheet, origin = hand_in.sheet or Sheet(), hand_in.origin
        if self.is_from_another_quiz(sheet) and not sheet.student:
            raise CauseError(Why.OTHER_QUIZ(sheet.paper))
        if not self._takes_anyone:
            typed = sheet.student or hand_in.name
            raise CauseError(Why.UNKNOWN_STUDENT(typed) if typed else Why.NOBODY_NAMED())
        if len(origin.senders) > 1:
            raise CauseError(Why.SEVERAL_SENDERS(origin.platform, _listed(origin.senders, "and")))
        return self.claim(hand_in, self._signer(origin, sheet, has_sheet=bool(hand_in.sheet)))

    def _signer(self, origin: Origin, sheet: Sheet, *, has_sheet: bool) -> Student:
        sender = origin.senders[0] if origin.senders else Student("")
        stand_in = origin.key if origin.senders and has_sheet else ""
        id = sender.id or sender.email or sender.login or sheet.student or stand_in
        sender = replace(sender, id=id, email=sender.email or (id if "@" in id else ""))
        try:
            known = self._signed.find(sender)
        except InputError:
            raise CauseError(Why.UNKNOWN_STUDENT(describe(sender))) from None
        if not (known or sender.id):
            raise CauseError(Why.NOBODY_NAMED())
        self._signed.add(known or sender)
        return known or sender


#: Stands for every student who has handed in nothing.
ANYONE = Student("")


def _listed(students: Iterable[Student], joint: str) -> str:
    return f" {joint} ".join(map(describe, students))

"""Sorting the record's hand-ins by student, with copies joined and decisions applied."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from statquiz.causes import CauseError, Why
from statquiz.grading.mending import follow_mending
from statquiz.grading.owners import ANYONE, Claim, Owners
from statquiz.grading.pile import Pile, content_of
from statquiz.grading.work import Work
from statquiz.papers.paper import Student
from statquiz.roster.class_list import ClassList
from statquiz.storage.record import Action, Decision, Recorded
from statquiz.submissions.formats import responses
from statquiz.submissions.hand_in import EARLIER_GRADING, HandIn

# A folder with one sheet and more other files than this may be a class's scans, not a student's.
MOST_ATTACHMENTS = 5

NOBODYS_WORK = (Why.LITTER, Why.SYSTEMS_OWN, Why.USED_BY_CODE, Why.BLANK_PAGE, Why.READ_SINCE)
_NO_CLAIM = Claim(ANYONE, "")


@dataclass(slots=True)
class Sorted:
    """Each student's work by ID, the oldest first, and what is nobody's.

    `students` has those on the roster and those who signed a numbered version. Work that is
    `unowned` has its reason as its `doubt`. `teams` is work whose team's members are not known.
    """

    students: dict[str, Student]
    work: dict[str, list[Work]] = field(default_factory=dict)
    unowned: list[Work] = field(default_factory=list)
    ignored: list[Work] = field(default_factory=list)
    teams: list[Work] = field(default_factory=list)


class Decisions:
    """The instructor's last word on each hand-in."""

    def __init__(self, decisions: Iterable[Decision]) -> None:
        self._by_receipt: dict[str, list[Decision]] = {}
        for each in decisions:
            self._by_receipt.setdefault(each.receipt, []).append(each)

    def on(self, receipts: Iterable[str]) -> list[Decision]:
        found = (each for receipt in receipts for each in self._by_receipt.get(receipt, ()))
        return sorted(found, key=lambda each: each.step)

    def applied(self, work: Work) -> Work:
        """The work as withdrawn or chosen, going by its own receipt and those of its copies."""
        for each in self.on(work.receipts):
            if each.action is Action.WITHDRAW:
                work = replace(work, retired=Why.WITHDRAWN(), retired_at=each.time, chosen=None)
            elif each.action is Action.COUNT:
                work = replace(work, retired=None, retired_at=None, chosen=each)
            else:
                work = replace(work, chosen=each)
        return work


def sort_by_student(
    hand_ins: Sequence[Recorded], decisions: Decisions, students: ClassList
) -> Sorted:
    """Give each hand-in to its student, to all whose it may be, or to nobody."""
    owners, found = Owners(students), Sorted(dict(students.students))
    piles, ignored = [], {}
    for each in hand_ins:
        if not (each.hand_in.fault and each.hand_in.fault.why in NOBODYS_WORK):
            piles.append(_claimed(each, owners))
        elif not each.undone:
            ignored[each.sources] = as_work(each, None)
    found.ignored = list(ignored.values())
    _add_attachments(piles)
    _doubt_other_downloads(piles, owners)
    piles = _joined(piles)
    follow_mending(piles)
    signed = {claim.student.id: claim.student for pile in piles for claim in pile.claims}
    for pile in piles:
        counted = [each for each in decisions.on(c.receipt for c in pile.copies) if each.student]
        claims = pile.claims
        if counted:
            claims = [_as_told(pile.first.hand_in, counted[-1], students, owners, signed)]
            pile.is_mended = False
        if not claims:
            work = replace(_pile_as_work(pile, None), doubt=pile.unowned)
            found.unowned.append(decisions.applied(work))
        for claim in claims:
            own = (
                found.teams
                if claim.student is ANYONE
                else found.work.setdefault(claim.student.id, [])
            )
            own.append(work := decisions.applied(_pile_as_work(pile, claim)))
            if claim.student is not ANYONE and not work.retired:
                found.students.setdefault(claim.student.id, claim.student)
    for id in found.work.keys() - found.students.keys():  # All that they signed is withdrawn.
        found.unowned += found.work.pop(id)
    return found


def as_work(recorded: Recorded, claim: Claim | None) -> Work:
    claim = claim or _NO_CLAIM
    return Work(
        recorded.receipt,
        recorded.sources,
        recorded.route,
        recorded.hand_in,
        claim.paper,
        recorded.steps,
        recorded.received,
        claim.doubt,
        claim.is_elsewhere,
        claim.notes,
        Why.WITHDRAWN() if recorded.undone else None,
        recorded.undone,
    )


def _pile_as_work(pile: Pile, claim: Claim | None) -> Work:
    work = as_work(pile.first, claim)
    if len(pile.copies) > 1:
        steps = pile.steps
        last = (each for each in pile.standing if steps[-1] == each.steps[-1])
        sources = tuple(source for each in last for source in each.sources)
        copies = tuple(each.receipt for each in pile.copies if each is not pile.first)
        work = replace(work, steps=steps, sources=sources, copies=copies)
    return replace(work, retired=Why.MENDED()) if pile.is_mended and not work.retired else work


def _as_told(
    hand_in: HandIn,
    decision: Decision,
    students: ClassList,
    owners: Owners,
    signed: dict[str, Student],
) -> Claim:
    """The instructor's word ends any doubt, but only for the paper that the student had then."""
    told = decision.student
    student = students.owner(told) or students.find(Student(told), decision.time)
    claim = owners.claim(hand_in, student or signed.get(told) or Student(told))
    if told in students.by_code and told != students.code_of(claim.student):
        return Claim(claim.student, claim.paper, Why.OLD_PAPER(), is_elsewhere=True)
    return Claim(claim.student, claim.paper) if claim.paper else claim


def _claimed(recorded: Recorded, owners: Owners) -> Pile:
    hand_in = recorded.hand_in
    try:
        claims = owners.claims(hand_in, recorded.received)
    except CauseError as error:
        return Pile([recorded], [], hand_in.fault or error.cause)
    is_typed_in = hand_in.origin.platform == responses.PLATFORM and not hand_in.origin.time
    if is_typed_in and not hand_in.fault and hand_in.sheet and hand_in.sheet.is_blank:
        claims = [replace(each, doubt=Why.EMPTY_ROW(), is_elsewhere=True) for each in claims]
    is_whole_paper = hand_in.pages and all(each.sheets for each in hand_in.written)
    if is_whole_paper and hand_in.sheet and hand_in.sheet.is_blank:
        claims = [replace(each, doubt=Why.BLANK_PAPER(), is_elsewhere=True) for each in claims]
    if hand_in.may_be_elsewhere:
        claims = [replace(each, doubt=Why.WHICH_QUIZ(), is_elsewhere=True) for each in claims]
    if hand_in.origin.was_refused:
        claims = [replace(each, doubt=each.doubt or Why.OVER_THE_LIMIT()) for each in claims]
    return Pile([recorded], claims)


def bundle_of(hand_in: HandIn) -> Hashable:
    """What a file shares with those that came with it: a submission, or an inner folder."""
    # What could not be opened may be the work of others, such as a damaged zip.
    is_inner = len(hand_in.names) > 2 and hand_in.is_opened
    return hand_in.origin.key or (hand_in.names[:-1] if is_inner else "")


def _add_attachments(piles: list[Pile]) -> None:
    """A file that names nobody belongs with the one student's sheet that lies beside it."""
    beside: dict[Hashable, dict[str, list[Claim]]] = {}
    others: Counter[Hashable] = Counter()
    for pile in piles:
        for step in pile.first.steps if (bundle := bundle_of(pile.first.hand_in)) else ():
            if not pile.first.hand_in.sheet:
                others[step, bundle] += 1
            elif pile.claims:
                beside.setdefault((step, bundle), {})[pile.claims[0].student.id] = pile.claims
    for pile in piles:
        sheet = pile.first.hand_in.sheet
        place = pile.first.steps[0], bundle_of(pile.first.hand_in)
        is_nameless = not sheet or (sheet.cells and not sheet.paper and not sheet.student)
        if pile.claims or not is_nameless or others[place] > MOST_ATTACHMENTS:
            continue
        if len(neighbours := beside.get(place, {})) == 1:
            pile.claims = [replace(each, notes=()) for each in next(iter(neighbours.values()))]


def _doubt_other_downloads(piles: list[Pile], owners: Owners) -> None:
    """Among sheets that are mostly another quiz's, a file with no paper code is likely so too."""
    lead: Counter[Hashable] = Counter()

    def places(recorded: Recorded, step: int) -> Iterator[Hashable]:
        yield step, recorded.hand_in.names[:1]
        if key := recorded.hand_in.origin.key:
            yield step, key

    for pile in piles:
        if sheet := pile.first.hand_in.sheet:
            is_mistyped = any(not each.is_elsewhere for each in pile.claims)
            vote = 1 if owners.is_from_another_quiz(sheet) and not is_mistyped else -1
            for step in pile.first.steps:
                for place in places(pile.first, step):
                    lead[place] += vote
    for pile in piles:
        recorded = pile.first
        if not (recorded.hand_in.sheet and recorded.hand_in.sheet.paper) and all(
            any(lead[place] > 0 for place in places(recorded, step)) for step in recorded.steps
        ):
            doubt = Why.OTHER_QUIZS_DOWNLOAD()
            pile.claims = [replace(each, doubt=doubt, is_elsewhere=True) for each in pile.claims]


def _joined(piles: list[Pile]) -> list[Pile]:
    """Copies as one pile. The same answers sent again at a later time are a new attempt."""
    joined: list[Pile] = []
    index: dict[Hashable, Pile] = {}
    for pile in piles:
        hand_in = pile.first.hand_in
        whose: Hashable = tuple(
            (c.student.id, c.paper, c.doubt and c.doubt.why) for c in pile.claims
        )
        if not pile.claims:
            whose = (pile.unowned, hand_in.origin.senders, hand_in.names[-1:] or pile.first.digest)
        same, when = (whose, content_of(pile.first)), (hand_in.origin.time, hand_in.origin.number)
        twin = index.get(same)
        # Format 1 kept no numbers and few times, so its work is the twin of a dated copy too.
        if twin and any(when) and twin.first.hand_in.origin.platform != EARLIER_GRADING:
            twin = index.get((same, when))
        if twin:
            twin.copies += pile.copies
            continue
        joined.append(pile)
        index[same, when] = pile
        index.setdefault(same, pile)
    return joined

"""Grading one student. Every route shows what `grade_student` gives, and adds no rule to it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import datetime
from functools import partial

from statquiz.causes import Why
from statquiz.execution.answers import Run
from statquiz.files.times import certain, in_words
from statquiz.grading.attempts import Attempts
from statquiz.grading.fates import fates
from statquiz.grading.handwriting import causes_of_waiting, notes_on, still_waiting
from statquiz.grading.homework import is_seal
from statquiz.grading.policy import Policy
from statquiz.grading.result import Case, Result, Status
from statquiz.grading.selection import Marked, Remark, Selection, Selector, first_sent
from statquiz.grading.tries import Tries
from statquiz.grading.versions import check_version
from statquiz.grading.work import Work, is_after
from statquiz.marking.follow_through import Plans
from statquiz.marking.marker import mark_paper
from statquiz.marking.marks import Marks, Verdict
from statquiz.marking.overrides import TOTAL, Override, item_name, overridden
from statquiz.papers.paper import Paper
from statquiz.storage.record import Route


def grade_student(
    case: Case, papers: Callable[[str], Paper], plans: Plans, run: Run, now: datetime
) -> Result:
    """Decide which work counts, mark it, and say whether anything holds the score.

    It reads and writes nothing: `papers` gives a paper by its code, and `run` runs code.
    """
    selector = Selector(papers, plans, run, case.overrides, case.readings)
    attempts, waiting = Attempts(selector, case.policy), list[Remark]()
    if case.homework.shown or case.homework.drafts:
        drafts, waiting = case.homework.counted_drafts(case.policy, now)
        case = replace(case, work=(*(each for each in case.work if not is_seal(each)), *drafts))
        shown, as_of = case.homework.first_shown, partial(_as_of, case)
        attempts = Tries(selector, case.policy, case.paper, shown, as_of)
    if case.overrides:
        selector.overrides = {label: _with_shown(case, label, attempts) for label in case.overrides}
    standing = [each for each in case.work if not each.retired]
    sure = [each for each in standing if not each.doubt]
    found = attempts.select(sure)
    is_sent = found.marked and found.marked.answered and not all(w.is_draft for w in sure)
    if not is_sent and not found.holds:
        found = _with_draft(case, sure, found, attempts, now)
    _weigh_doubts(standing, sure, found, attempts)
    check_version(case.versions, found, selector)
    is_zero = not (found.holds or (found.marked and found.marked.answered))
    if case.nobodys_sheet and is_zero and case.policy.is_past_due(now):
        found.doubt([case.nobodys_sheet], matters=True)
    paper = found.marked.paper if found.marked else papers(case.paper)
    marks = _marks(case, found, paper, selector)
    _check_overrides(found, attempts)
    found.doubt(case.doubts, matters=True)
    score = marks.score if marks and not found.holds else None
    if (total := case.overrides.get(TOTAL)) and not case.doubts:
        score = _as_totalled(case, total, found, marks, paper)
    status: Status = "graded" if score is not None else "review" if found.holds else "missing"
    result = Result(case.student, status, paper.points, score, paper.code, marks)
    if found.marked:
        result = _timed(result, first_sent(found.marked.work[0], sure), case.policy, found)
        if score is not None and (not total or total.keeps_marks):
            result = _less_penalty(result, found.marked, attempts, sure)
    if case.policy.is_excused:
        result = replace(result, status="excused", score=None, late="", days_late=0, penalty=0)
        found.holds = []
    elif status == "missing" and case.policy.is_past_due(now):
        result = replace(result, is_overdue=True, may_rise=not case.policy.time_up(now))
    elif case.policy.retry == "fresh" and score is not None and score < paper.points:
        result = replace(result, may_rise=not case.policy.is_past_due(now))
    if until := case.policy.reopened_until(now):
        found.notes.append(Remark(Why.STAYS_CLOSED(in_words(until))))
    notes = (*(found.marked.notes if found.marked else ()), *found.notes, *waiting)
    if marked := found.marked:
        written = still_waiting(marked.paper, marked.marks, marked.written)
        result = replace(result, tries=marked.tries, written=written)
    files = tuple(fates(case.work, found))
    return replace(
        result, holds=tuple(found.holds), doubts=tuple(found.doubts), notes=notes, files=files
    )


def _with_draft(
    case: Case, sure: list[Work], found: Selection, attempts: Attempts, now: datetime
) -> Selection:
    """With nothing handed in, a draft counts once it is due or, if it is late, time is up."""
    policy = case.policy
    # Handing in saves a draft too, which must not stand in for a hand-in that was withdrawn.
    sent = [each.sheet.answers for each in case.work if each.route is Route.ONLINE]
    draft, late = (
        d if d and not d.retired and d.sheet.answers not in sent else None
        for d in (case.draft, case.late_draft)
    )
    if late and not (draft and draft.sheet.answers == late.sheet.answers):
        is_covered = policy.is_extended and _is_in_time(late, policy)
        if is_covered and policy.time_up(now) and not (draft and draft.received > late.received):
            found.doubt([Remark.on(late, Why.DRAFT_UNDATED())], matters=True)
            return found
        cause = Why.CHANGES_TOO_LATE() if draft else Why.DRAFT_TOO_LATE()
        found.notes.append(Remark.on(late, cause))
    if not draft:
        return found
    is_due = policy.is_past_due(now) and not attempts.days(draft, ())[1]
    if not (policy.time_up(now) or is_due):
        found.notes.append(Remark.on(draft, Why.DRAFT_WAITS(len(draft.sheet.answers))))
        return found
    if not (draft.hand_in.origin.time and _is_in_time(draft, policy)):
        found.doubt([Remark.on(draft, Why.DRAFT_UNDATED())], matters=True)
        return found
    on_late = [each for each in found.notes if each.cause.why is Why.CHANGES_TOO_LATE]
    found = attempts.select([*(each for each in sure if each.is_draft), draft])
    found.notes += [Remark.on(draft, Why.DRAFT_COUNTS()), *on_late]
    return found


def _is_in_time(draft: Work, policy: Policy) -> bool:
    saved = certain(draft.hand_in.origin.time)
    return not (saved and policy.ends and saved > policy.ends)


def _weigh_doubts(
    standing: list[Work], sure: list[Work], found: Selection, attempts: Attempts
) -> None:
    """Work that may not be this student's holds their score, if counting it would change that."""
    for work in standing:
        if not work.doubt:
            continue
        own = found.marked if found.marked and found.marked.answered else None
        if work.is_elsewhere:
            matters = own is None
        elif not work.paper:
            matters = own is None or not is_after(own.work[0], work)
        else:
            other = attempts.select(pieces := [*sure, work])
            if _is_vouched_for(work, other):
                found.marked = own = other.marked
            is_same = (
                own
                and other.marked
                and other.marked.score == own.score
                and attempts.net(other.marked, pieces) == attempts.net(own, pieces)
            )
            matters = not is_same or len(other.holds) > len(found.holds)
        found.doubt([Remark.on(work, work.doubt)], matters=matters)


def _is_vouched_for(work: Work, selection: Selection) -> bool:
    """A sheet that earns full marks on its sender's paper is theirs, whatever code it has."""
    marked = selection.marked
    if not (marked and work.doubt and work.doubt.why is Why.OTHERS_PAPER) or selection.holds:
        return False
    return marked.work[0] is work and marked.automatic.score == marked.automatic.max_score


def _marks(case: Case, found: Selection, paper: Paper, selector: Selector) -> Marks | None:
    """The marks of the work that counts or, with none, the instructor's if they cover it all."""
    if is_decided := bool(case.overrides) and selector.is_decided(paper):
        found.holds.clear()
    if marked := found.marked:
        unread = causes_of_waiting(still_waiting(paper, marked.marks, marked.written))
        found.doubt((Remark.on(marked.work[0], each) for each in unread), matters=True)
        found.notes += (Remark.on(marked.work[0], each) for each in notes_on(marked.written))
        waiting = [m.label for m in marked.marks.parts if m.verdict is Verdict.UNMARKED]
        if waiting:
            found.doubt([Remark.on(marked.work[0], Why.UNMARKED(", ".join(waiting)))], matters=True)
        if untyped := _left_out_of_table(marked, case.overrides):
            cause = Why.NOT_TYPED_IN(", ".join(untyped))
            found.doubt([Remark.on(marked.work[0], cause)], matters=True)
        if marked.not_run and any(m.verdict is Verdict.NOT_RUN for m in marked.marks.parts):
            found.doubt([marked.not_run], matters=True)
        _list_unreadable(marked, found)
        if marked.work[0].sheet.is_blank and not marked.written:
            found.notes.append(Remark.on(marked.work[0], Why.BLANK()))
        return marked.marks
    if all(each.everyone or label == TOTAL for label, each in case.overrides.items()):
        return None
    marks = overridden(paper, mark_paper(paper, {}, selector.plans), case.overrides)
    if is_decided:
        return marks
    lacking = (mark.label for mark in marks.parts if mark.verdict is not Verdict.OVERRIDDEN)
    found.doubt([Remark(Why.MARKED_IN_PART(", ".join(lacking)))], matters=True)
    return None


def _left_out_of_table(marked: Marked, overrides: Mapping[str, Override]) -> list[str]:
    """The labels of the parts that a table has no column for, and that nobody has given a score.

    They are not known to be blank: an essay stays on the paper, and a column can be forgotten.
    """
    if not (columns := marked.work[0].hand_in.columns):
        return []
    blank = {mark.label for mark in marked.marks.parts if mark.verdict is Verdict.BLANK}
    lacking = {label for label in blank if {label, label.partition(".")[0]}.isdisjoint(columns)}
    return [
        part.label
        for question in marked.paper.questions
        for part in question.parts
        if part.label in lacking and part.points
        if overrides.keys().isdisjoint((part.label, item_name(question.exercise, part.name)))
    ]


def _list_unreadable(marked: Marked, found: Selection) -> None:
    """Every answer that cannot be read is noted. One that may be right holds the score."""
    for mark in marked.marks.parts:
        details = (mark.label, mark.typed, mark.read)
        if mark.may_be_right:
            found.doubt([Remark.on(marked.work[0], Why.MAY_BE_RIGHT(*details))], matters=True)
        elif mark.verdict is Verdict.UNREADABLE:
            found.notes.append(Remark.on(marked.work[0], Why.UNREADABLE(*details)))


def _check_overrides(found: Selection, attempts: Attempts) -> None:
    """A score that was given for one answer does not pass to another that would earn otherwise."""
    if not (marked := found.marked):
        return
    if marked.tries and isinstance(attempts, Tries):
        attempts.check_overrides(found)
        return
    for mark, now in zip(marked.automatic.parts, marked.marks.parts, strict=True):
        override = attempts.selector.overrides.get(mark.label)
        if override and (was := override.shown) is not None and was != mark.typed:
            remark = Remark.on(marked.work[0], Why.OVERRIDE_OUTDATED(mark.label, was, mark.typed))
            found.doubt([remark], matters=mark.is_pending or mark.score != now.score)


def _with_shown(case: Case, label: str, attempts: Attempts) -> Override:
    """An override with the answer that it is for: in a file, the one that counted at the time."""
    override = case.overrides[label]
    if override.everyone or override.shown is not None or label == TOTAL:
        return override
    pieces = [each for each in _as_of(case, override) if not each.doubt]
    if any(each.question for each in pieces) or not (before := attempts.first_choice(pieces)):
        return override  # Each try has its own paper, and `Tries` finds the one that was marked.
    typed = next((each.typed for each in before.automatic.parts if each.label == label), "")
    return replace(override, shown=typed)


def _as_of(case: Case, override: Override) -> list[Work]:
    """The work that there was when an override was made or, if there was none, the first since."""
    made = override.made
    if made is None:
        return [each for each in case.work if not each.retired]
    pieces = [
        each if each.chosen is None or each.chosen.time < made else replace(each, chosen=None)
        for each in case.work
        if each.received < made and (not each.retired or (each.retired_at or made) > made)
    ]
    if not pieces and case.draft and case.draft.received < made:
        return [case.draft]
    standing = [each for each in case.work if not each.retired]
    first = min((each.received for each in standing), default=made)
    return pieces or [each for each in standing if each.received == first]


def _as_totalled(
    case: Case, total: Override, found: Selection, marks: Marks | None, paper: Paper
) -> float | None:
    """The instructor's total settles every hold, until other work comes in."""
    if news := _news_since(case, total, found):
        found.doubt([Remark.on(news[-1], Why.TOTAL_OUTDATED())], matters=True)
        return None
    if total.keeps_marks and marks is None:
        found.doubt([Remark(Why.NOTHING_TO_KEEP())], matters=True)
        return None
    found.holds.clear()
    if total.keeps_marks and marks:
        return marks.score
    found.notes.append(Remark(Why.TOTAL_SET(total.comment)))
    return paper.points if total.score is None else total.score


def _news_since(case: Case, total: Override, found: Selection) -> list[Work]:
    """The work that a total was not for.

    A row of a file may be written ahead of the work that it is for, but not a total at the desk,
    nor a row that was written when there was a draft.
    """
    seen, work = _as_of(case, total), list(case.work)
    if (total.is_from_desk or total.shown is not None) and total.made:
        counted = found.marked.work if found.marked else ()
        drafts = [each for each in counted if each is case.draft and each.hand_in.origin.time]
        seen = [each for each in (*seen, *drafts) if each.received < total.made]
        work += drafts
    known = {each.receipt for each in seen}
    return [
        w for w in work if not (w.retired or w.is_elsewhere or w.is_empty or w.receipt in known)
    ]


def _timed(result: Result, work: Work, policy: Policy, found: Selection) -> Result:
    origin = work.hand_in.origin
    late = policy.lateness(origin.time, origin.late)
    if policy.due and len(origin.time) > 1 and late:
        readings = " or ".join(each.isoformat(" ", "minutes") for each in origin.time)
        found.notes.append(Remark.on(work, Why.TIME_UNCLEAR(readings)))
    return replace(result, source=work.source, submitted=certain(origin.time), late=late)


def _less_penalty(result: Result, marked: Marked, attempts: Attempts, sure: list[Work]) -> Result:
    if not (days := attempts.days(marked.work[0], sure)[0]):
        return result
    net = attempts.net(marked, sure)
    return replace(result, score=net, days_late=days, penalty=round(marked.marks.score - net, 4))

"""What a student may see of their marks before the instructor publishes them."""

from __future__ import annotations

from dataclasses import replace

from statquiz.answers import kind_of
from statquiz.answers.kinds.kind import OptionKind
from statquiz.answers.kinds.word import WordKind
from statquiz.causes import Why
from statquiz.grading.fates import ABOUT_PARTS
from statquiz.grading.policy import Policy
from statquiz.grading.result import Case, Result
from statquiz.marking.marks import Mark, Marks, Verdict
from statquiz.papers.paper import Paper, Part


def disclose(paper: Paper, result: Result, policy: Policy, attempt: int) -> dict[str, Mark]:
    """The marks, by label, that may be shown after this attempt. None of them gives a key away.

    Show no total while any is left out, since the total would tell what that one earned.
    """
    # Whether a doubt holds the score depends on what the answers earn, so any doubt hides all.
    is_contested = any(
        each.cause.why not in (*ABOUT_PARTS, Why.OTHER_QUIZ, Why.OLD_PAPER)
        for each in result.doubts
    )
    if policy.reveal != "instant" or is_contested or not (result.marks and result.are_marks_sound):
        return {}
    waiting = {mark.label for mark in result.marks.parts if mark.may_be_right}
    if policy.allows(attempt + 1):
        # Were only some unreadable answers left out, a list of guesses would test them all.
        unread = (mark.label for mark in result.marks.parts if mark.verdict is Verdict.UNREADABLE)
        waiting |= {*unread, *_guessable(paper)}
    return {m.label: m for m in without_keys(paper, result.marks) if m.label not in waiting}


def by_last_attempt(case: Case) -> Case:
    """The case if its latest attempt simply counted, which tells nothing of which earns more."""
    return replace(case, policy=replace(case.policy, counts="last", late=None))


def as_told_at_once(result: Result, policy: Policy) -> Result:
    """A result `by_last_attempt`. Where the best counts, a short attempt displaces no full one."""
    if policy.counts == "last":
        return result
    holds, doubts = (
        tuple(each for each in remarks if each.cause.why is not Why.FAR_FEWER)
        for remarks in (result.holds, result.doubts)
    )
    return replace(result, holds=holds, doubts=doubts)


def without_keys(paper: Paper, marks: Marks) -> list[Mark]:
    """The marks, less any remark that says which options are the right ones."""
    return [_without_key(mark, part) for mark, part in zip(marks.parts, paper.parts(), strict=True)]


def _has_options(part: Part) -> bool:
    return isinstance(kind_of(part.form), OptionKind)


def _guessable(paper: Paper) -> set[str]:
    """The parts with options, those that follow from one and would betray it, and words.

    A word that is nearly right waits to be marked, so to leave out only those would be a hint.
    """
    labels = {part.label for part in paper.parts() if isinstance(kind_of(part.form), WordKind)}
    for question in paper.questions:
        picked = {part.name for part in question.parts if _has_options(part)}
        labels |= {p.label for p in question.parts if picked & {p.name, *p.key.follows}}
    return labels


def _without_key(mark: Mark, part: Part) -> Mark:
    """The remarks on a near miss among options say which of them are right."""
    is_near_miss = mark.verdict in (Verdict.PARTIAL, Verdict.WRONG)
    return replace(mark, feedback="") if is_near_miss and _has_options(part) else mark

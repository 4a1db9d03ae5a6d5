"""Taking files into the record, and the instructor's word on single hand-ins."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from fnmatch import fnmatchcase
from functools import partial
from pathlib import Path

from statquiz.causes import Why
from statquiz.errors import InputError, Place
from statquiz.files.writing import printable
from statquiz.grading.quiz_state import QuizState
from statquiz.grading.rescans import with_pictures_kept
from statquiz.grading.routing import Share
from statquiz.grading.work import Work, file_of, latest
from statquiz.papers.paper import Student
from statquiz.phrases import first_few
from statquiz.roster.directory import describe
from statquiz.storage.record import COMMAND_LINE, Action, Route, Staged
from statquiz.submissions.formats.scans import ScanReader
from statquiz.submissions.reading import read_submissions

_RECEIPTS = "results/files.csv and results/review.csv give each hand-in's receipt."


def take_in(
    state: QuizState,
    paths: Sequence[Path],
    share: Share | None = None,
    scans: ScanReader | None = None,
) -> tuple[QuizState, set[str]]:
    """Add the files to the record, and give the quiz as it then stands, with their receipts.

    Files that bring nothing new and settle nothing leave the record as it was. Where they are for
    several quizzes, `share` has those for this one, and `scans` reads the pages of them all.
    """
    if not paths:
        return state, set()
    record, given = state.record, ", ".join(map(printable, paths))
    if not scans and state.ledger.was_printed:
        scans = ScanReader(state.ledger.page_layout)
    read = partial(read_submissions, paths, state.owners.is_enrolled, state.quiz.schedule.times)
    arrivals = share.sift(read(scans=scans, is_wanted=share.needs)) if share else read(scans=scans)
    staged = record.stage(with_pictures_kept(arrivals, record))
    if all(each.is_litter for each in staged):
        mend = "Name the answer sheets, their folder or their zip after the quiz's folder."
        raise InputError("There is nothing to grade.", mend, Place(given))
    if record.has_all(staged) and not any(_settled(state, staged)):
        return state, _receipts(state, staged)
    with record.transaction():
        step = record.add(Route.FILES, staged, given)
        state = QuizState(state.ledger, record)
        # Only now is it known which of the files are copies of earlier ones.
        if settled := list(_settled(state, staged)):
            record.decide(step, Action.SETTLE, settled)
            state = QuizState(state.ledger, record)
    return state, _receipts(state, staged)


def _receipts(state: QuizState, staged: Sequence[Staged]) -> set[str]:
    """The receipts under which these files are listed: a copy goes by that of its original."""
    given = {each.receipt for each in staged}
    pieces = (work for own in state.sorted.work.values() for work in own)
    return {
        work.receipt
        for work in pieces
        if not given.isdisjoint((*work.receipts, *work.hand_in.pages))
    }


def undo(state: QuizState) -> str:
    """Withdraw the last files given, and say what that did."""
    if (last := state.record.undo()) is None:
        raise InputError("No files have been given to `grade` here, so there is nothing to undo.")
    given, is_news = last
    if is_news:
        return f"Withdrew what was new in {given}. To take that back, grade it again."
    return f"The last files given, {given}, were withdrawn before. For others, use `--withdraw`."


def withdraw(state: QuizState, names: Sequence[str], by: str = COMMAND_LINE) -> list[Work]:
    """Stop hand-ins from counting. Each is named by its receipt, its file, or a folder or zip."""
    return _withdraw(state, [work for name in names for _, work in _named(state, name)], by)


def withdraw_from_course(states: Mapping[str, QuizState], name: str) -> dict[str, list[Work]]:
    """`withdraw` in each quiz. A file that is in doubt in one stays where it surely belongs."""
    found = {}
    for quiz, state in states.items():
        with suppress(InputError):
            found[quiz] = [work for _, work in _named(state, name)]
    if not found:
        raise _not_found(name)
    gone = {}
    for quiz, own in found.items():
        others = (work for other in found if other != quiz for work in found[other])
        doubted = {receipt for work in others if work.doubt for receipt in work.receipts}
        meant = [work for work in own if work.doubt or doubted.isdisjoint(work.receipts)]
        gone[quiz] = _withdraw(states[quiz], meant, COMMAND_LINE)
    return gone


def _withdraw(state: QuizState, pieces: Sequence[Work], by: str) -> list[Work]:
    found = {work.receipt: work for work in pieces}
    # What was only undone would count again if it were given again.
    last = {receipt: state.decisions.on(work.receipts)[-1:] for receipt, work in found.items()}
    if news := [found[r] for r in found if [each.action for each in last[r]] != [Action.WITHDRAW]]:
        with state.record.transaction():
            step = state.record.add(Route.DECISION)
            state.record.decide(step, Action.WITHDRAW, (work.receipt for work in news), who=by)
    return news


def count(
    state: QuizState, name: str, who: str | None, by: str = COMMAND_LINE
) -> tuple[Student, Work]:
    """Make one hand-in count for its student, or for `who`, in place of their earlier work."""
    found = _named(state, name)
    if len({work.receipt for _, work in found}) > 1:
        listed = first_few([f"{work.receipt} ({work.source})" for _, work in found])
        raise InputError(f"`{name}` names several hand-ins: {listed}.", "Give one's receipt.")
    claimed = [student for student, work in found if student and not work.is_elsewhere]
    claimed = claimed or [student for student, _ in found if student]
    if who is None and len(claimed) != 1:
        whose = f"that of {' or '.join(map(describe, claimed))}" if claimed else "anyone's"
        raise InputError(f"This hand-in may be {whose}.", "Say whose it is with `--student ID`.")
    student = claimed[0] if who is None else state.find(who, may_be_new=True)
    work = next((each for owner, each in found if owner == student), found[0][1])
    check_countable(state, work, student, claimed)
    key, case = state.class_list.code_of(student) or student.id, state.case(student)
    pieces = [each for each in case.work if not each.retired]
    copy = ""
    with state.record.transaction():
        if any(draft.receipt == work.receipt for draft in case.drafts):
            # The student may go on typing, so what counts is the draft as it is now.
            kept = [each for each in case.submissions if each.content == work.content]
            copy = "" if kept else state.record.add_online(work.hand_in)
            work = kept[-1] if kept else replace(work, receipt=copy)
        is_done = work.chosen and work.chosen.student == key and not (work.retired or work.doubt)
        if not is_done or (pieces and latest(pieces)[0].receipt != work.receipt):
            step = state.record.add(Route.DECISION, given=copy)
            # A scanned paper gets a new receipt with each further page, so its pages move too.
            moved = () if student in claimed else work.hand_in.pages
            state.record.decide(step, Action.COUNT, [work.receipt, *moved], key, by)
    return student, work


def unplaced(state: QuizState) -> list[Work]:
    """The files that went to every quiz of a course, since nothing says which they are for."""
    doubt = Why.WHICH_QUIZ()
    owned = [work for own in state.sorted.work.values() for work in own if work.doubt == doubt]
    return owned + [each for each in state.sorted.unowned if each.hand_in.may_be_elsewhere]


def withdraw_placed(states: Collection[QuizState], by: str = COMMAND_LINE) -> None:
    """A file that waited in every quiz waits no more, once it is known to be for one of them."""
    if not any(not work.retired for state in states for work in unplaced(state)):
        return
    placed = set()
    for state in states:
        sure = (w for own in state.sorted.work.values() for w in own if not (w.doubt or w.retired))
        receipts = {receipt for work in sure for receipt in work.receipts}
        placed |= {each.digest for each in state.record.hand_ins() if each.receipt in receipts}
    for state in states:
        known = {each.receipt for each in state.record.hand_ins() if each.digest in placed}
        withdraw(state, [each.receipt for each in unplaced(state) if each.receipt in known], by)


def check_countable(state: QuizState, work: Work, student: Student, claimed: list[Student]) -> None:
    """Raise `InputError` unless this work, which may be that of the `claimed`, can be theirs."""
    if not work.is_readable:
        mend = "Give `grade` a sheet with its answers, or mark it in private/overrides.csv."
        raise InputError(f"No answers could be read from {work.source}.", mend)
    claim = state.owners.claim(work.hand_in, student)
    problem = f"This answers another paper than that of {describe(student)}."
    is_old = claim.doubt == Why.OLD_PAPER()
    if work.hand_in.pages and claim.paper != work.sheet.paper and not is_old:
        raise InputError(problem, "If they did sit it, move each of its pages to them at the desk.")
    is_foreign = work.hand_in.scan and work.sheet.paper not in state.class_list.by_code
    if is_old or is_foreign or (work.route is Route.ONLINE and student not in claimed):
        raise InputError(problem, "Give their score in private/overrides.csv.")
    if not claim.paper or student.id in state.class_list.by_code:
        mend = "Put that version's code in the sheet's `paper:` line, and grade it again."
        raise InputError("Nothing says which version this student sat.", mend)


def _named(state: QuizState, name: str) -> list[tuple[Student | None, Work]]:
    everything: list[tuple[Student | None, Work]] = [(None, each) for each in state.sorted.unowned]
    for student in state.students.values():
        case = state.case(student)
        pieces = (*case.work, *case.drafts)
        everything += [(student, each) for each in pieces if each.paper or each.hand_in.sheet]
    placed = (each for each in state.scanned.pages if not each.doubt)
    everything += [(page.student, each) for page in placed for each in page.scans]
    path = printable(Path(name).as_posix())
    found = [pair for pair in everything if name.strip().upper() in pair[1].receipts]
    found = found or [pair for pair in everything if any(_is_in(s, path) for s in pair[1].sources)]
    if not found:
        raise _not_found(name)
    return found


def _not_found(name: str) -> InputError:
    return InputError(f"Nothing that was handed in is called `{name}`.", _RECEIPTS)


def _is_in(source: str, path: str) -> bool:
    """Whether a source is this path, lies inside it, or fits it as a pattern such as `*.ipynb`."""
    is_inside = source.startswith((f"{path}/", f"{path}, line ", f"{path}, page "))
    return source == path or is_inside or fnmatchcase(source, path)


def _settled(state: QuizState, staged: Sequence[Staged]) -> Iterator[str]:
    """The receipts of the work that is given again without its rival, and so is to count."""
    receipts, files = {each.receipt for each in staged}, {file_of(each.source) for each in staged}
    for pieces in (each for each in state.sorted.work.values() if len(each) > 1):
        filled = [each for each in pieces if each.is_filled and not (each.retired or each.doubt)]
        for is_program in (False, True):
            kind = [each for each in filled if each.hand_in.is_program == is_program]
            given = [each for each in kind if not receipts.isdisjoint(each.receipts)]
            if len(given) != 1 or (now := latest(kind)) == given:
                continue
            if now[0].chosen and now[0].chosen.action is Action.COUNT:
                continue
            rivals = latest([replace(each, chosen=None) for each in kind])
            is_rival = any(each.receipt == given[0].receipt for each in rivals)
            # A file that was changed and then changed back holds the work that is meant.
            is_restored = now[0].file in files and not any(
                each.hand_in.origin.time or each.hand_in.origin.key for each in (*given, now[0])
            )
            if is_rival or (is_restored and now[0].file == given[0].file):
                yield given[0].receipt

"""A quiz's report: keys to check, students to see, what to teach again, and each section."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from statistics import median

import numpy as np
from msgspec import Struct

from statquiz.grading.quiz_state import QuizState
from statquiz.grading.result import Result
from statquiz.papers.figures import Figure
from statquiz.papers.paper import Paper, Student
from statquiz.render.markdown import to_text
from statquiz.render.page import render_page
from statquiz.reports import items
from statquiz.reports.copying import Pair
from statquiz.reports.doubtful_keys import Doubt, Way, key_doubts
from statquiz.reports.observations import Item, Observations, Sample, Slip, question_of, sample
from statquiz.reports.sections import Shares, places_by_section, section_names, shares
from statquiz.reports.teach_again import Missed, missed_parts

#: A score below this share of the points is low.
LOW = 0.5
_PARTS_TO_TEACH = 6
_BINS = 10


@dataclass(frozen=True, slots=True)
class DoubtfulKey:
    """A `part` whose key may be wrong, and the `evidence`, both in plain words.

    `student` is one of those who departed from it, and `ask` is their paper's, in Markdown.
    """

    part: str
    evidence: str
    student: Student
    ask: str


class SectionLine(Struct, frozen=True):
    name: str
    statuses: Counter[str]
    median: float | None


class QuizReport(Struct, frozen=True):
    """`count` students have marks. `parts` come hardest first, and `low` lowest first."""

    title: str
    points: float
    statuses: list[tuple[str, int]]
    count: int
    quartiles: list[float]
    histogram: Figure | None
    doubtful_keys: tuple[DoubtfulKey, ...]
    held: list[Result]
    missing: list[Result]
    low: list[Result]
    section_of: dict[str, str]
    teach_again: list[tuple[Sample, Missed]]
    sections: list[SectionLine]
    questions: list[Shares]
    parts: list[tuple[Sample, items.ItemStatistics]]
    reliability: float | None

    @property
    def is_small(self) -> bool:
        return self.count < items.FEWEST_STUDENTS


def quiz_report(
    state: QuizState,
    results: Sequence[Result],
    seen: Observations,
    paper_of: Callable[[str], Paper],
) -> QuizReport:
    """The report on the students who are on the roster. `paper_of` gives a paper by its code."""
    listed, paper_of, same_labels = state.class_list, cache(paper_of), state.quiz.has_one_order
    results = [each for each in results if not listed.has_left(each.student)]
    seen = seen.only({each.student.id for each in results})

    def example(item: Item, place: int) -> Sample:
        return sample(item, paper_of(seen.papers[place]), same_labels=same_labels)

    points = max((each.max_score for each in results), default=0)
    scores = [each.score for each in results if each.score is not None]
    section_of = {r.student.id: listed.enrolment.sections.get(r.student.id, "") for r in results}
    names = section_names(section_of.values())
    doubts = doubtful_keys(seen, paper_of, same_labels=same_labels)
    statistics = sorted(items.item_statistics(seen), key=lambda s: (s.earned is None, s.earned))
    places = places_by_section(names, [section_of[each.id] for each in seen.students])
    questions = []
    for first, *others in seen.questions().values() if names else ():
        question = question_of(first, paper_of(seen.papers[seen.columns[first].students[0]]))
        title = f"{question.number}. {question.title}" if same_labels else question.title
        questions.append(shares(title, seen.points_in([first, *others]), places))
    low = (each for each in results if each.score is not None and each.score < LOW * each.max_score)
    return QuizReport(
        title=state.quiz.title,
        points=points,
        statuses=sorted(Counter[str](each.status for each in results).items()),
        count=len(seen.students),
        quartiles=np.percentile(scores, [25, 50, 75]).tolist() if scores else [],
        histogram=histogram([100 * s / points for s in scores], "Score") if points else None,
        doubtful_keys=doubts,
        held=[each for each in results if each.status == "review"],
        missing=[each for each in results if each.status == "missing"],
        low=sorted(low, key=lambda each: each.score or 0),
        section_of=section_of if names else {},
        teach_again=[(example(m.item, m.example), m) for m in missed_parts(seen)[:_PARTS_TO_TEACH]],
        sections=[
            _section_line(name, [results[place] for place in own])
            for name, own in zip(
                names, places_by_section(names, [*section_of.values()]), strict=True
            )
        ],
        questions=questions,
        parts=[(example(s.item, seen.columns[s.item].students[0]), s) for s in statistics],
        reliability=items.reliability(seen),
    )


def report_page(report: QuizReport, pairs: Sequence[Pair]) -> str:
    """`report.html`, which needs no other file."""
    return render_page("report.html", report=report, pairs=pairs)


def doubtful_keys(
    seen: Observations, paper_of: Callable[[str], Paper], *, same_labels: bool
) -> tuple[DoubtfulKey, ...]:
    found = []
    for item, doubt in key_doubts(seen).items():
        place = seen.columns[item].students[int(np.argmax(doubt.departure.group))]
        part = sample(item, paper_of(seen.papers[place]), same_labels=same_labels)
        found.append(DoubtfulKey(part.name, _evidence(doubt), seen.students[place], part.ask))
    return tuple(found)


def histogram(percentages: Sequence[float], what: str) -> Figure | None:
    if not percentages:
        return None
    counts, edges = np.histogram(np.clip(np.round(percentages, 6), 0, 100), _BINS, (0, 100))
    bars = tuple(zip(edges[:-1].tolist(), edges[1:].tolist(), counts.tolist(), strict=True))
    listed = ", ".join(f"{count} from {low:g}%" for low, _, count in bars if count)
    alt = f"A histogram of the {what.lower()}s, in steps of 10%: {listed}."
    return Figure(alt, f"{what} (%)", "Students", bars=bars, x_ticks=tuple(edges.tolist()))


def _section_line(name: str, results: Sequence[Result]) -> SectionLine:
    scores = [each.score for each in results if each.score is not None]
    statuses = Counter[str](each.status for each in results)
    return SectionLine(name, statuses, median(scores) if scores else None)


def _evidence(doubt: Doubt) -> str:
    departure = doubt.departure
    what = "an interval whose width" if doubt.is_interval else "an answer that"
    side = "above" if departure.amount > 0 else "below"
    did = {
        Way.SAME_SLIPS: " and ".join(map(_slip_in_words, departure.slips)),
        Way.GAP: f"gave {what} is {abs(departure.amount):.3g} {side} the key's",
        Way.RATIO: f"gave {what} is {departure.amount:.3g} times the key's",
        Way.ABOVE: f"gave {what} is above the key's, and that no known mistake explains",
        Way.BELOW: f"gave {what} is below the key's, and that no known mistake explains",
        Way.UNEXPLAINED: "gave answers that no known mistake explains",
        Way.ANY: "gave an answer other than the key's",
    }[departure.way]
    if departure.way is Way.GAP and doubt.is_interval and not departure.amount:
        did = "gave an interval of the key's width, but in another place"
    whose = "" if departure.among.all() else "On papers with the same right option, "
    matching = doubt.matching or "nobody"
    words = f"{whose}{doubt.departing} students {did}, while {matching} matched the key."
    if doubt.matching > doubt.strong_matching:
        counts = f"{doubt.strong_departing} against {doubt.strong_matching}"
        words += f" In the stronger half of the class it was {counts}."
    return words


def _slip_in_words(slip: Slip) -> str:
    words = " ".join(to_text(slip.words).split())
    if slip.how == "mistake":
        return f"gave the answer that is marked wrong with “{words}”"
    return f"{slip.how} “{words}”"

"""Printed papers for tests: filled in with a steady hand, and saved as a scanner would save them.

How well untidy writing is read is measured elsewhere. Here it is what happens to a reading.
"""

from dataclasses import dataclass, replace
from functools import cache

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from benchmarks.scans.scanner import PER_MM, printed_pages, save_pdf
from classes import Course
from statquiz.grading.quiz_state import QuizState
from statquiz.scans.layout import PageCode
from statquiz.scans.readings import Seen
from statquiz.storage.desk import Decided, Kind
from statquiz.storage.ledger import Ledger
from statquiz.storage.migrations import open_record
from statquiz.storage.record import Route
from statquiz.submissions.hand_in import Arrival, HandIn, Sheet
from statquiz.submissions.scanned import ScannedBox, ScannedPage, digest_of

CRATES = """\
title: Crates
params:
  crates: draw.integer(21, 49)
  each: draw.integer(201, 499)
prompt: There are {{ crates }} crates of {{ each }} pears.
parts:
  total: {kind: count, ask: "How many pears are there?", answer: crates * each, points: 5}
  more: {kind: count, ask: "How many are there with 25 more?", answer: total + 25, points: 5}
  trend:
    kind: choice
    ask: What does one more crate do to that number?
    options: {rise: It rises, fall: It falls, stay: It stays}
    answer: rise
  range:
    kind: interval
    ask: Give the pears in a crate, give or take 40.
    answer: "[each - 40, each + 40]"
    points: 2
  why: {kind: text, ask: "Why are pears sold in crates?", answer: They bruise., points: 2}
"""
POINTS = 15
#: An answer that stands for a line of words.
WORDS = "some words"


@dataclass(frozen=True)
class Struck:
    """An answer with a line through it."""

    text: str


@dataclass(frozen=True)
class Filled:
    """Options that are crossed, and one whose cross was taken back."""

    crossed: str
    filled: str


def printed_exam(folder, *, ids=("001", "002", "003"), exercise=CRATES, **options):
    course = Course.make(folder, exercises={"crates": exercise})
    course.enrol(ids)
    course.build(formats="pdf", jobs=1, **options)
    return course


def sit(course, code, answers, *, id="", name=""):
    """The pages of a paper with these answers on them, by label. An interval is `(low, high)`."""
    with Ledger(course.out) as ledger:
        layouts = ledger.printing(code).pages
    blank = _printed((course.out / "papers" / code / "quiz.pdf").read_bytes())
    pages = [Image.fromarray(each).copy() for each in blank]
    for page, layout in zip(pages, layouts, strict=True):
        pen = ImageDraw.Draw(page)
        for box in layout.boxes:
            label, _, slot = box.name.partition(":")
            x, y, width, height = (each * PER_MM for each in box.rect)
            answer = {"id": id, "name": name}.get(label, answers.get(label, ""))
            if label == "id":
                answer = id[int(slot) : int(slot) + 1]
            elif slot in ("low", "high") and answer:
                answer = answer.strip("()").split(", ")[slot == "high"]
            if box.role == "tick":
                _tick(pen, (x, y, x + width, y + height), slot, answer)
            elif answer:
                _write(pen, x + 2 * PER_MM, y + min(height / 2, 6 * PER_MM), answer)
    return pages


def own_pages(course, student, **changes):
    """A named paper with the right answers and no essay, but for `changes` such as `a="5"`."""
    answers = course.key()[student] | {"1e": ""} | {f"1{k}": v for k, v in changes.items()}
    return sit(course, course.codes()[student], answers)


def stack(path, pages):
    path.parent.mkdir(parents=True, exist_ok=True)
    save_pdf(map(np.asarray, pages), path, quality=80)
    return path


def again(page):
    """The same sheet as a second pass through the scanner gives it."""
    return page.rotate(180.4, Image.Resampling.BILINEAR, fillcolor=255)


def back(page, text=""):
    """The other side of a sheet."""
    other = Image.new("L", page.size, 255)
    for line in range(4 * bool(text)):
        _write(ImageDraw.Draw(other), 30 * PER_MM, (50 + 12 * line) * PER_MM, text)
    return other


def written_near(course, code, page, box, text, *, across=0, down=0):
    """A first page with more writing, which starts so many mm from the left end of a box."""
    with Ledger(course.out) as ledger:
        (rect,) = (each.rect for each in ledger.printing(code).pages[0].boxes if each.name == box)
    x, y = rect.x + across, rect.y + rect.height / 2 + down
    _write(ImageDraw.Draw(page := page.copy()), x * PER_MM, y * PER_MM, text)
    return page


def torn(page):
    """Without the corner that has its code."""
    page = page.copy()
    corner = (page.width - 40 * PER_MM, page.height - 26 * PER_MM, *page.size)
    ImageDraw.Draw(page).rectangle(corner, fill=255)
    return page


def already_read(course, code, answers, *, id="", pages=None, file="scans.pdf"):
    """Put a paper's pages into the record as if the machine had read these answers on them.

    A box's answer is its text if that is read with confidence, or else a `ScannedBox`.
    """
    with Ledger(course.out) as ledger, open_record(ledger) as record:
        printing, arrivals = ledger.printing(code), []
        for number in pages or range(1, len(printing.pages) + 1):
            text = PageCode(code, printing.id, number).text
            boxes = tuple(_seen(box, answers, id) for box in printing.pages[number - 1].boxes)
            picture = repr((text, boxes)).encode()
            page = ScannedPage(digest_of(picture), text, boxes, writing=digest_of(picture))
            hand_in = HandIn((file, f"page {number}"), sheet=Sheet(code), scan=page)
            arrivals.append(Arrival(f"{file}, page {number}", hand_in, picture))
        record.add(Route.FILES, record.stage(arrivals), file)


def _seen(box, answers, id):
    label, _, slot = box.name.partition(":")
    answer = id[int(slot) : int(slot) + 1] if label == "id" else answers.get(label, "")
    if isinstance(own := answers.get(box.name), ScannedBox):
        return replace(own, name=box.name)
    if slot in ("low", "high") and answer:
        answer = answer.strip("()").split(", ")[slot == "high"]
    if not answer or (box.role == "tick" and slot not in answer):
        return ScannedBox(box.name, Seen.EMPTY, sure=True)
    if box.role == "essay":
        return ScannedBox(box.name, Seen.WRITING)
    seen, text = (Seen.CROSS, "") if box.role == "tick" else (Seen.TEXT, answer)
    return ScannedBox(box.name, seen, text, sure=True)


def unsure(text="", seen=Seen.TEXT):
    return ScannedBox("", seen, text)


def result_of(course, student):
    with Ledger(course.out) as ledger, open_record(ledger) as record:
        state = QuizState(ledger, record)
        return state.grade(state.case(state.students[student])).result


def waiting(course, student):
    """The labels of the parts that wait for a person's eye."""
    return [each.label for each in result_of(course, student).written if each.waits]


def read_as(course, student, label, text):
    """Say what a box says, as the desk does."""
    result = result_of(course, student)
    (written,) = (each for each in result.written if each.label == label)
    value = {"typed": written.name, "text": text, "proposed": written.text, "is_scanned": True}
    with Ledger(course.out) as ledger, open_record(ledger) as record:
        key = ledger.class_list.key(result.student)
        record.desk.add("a test", [Decided(Kind.READING, key, result.paper, label, value)])


@cache
def _printed(pdf):
    return printed_pages(pdf)


def _write(pen, x, y, answer):
    text, font = getattr(answer, "text", answer), ImageFont.load_default(6 * PER_MM)
    pen.text((x, y), text, 30, font, "lm")
    if isinstance(answer, Struck):
        pen.line((x - PER_MM, y, x + font.getlength(text) + PER_MM, y), 30, 3)


def _tick(pen, sides, letter, answer):
    left, top, right, bottom = sides
    if letter in getattr(answer, "filled", ""):
        pen.rectangle(sides, fill=30)
    elif letter in getattr(answer, "crossed", answer):
        pen.line((left + 4, top + 4, right - 4, bottom - 4), 30, 3)
        pen.line((left + 4, bottom - 4, right - 4, top + 4), 30, 3)

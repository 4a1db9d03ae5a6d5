"""The record gives back each hand-in as it was, and knows one that it has seen before."""

from datetime import datetime, timedelta, timezone

from hypothesis import given
from hypothesis import strategies as st
from pydantic import TypeAdapter

from statquiz.causes import Cause
from statquiz.papers.paper import Student
from statquiz.storage.record import Record, Route
from statquiz.submissions.hand_in import Arrival, HandIn, Origin, Sheet
from statquiz.submissions.scanned import ScannedBox, ScannedPage


def several(each):
    return st.lists(each, max_size=2).map(tuple)


def some_of(shape, required=None, **optional):
    """An instance with any of these fields set, and the others at their defaults."""
    return st.fixed_dictionaries(required or {}, optional=optional).map(lambda own: shape(**own))


TEXT = st.text(max_size=6)
TEXTS = st.dictionaries(TEXT, TEXT, max_size=2)
ZONES = st.integers(-12 * 4, 14 * 4).map(lambda n: timezone(timedelta(minutes=15 * n)))
TIMES = st.datetimes(datetime(1990, 1, 1), datetime(2090, 1, 1), timezones=st.none() | ZONES)
CAUSES = st.builds(Cause, details=several(TEXT))
SENDERS = several(some_of(Student, {"id": TEXT}, name=TEXT, email=TEXT))
BOXES = several(st.builds(ScannedBox, text=TEXT, confidence=st.floats(0, 1), sure=st.booleans()))
HAND_INS = some_of(
    HandIn,
    names=several(TEXT),
    origin=some_of(Origin, key=TEXT, senders=SENDERS, time=several(TIMES), late=st.booleans()),
    sheet=some_of(Sheet, paper=TEXT, answers=TEXTS, problems=several(CAUSES), cells=several(TEXT)),
    fault=CAUSES,
    is_opened=st.booleans(),
    scan=some_of(ScannedPage, {"picture": TEXT}, boxes=BOXES, squares=TEXTS),
)


@given(HAND_INS)
def test_a_hand_in_comes_back_as_it_was_given(hand_in):
    with Record(None) as record:
        record.add(Route.FILES, record.stage([Arrival("sheet.txt", hand_in)]))
        (kept,) = record.hand_ins()
    assert kept.hand_in == hand_in
    offsets = ([time.utcoffset() for time in each.origin.time] for each in (kept.hand_in, hand_in))
    assert next(offsets) == next(offsets)


@given(HAND_INS)
def test_no_default_is_stored_so_a_new_field_makes_no_file_look_new(hand_in):
    with Record(None) as record:
        (staged,) = record.stage([Arrival("sheet.txt", hand_in)])
    assert staged.reading == TypeAdapter(HandIn).dump_json(hand_in, exclude_defaults=True)

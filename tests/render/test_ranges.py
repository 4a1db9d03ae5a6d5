from statquiz.answers.form import Form
from statquiz.answers.target import Band, Target
from statquiz.render.ranges import METHODS, ranges
from statref.conventions import CONVENTIONS


def test_every_convention_has_words_for_a_student():
    for name, values in CONVENTIONS.items():
        assert len({METHODS[name][value] for value in values}) == len(values)


def test_targets_that_read_alike_are_joined_in_order():
    near, far = (Band(10, 9, 11),), (Band(20, 19, 21),)
    first, second = ranges(
        [
            Target(near, conventions={"lookup": "table", "z95": "2"}),
            Target(far, simulated=True),
            Target(near, conventions={"lookup": "software"}),
        ],
        Form("number"),
    )
    assert (first.text, first.method) == ("9 to 11", "a printed table, 2 for 95%")
    assert (len(first.conventions), first.simulated) == (2, False)
    assert (second.text, second.method, second.simulated) == ("19 to 21", "", True)

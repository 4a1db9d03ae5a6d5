"""Which of a quiz's rules of time and attempts each export keeps, and which it names as lost."""

import re

import pytest

import statquiz
from canvas_reader import read_settings
from statquiz.platforms.lms import variants
from terms import Term

# Summer time begins on the second of the late days.
RULES = """\
due: 2027-03-12 17:00 America/Chicago
late: {per_day: 0.1, days: 3}
time_limit: 49.5
counts: best
attempts: 2
sections: {A: {due: 2027-03-19 17:00}}
"""


@pytest.fixture
def export(tmp_path, monkeypatch):
    monkeypatch.setattr(variants, "VARIANTS", 1)

    def exported(target, settings, allowances="student,due\n"):
        term = Term.make(tmp_path, {"one": settings})
        term.allow(allowances)
        term.build()
        out = tmp_path / f"out.{'xml' if target == 'moodle' else 'zip'}"
        return statquiz.export(target, term["one"].out, out=out)

    return exported


def named(made):
    return set(re.findall("`(time_limit|late|sections|students|reveal)", " ".join(made.notes)))


def test_canvas_takes_the_limit_the_best_attempt_and_the_late_days(export):
    made = export("canvas", RULES, "student,time_factor\n002,1.5\n")
    found = read_settings(made.file)
    assert (found["time_limit"], found["scoring_policy"]) == ("50", "keep_highest")
    assert (found["due_at"], found["lock_at"]) == ("2027-03-12T23:00:00Z", "2027-03-15T22:00:00Z")
    assert named(made) == {"late", "sections", "students"}
    assert all(each in " ".join(made.notes) for each in ("10% a day", "Monday 22 March", "002"))


def test_the_steps_for_moodle_give_the_same_settings(export):
    made = export("moodle", RULES)
    for line in ("Close the quiz: Monday 15 March 2027 at 17:00", "49.5 minutes", "Highest grade"):
        assert line in made.next_step
    assert named(made) == {"late", "sections"}


@pytest.mark.parametrize(
    ("target", "lost"),
    [
        ("gradescope", {"time_limit"}),
        ("otter", {"time_limit", "reveal"}),
        ("canvas", {"reveal"}),
        ("moodle", {"reveal"}),
    ],
)
def test_every_export_names_what_it_cannot_keep(export, target, lost):
    assert named(export(target, "")) == set()
    assert named(export(target, "time_limit: 50\nreveal: instant\n")) == lost

import pytest
import yaml

from classes import BOXES, Course, put, quiz_of
from statquiz.authoring.library import BANK

ROSTER = (
    "id,name,email\n101,Ann Lee,ann@example.edu\n102,Bob Roy,bob@example.edu\n"
    "103,Cy Poe,cy@example.edu\n"
)


@pytest.fixture(scope="session")
def poll():
    """Five parts of the poll with points of their own, so that no score depends on the bank's."""
    exercise = yaml.safe_load((BANK / "exercises/intervals/poll-interval.yaml").read_bytes())
    del exercise["parts"]["second_ci"]
    for part, points in zip(exercise["parts"].values(), (1, 2, 2, 1, 1), strict=True):
        part["points"] = points
    return yaml.safe_dump(exercise, sort_keys=False, allow_unicode=True, width=1000)


@pytest.fixture
def make(tmp_path, poll):
    """Builds a quiz for Ann, Bob and Cy. By default it has five parts, worth 7 points in all."""

    def make(settings="", *, roster=ROSTER, questions=("poll-interval",), name="course", **options):
        course = Course.make(
            tmp_path / name,
            quiz_of(*questions) + settings,
            exercises={"boxes": BOXES, "poll-interval": poll},
        )
        put(course.roster, roster)
        course.build(roster=course.roster, **options)
        return course

    return make


@pytest.fixture
def week(make):
    return make()

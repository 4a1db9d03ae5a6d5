import pytest

from classes import BOXES, Course


@pytest.fixture
def course(tmp_path):
    """Three students with issued papers of three points."""
    made = Course.make(tmp_path, exercises={"boxes": BOXES})
    made.build()
    return made

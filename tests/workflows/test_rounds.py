"""Any series of gradings, against a plain record of what each student handed in last."""

from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from statquiz.intake.work import FileFate, Intake, Work
from statquiz.papers.paper import Student
from statquiz.workflows.rounds import HandedIn, joined

STUDENTS = st.sets(st.sampled_from("abcd"), min_size=1)


def graded(handed_in, folder, sheets):
    work = [
        Work(Student(id), id, {"1a": text}, f"{folder}/{id}.txt") for id, text in sheets.items()
    ]
    files = (FileFate(each.source, "marked", each.student.id, "") for each in work)
    return joined(handed_in, Intake(tuple(work), (), tuple(files)), [Path(folder)])


@settings(max_examples=300)
@given(st.lists(st.tuples(st.sampled_from("xyz"), STUDENTS | st.just(set())), max_size=8))
def test_the_sheet_handed_in_last_counts_whichever_folder_is_graded(steps):
    handed_in, folders, last = HandedIn("quiz"), {}, {}
    for number, (folder, students) in enumerate(steps):
        new = dict.fromkeys(sorted(students), str(number))
        folders.setdefault(folder, {}).update(new)
        last |= new
        handed_in = graded(handed_in, folder, folders[folder])
        counting = handed_in.counting()
        assert sorted((w.student.id, w.answers["1a"]) for w in counting.work) == sorted(
            last.items()
        )
        assert sum(file.fate == "marked" for file in counting.files) == len(last)
        assert len(counting.files) == sum(map(len, folders.values()))

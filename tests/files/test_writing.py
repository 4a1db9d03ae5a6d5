"""Writing whole files and folders."""

from statquiz.files.writing import write_folder


def test_a_folder_that_a_killed_run_left_half_written_is_made_afresh(tmp_path):
    (half := tmp_path / ".paper.partial").mkdir()
    (half / "old.csv").write_text("1,2")
    write_folder(tmp_path / "paper", {"quiz.html": (b"<p>", b"Hi"), "tests/q1.py": (b"pass",)})
    files = (each for each in tmp_path.rglob("*") if each.is_file())
    found = {each.relative_to(tmp_path).as_posix(): each.read_bytes() for each in files}
    assert found == {"paper/quiz.html": b"<p>Hi", "paper/tests/q1.py": b"pass"}

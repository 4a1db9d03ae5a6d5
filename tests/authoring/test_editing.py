"""Editing a person's YAML leaves everything else in it as it was."""

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from statquiz.authoring.editing import as_yaml, save_edited, with_entry, with_keys
from statquiz.authoring.source import Source
from statquiz.errors import AuthorError


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("quizzes:\n  a: a.yaml  # first\n", "quizzes:\n  a: a.yaml  # first\n  b: b.yaml\n"),
        (
            "Quizzes:\n    a:\n        file: a.yaml\n\n# Weights\ngroups: {g: 1}\n",
            "Quizzes:\n    a:\n        file: a.yaml\n    b: b.yaml\n\n# Weights\ngroups: {g: 1}\n",
        ),
        ("quizzes:\n  a:\ntitle: T\n", "quizzes:\n  a:\n  b: b.yaml\ntitle: T\n"),
        ("quizzes: {a: a.yaml}  # all\n", "quizzes: {a: a.yaml, b: b.yaml}  # all\n"),
        ("quizzes: {\n  a: a.yaml,\n}\n", "quizzes: {\n  a: a.yaml, b: b.yaml,\n}\n"),
    ],
)
def test_an_entry_is_added_in_the_files_own_layout(before, after):
    assert with_entry(Source("f", before), "quizzes", "b", "b.yaml").text == after


def test_keys_are_set_added_and_taken_out():
    before = "# Top\ntitle: T\nDue: 1  # Friday\nlate:\n  days: 3\n  per_day: 0\n\n# Ask\nq: [a]\n"
    edited = with_keys(Source("f", before), {"opens": "0", "due": "2", "limit": "5", "late": ""})
    assert edited.text == "# Top\ntitle: T\nopens: 0\nDue: 2  # Friday\nlimit: 5\n\n# Ask\nq: [a]\n"


@pytest.mark.parametrize("text", ["title: T\ndue: &d 1\nother: *d\n", "{title: T, due: 1}\n"])
def test_an_edit_that_would_change_more_is_refused(text):
    with pytest.raises(AuthorError, match="cannot safely be changed"):
        with_keys(Source("f", text), {"due": "2"})


def test_a_file_from_windows_keeps_its_line_ends(tmp_path):
    (path := tmp_path / "f.yaml").write_bytes(b"\xef\xbb\xbftitle: T\r\n")
    save_edited(path, with_keys(Source.read(path), {"due": "2"}))
    assert path.read_bytes() == b"\xef\xbb\xbftitle: T\r\ndue: 2\r\n"


@given(st.text("ab1 -:#'\"{}[],&*!|>%@`?\\é./()", min_size=1))
def test_any_text_reads_back_as_itself(text):
    loaded = yaml.load(f"a: {as_yaml(text)}\nb: {{c: {as_yaml(text)}}}", yaml.BaseLoader)
    assert loaded == {"a": text, "b": {"c": text}}

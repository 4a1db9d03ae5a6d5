"""An instructor's own data file."""

import sqlite3
from contextlib import closing
from dataclasses import replace

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import statquiz
from classes import Course, edit, put
from statquiz.authoring.data_columns import Columns
from statquiz.authoring.datasets import data_set
from statquiz.authoring.source import Source
from statquiz.errors import AuthorError
from statquiz.formulas.data_sets import column
from statquiz.storage.codec import SOURCES
from statquiz.storage.ledger import Ledger

CLEAN = "site,height\nA,1.5\nB,NA\nA,2.25\n"
EXERCISE = """\
title: Trees
datasets: {trees: trees.csv}
params:
  heights: draw.sample(column(trees, 'height', site='A'), 2)
data: [heights]
parts:
  total: {ask: Add them., answer: sum(heights)}
"""


def read(text, missing=None):
    return data_set(Source("trees.csv", text), missing)


def trees(folder, data, exercise=EXERCISE):
    put(folder / "exercises" / "data" / "trees.csv", data)
    return Course.make(folder, exercises={"trees": exercise})


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "site;height\nA;1,5\nB;\nA;2,25\n",
        "Our trees\n\nsite\theight\nA\t1.5\n\nB\tn/a\nA\t 2.25 \n",
        '"site","height"\r\n"A","1.5"\r\n"B",""\r\n"A","2.25"\r\n',
        '"site","height"\n"A","1.5"\n"B","NA"\n"A","2.25"\n',
        "Trees, 2020\nsite,height\n----,----\nA,1.5,,\nB,None\nsite,height\nA,2.25\n",
        CLEAN + "Total,3.75\n",
        CLEAN + ",,,\n\n",
        f"```csv\n{CLEAN}-,-\n```\n",
        CLEAN + "Total,3.75\nMean,1.88\n\nSource: our own survey\n",
        "site,height\nAll,3.75\nA,1.5\nB,NA\nA,2.25\n",
    ],
)
def test_a_file_as_it_is_saved_gives_the_same_columns(text):
    table = read(text)
    assert dict(table) == {"site": ["A", "B", "A"], "height": [1.5, None, 2.25]}
    assert column(table, "height").tolist() == [1.5, 2.25]


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("n;k\n1,500;1\n200;2\n", 2),
        ("n\n1\n2\n3 or so\n", 4),
        ("a,b\n1,2\n3,4,5\n", 3),
        ("a,b\n1,2,3\n4,5\n", 2),
        ('a,b\n1,2\n3,"x\n4,5\n', 3),
        ('Title\n\na,b\n1,"two\nlines"\n\n2,x\n3?,y\n', 8),
    ],
)
def test_a_doubtful_cell_is_refused_with_its_line(text, line):
    with pytest.raises(AuthorError) as caught:
        dict(read(text))
    assert caught.value.place.line == line


def test_papers_sample_the_file_and_the_ledger_keeps_it(tmp_path):
    course = Course.make(tmp_path, exercises={"trees": EXERCISE})
    with pytest.raises(AuthorError, match="exercises/data"):
        course.build()
    data = put(tmp_path / "exercises" / "data" / "trees.csv", CLEAN)
    course.build()
    data.unlink()
    course.grade(course.hand_in({"001": {"1a": "3.75"}}))
    assert course.scores()["001"] == 1


def test_a_misspelt_column_is_named(tmp_path):
    course = trees(tmp_path, CLEAN)
    edit(course.exercise("trees"), "'height'", "'hieght'")
    with pytest.raises(AuthorError, match="Did you mean `height`"):
        statquiz.preview("trees", course=tmp_path)


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("id,x\n1,None\n2,Some\n3,NA\n4,\n5,N/A\n", ["None", "Some", None, None, None]),
        ("id,x\n1,None\n2,4\n3,NA\n4,.\n", [None, 4, None, None]),
        ('"id","x"\n1,"NA"\n2,NA\n3,"NB"\n', ["NA", None, "NB"]),
        ('"id","x"\n"1","NA"\n"2","yes"\n', [None, "yes"]),
        ("id,x\n1,NA\n2,EU\n3,\n", ["NA", "EU", None]),
        ("id,x\n1,NA\n2,NY\n3,TX\n", [None, "NY", "TX"]),
        ("id,x\n1,Na\n2,K\n", ["Na", "K"]),
        ("x\n+\n-\n+\n", ["+", "-", "+"]),
        ("x,y\n+,-\n-,-\n-,+\n", ["+", "-", "-"]),
        ("id,x\nA,1\nA,7\nB,2\nTotal,4\n", [1, 7, 2, 4]),
        ("id,x\nTotal,1\nPartial,2\nTotal,3\n", [1, 2, 3]),
        ("id,x\n1,a\n2,b\n3,a\nTotal,\n", ["a", "b", "a"]),
        ("id,x\nAda,9\nBly,8\nCod,5\nState Totals,7.1\n", [9, 8, 5]),
        ("x,2019,2020\na,1,2\nb,NA,NA\nc,5+,6\n", ["a", "b", "c"]),
        ('"y"\t"x"\n"1"\t5\t6\n"2"\t7\t8\n', [6, 8]),
        ("x;y\na, b, c;1\nd;2\n", ["a, b, c", "d"]),
    ],
)
def test_values_are_told_from_gaps_headers_and_totals(text, values):
    assert read(text)["x"] == values


@pytest.mark.parametrize("index", [True, False])
def test_text_columns_come_back_as_pandas_saved_them(index):
    columns = {"sex": ["F", "M", "F"], "relief": ["None", "Some", None]}
    table = read(pd.DataFrame(columns).to_csv(index=index))
    assert {name: table[name] for name in columns} == columns


@given(st.lists(st.sampled_from([*',,;\t\n\n\n" 12a-.', "Total", "NA", '"NA"']), max_size=30))
def test_any_text_is_read_or_refused_with_its_file(pieces):
    try:
        lengths = {len(values) for values in read("".join(pieces) + "\n").values()}
    except AuthorError as error:
        assert error.place.file == "trees.csv"
    else:
        assert len(lengths) == 1


def test_what_a_formula_spells_out_is_found():
    table = read("region,sales\nNA,1\nAsia,2\nNA,4\nTotal,7\n")
    assert column(table, "sales", region="NA").tolist() == [1, 4]
    assert column(table, "sales", region="Total").tolist() == [7]
    assert column(table, "sales").tolist() == [1, 2, 4]


def test_a_formula_cannot_change_what_the_next_paper_samples():
    table = read(CLEAN)
    column(table, "height")[0] = 9
    assert column(table, "height").tolist() == [1.5, 2.25]


def test_an_author_can_name_the_marks_for_gaps(tmp_path):
    exercise = EXERCISE.replace("trees.csv", "{file: trees.csv, missing: ['?', -99]}")
    course = trees(tmp_path, CLEAN.replace("NA", "?") + "A,-99\n", exercise)
    course.build()
    assert float(course.key()["001"]["1a"]) == 3.75
    assert read("x\nNA\nb\n?\n", ["?"])["x"] == ["NA", "b", None]


def test_a_column_is_also_a_field_of_its_data_set(tmp_path):
    exercise = EXERCISE.replace("column(trees, 'height', site='A')", "trees.height")
    course = trees(tmp_path, "height\n1\n2\n", exercise)
    course.build()
    assert float(course.key()["001"]["1a"]) == 3


def test_only_a_column_that_is_read_can_stop_a_build(tmp_path):
    course = trees(tmp_path, "site,height,age\nA,1.5,1\nA,2.25,2\nB,3,5+\n")
    course.build()
    edit(course.exercise("trees"), "'height'", "'age'")
    with pytest.raises(AuthorError, match=r"trees.csv, line 4: `5\+`"):
        course.build()


def test_a_large_set_is_stored_once_and_is_not_sent_to_be_marked(tmp_path):
    lines = (f"A,{i},plot {i * 7919 % 100_003}\n" for i in range(60_000))
    course = trees(tmp_path, "site,height,plot\n" + "".join(lines))
    course.build()
    size = (course.out / "private" / "ledger.sqlite").stat().st_size
    course.enrol(["001", "002", "003", "004"])
    assert course.build().changes == ()
    assert (course.out / "private" / "ledger.sqlite").stat().st_size < 1.1 * size
    with Ledger(course.out) as ledger:
        assert len(ledger.packed_sources) < 2_000
        first, second = ledger.paper(ledger.first_code).questions[0].values["heights"]
    course.grade(course.hand_in({"001": {"1a": first + second}}))
    assert course.scores()["001"] == 1


def test_a_file_over_the_limit_is_refused(tmp_path):
    course = trees(tmp_path, CLEAN)
    with (tmp_path / "exercises" / "data" / "trees.csv").open("ab") as file:
        file.truncate(100_000_001)
    with pytest.raises(AuthorError, match="100,000,000 bytes"):
        course.build()


def test_a_ledger_of_format_1_with_a_data_set_takes_a_late_student(tmp_path):
    course = trees(tmp_path, CLEAN)
    course.build()
    with Ledger(course.out) as ledger:
        sources, files = ledger.sources, ledger.sources.exercises["trees"]
    inline = replace(files, datasets={"trees.csv": Source("trees.csv", CLEAN)})
    body = SOURCES.pack(replace(sources, exercises={"trees": inline}))
    with closing(sqlite3.connect(course.out / "private" / "ledger.sqlite")) as sql, sql:
        sql.executescript("DROP TABLE files; PRAGMA user_version = 1")
        sql.execute("UPDATE sources SET body = ?", (body,))
    course.grade(course.hand_in({"001": {"1a": "3.75"}}))
    course.enrol(["001", "002", "003", "004"])
    assert course.build().changes == ()
    course.grade(course.hand_in({"004": {"1a": "3.75"}}))
    assert (course.scores()["001"], course.scores()["004"]) == (1, 1)


@pytest.mark.parametrize("end", ["", "\n"])
def test_an_open_quotation_mark_is_found_among_rows_that_run_past_the_header(end):
    with pytest.raises(AuthorError, match="never closed") as raised:
        Columns(Source("data.csv", f'x,y\n1,2,\n3,4\n"5,6{end}'), None)
    assert raised.value.place.line == 4

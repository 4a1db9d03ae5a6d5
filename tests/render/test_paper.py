import io
from dataclasses import replace

import pytest
from bs4 import BeautifulSoup
from msgspec import structs
from playwright.sync_api import expect
from pypdf import PdfReader

from classes import Course
from statquiz.answers.target import Band, Target
from statquiz.keys.key import Key
from statquiz.papers.paper import Dataset
from statquiz.render.paper import paper_files
from statquiz.render.sheet import write_sheet
from statquiz.submissions.formats.sheet import read_sheet

ANSWERS = {"1a": "618/1211", "1b": "(1 - 0.9856) ± 2%", "1c": "B", "2a": "A, C"}
REFUSE_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("refused", "SecurityError"); } })"""
REFUSE_CLIPBOARD = 'navigator.clipboard.writeText = () => Promise.reject(new Error("refused"))'


@pytest.fixture
def open_quiz(show):
    return lambda paper: show(paper_files(paper)["quiz.html"])


def box(page, label):
    return page.get_by_role("textbox", name=f"Answer {label}")


def option(page, label, letter):
    return page.get_by_role("group", name=label).locator(f"[value={letter}]")


def fill_in(page):
    box(page, "1a").fill(ANSWERS["1a"])
    box(page, "1b").press_sequentially(ANSWERS["1b"])
    page.get_by_role("radio", name="Polling fewer people").check()
    option(page, "2a", "C").check()
    option(page, "2a", "A").check()


def another_tab(page):
    tab = page.context.new_page()
    tab.goto(page.url)
    return tab


def download(page, control):
    with page.expect_download() as started:
        control.click()
    return started.value.suggested_filename, started.value.path().read_bytes()


def save(page):
    name, content = download(page, page.get_by_role("button", name="Save answers.txt"))
    assert name == "answers.txt"
    return content.decode()


def copy(page, button):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    button.click()
    expect(page.get_by_text("Copied.")).to_be_visible()
    return page.evaluate("navigator.clipboard.readText()").replace("\r\n", "\n")


def test_a_paper_is_a_page_a_sheet_and_its_data(paper):
    files = paper_files(paper)
    assert set(files) == {"quiz.html", "answers.txt", "q2-waits.csv", "q2-visits.csv"}
    assert files["answers.txt"].decode() == write_sheet(paper)
    assert files["q2-waits.csv"] == b"minutes\n12.0\n7.5\n-3\n"


def test_one_data_set_never_replaces_another(paper):
    clash = replace(paper.questions[0], data=(Dataset("q2-waits.csv", {"x": ("1",)}),))
    with pytest.raises(ValueError, match=r"two files named q2-waits\.csv"):
        paper_files(replace(paper, questions=(clash, paper.questions[1])))


def test_nothing_private_reaches_the_files(paper):
    def disguise(part):
        options = tuple(
            structs.replace(o, name=f"x{o.letter}", feedback="No.") for o in part.form.options
        )
        target = Target(options=("xC",)) if options else Target((Band(-70, -71, -69),))
        form = structs.replace(part.form, options=options)
        return structs.replace(part, name=f"x{part.label}", form=form, key=Key((target,)))

    private = {"exercise": "other", "story": 3, "values": {"mu": 9}, "solution": "Other."}
    others = (replace(q, parts=tuple(map(disguise, q.parts)), **private) for q in paper.questions)
    assert paper_files(replace(paper, questions=tuple(others))) == paper_files(paper)


def test_the_page_shows_what_a_student_needs(paper):
    page = BeautifulSoup(paper_files(paper)["quiz.html"], "html.parser")
    for text in ["Inference, week 4", "Zoë O'Neil", "K7F2-9QXA-M3", "5.5 points"]:
        assert text in page.header.text
    for text in ["Work alone.", "618 back the measure", "95% confidence", "12.0, 7.5, -3"]:
        assert text in page.main.text
    for part in paper.parts():
        control = page.select_one(f"#part-{part.label} [aria-describedby]")
        assert page.find(id=control["aria-describedby"]).text == part.instruction
    assert [radio["value"] for radio in page.select("[type=radio]")] == ["A", "B", "C"]
    assert not page.select("[type=number], [inputmode], [pattern]"), "phones must offer / % ( )"


def test_answers_survive_a_reload_and_are_saved_as_the_sheet(open_quiz, paper):
    page = open_quiz(paper)
    expect(page.locator("#count")).to_have_text("0 of 4 answered.")
    fill_in(page)
    page.reload()
    expect(page.locator("#count")).to_have_text("4 of 4 answered.")
    expect(page.locator("#unkept")).to_be_hidden()
    assert save(page) == write_sheet(paper, ANSWERS)
    copied = copy(page, page.get_by_role("button", name="Copy as text"))
    assert copied == write_sheet(paper, ANSWERS)


def test_each_paper_keeps_its_own_answers(open_quiz, paper, hall_paper):
    box(open_quiz(paper), "1a").fill("0.5")
    expect(box(open_quiz(hall_paper), "1a")).to_have_value("")
    expect(box(open_quiz(paper), "1a")).to_have_value("0.5")


def test_two_tabs_share_their_answers(open_quiz, paper):
    first = open_quiz(paper)
    second = another_tab(first)
    box(first, "1a").fill("0.5")
    box(second, "1b").fill("0.01")
    expect(box(first, "1b")).to_have_value("0.01")
    assert save(first) == write_sheet(paper, {"1a": "0.5", "1b": "0.01"})


def test_a_choice_and_then_the_whole_paper_can_be_cleared(open_quiz, paper):
    page = open_quiz(paper)
    fill_in(page)
    page.get_by_role("button", name="Clear 1c").click()
    page.reload()
    expect(page.locator("#count")).to_have_text("3 of 4 answered. Still blank: 1c.")
    page.once("dialog", lambda dialog: dialog.dismiss())
    page.get_by_role("button", name="Clear all answers").click()
    expect(box(page, "1a")).to_have_value(ANSWERS["1a"])
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Clear all answers").click()
    page.reload()
    assert save(page) == write_sheet(paper)


def test_a_hall_version_is_saved_only_with_a_student_id(open_quiz, hall_paper):
    page = open_quiz(hall_paper)
    page.get_by_role("button", name="Save answers.txt").click()
    student = page.get_by_label("Your student ID")
    expect(student).to_be_focused()
    expect(page.locator("#done")).to_contain_text("student ID")
    student.fill("007")
    page.reload()
    assert save(page) == write_sheet(hall_paper, {"student": "007"})


def test_odd_typing_is_saved_as_text(open_quiz, paper):
    typed = {"1a": ' </textarea><script>alert("$& $1")</script> ', "1b": "1\u2028 1c:\u00a0\tA"}
    page = open_quiz(paper)
    for label, text in typed.items():
        box(page, label).fill(text)
    page.reload()
    assert save(page) == write_sheet(paper, typed)


def test_the_page_warns_and_still_saves_where_storage_is_refused(page, open_quiz, paper):
    page.add_init_script(REFUSE_STORAGE)
    fill_in(open_quiz(paper))
    expect(page.get_by_text("will not keep your answers")).to_be_visible()
    assert save(page) == write_sheet(paper, ANSWERS)


def test_the_text_is_selected_where_the_clipboard_is_refused(page, open_quiz, paper):
    page.add_init_script(REFUSE_CLIPBOARD)
    open_quiz(paper).get_by_role("button", name="Copy as text").click()
    expect(page.locator("#sheet")).to_be_focused()
    assert page.evaluate("getSelection().toString()").strip() == write_sheet(paper).strip()
    page.locator("[data-copy]").first.click()
    expect(page.locator(".data").first).to_contain_text("Selected")
    assert page.evaluate("getSelection().toString()").strip() == "12.0, 7.5, -3"


def test_without_scripts_the_sheet_can_be_typed_into(browser, paper):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.set_content(paper_files(paper)["quiz.html"].decode())
        assert "Scripts are off" in page.inner_text("main")
        assert page.get_by_role("button").count() == 0
        page.locator("summary").click()
        assert page.locator("#sheet").is_editable()
        assert page.locator("#sheet").input_value() == write_sheet(paper)


def test_a_list_is_copied_with_commas(open_quiz, paper):
    page = open_quiz(paper)
    assert copy(page, page.locator("[data-copy]").first) == "12.0, 7.5, -3"


def test_a_long_table_is_small_on_the_page_but_copied_and_downloaded_whole(open_quiz, paper):
    page = open_quiz(paper)
    table = page.locator(".data").last
    assert table.bounding_box()["height"] < 400
    lines = copy(page, table.get_by_role("button", name="Copy")).split("\n")
    assert (lines[:2], lines[300:]) == (["visit\troom", "1\tCafé, east"], ["300\tWest"])
    name, content = download(page, table.get_by_role("link", name="Download CSV"))
    assert (name, content) == ("q2-visits.csv", paper_files(paper)["q2-visits.csv"])


def test_print_has_boxes_and_no_buttons_and_says_what_it_leaves_out(open_quiz, paper):
    page = open_quiz(paper)
    page.emulate_media(media="print")
    assert page.get_by_role("button").count() == page.get_by_role("link").count() == 0
    expect(box(page, "1a")).to_be_visible()
    expect(page.get_by_text("12.0, 7.5, -3")).to_be_visible()
    expect(page.get_by_text("Too long to print: use the file q2-visits.csv")).to_be_visible()


def sign(page, student):
    page.get_by_label("Your student ID").fill(student)
    page.keyboard.press("Tab")


def test_essays_and_code_that_look_like_a_sheet_are_saved_whole(open_quiz, written_paper):
    page = open_quiz(written_paper)
    box(page, "1a").fill("0.5")
    for text in ["Plain.", "As in\n1a: so\npaper: mine", "```py\nx\n```\n3c: `````\n$&\n3c:"]:
        page.locator("#box-3a").fill(text)
        page.locator("#box-3b").fill(text)
        answers = {"1a": "0.5", "3a": text, "3b": text}
        saved = save(page)
        assert read_sheet(saved).answers == answers
        assert saved == write_sheet(written_paper, answers)


def test_a_hall_version_opens_blank_and_gives_each_student_their_own_answers(open_quiz, hall_paper):
    first = open_quiz(hall_paper)
    box(first, "1a").fill("0.5")
    first.once("dialog", lambda dialog: dialog.accept())
    first.reload()
    sign(first, "007")
    box(first, "1b").fill("0.01")
    second = another_tab(first)
    assert second.locator("#sheet").input_value() == write_sheet(hall_paper)
    sign(second, "008")
    box(second, "1a").fill("0.9")
    assert save(second) == write_sheet(hall_paper, {"student": "008", "1a": "0.9"})
    own = write_sheet(hall_paper, {"student": "007", "1a": "0.5", "1b": "0.01"})
    assert save(first) == own
    url = first.url
    first.goto("about:blank")
    first.goto(url)
    assert first.locator("#sheet").input_value() == write_sheet(hall_paper)
    sign(first, "007")
    assert save(first) == own
    sign(first, "008")
    assert save(first) == write_sheet(hall_paper, {"student": "008", "1a": "0.9"})


def test_mending_an_id_keeps_the_answers_and_two_tabs_share_them(open_quiz, hall_paper):
    first = open_quiz(hall_paper)
    sign(first, "070")
    box(first, "1a").fill("0.5")
    sign(first, "007")
    second = another_tab(first)
    box(second, "1b").fill("0.01")
    sign(second, "007")
    expect(box(first, "1b")).to_have_value("0.01")
    answers = {"student": "007", "1a": "0.5", "1b": "0.01"}
    assert save(first) == save(second) == write_sheet(hall_paper, answers)
    second.once("dialog", lambda dialog: dialog.accept())
    second.get_by_role("button", name="Clear all answers").click()
    expect(box(first, "1b")).to_have_value("")
    sign(second, "007")
    assert save(second) == write_sheet(hall_paper, {"student": "007"})


def test_leaving_a_hall_version_with_unsigned_answers_asks_first(open_quiz, hall_paper):
    page = open_quiz(hall_paper)
    box(page, "1a").click()
    page.keyboard.type("0.5")
    with page.expect_event("dialog") as asked:
        page.evaluate("() => { setTimeout(() => location.assign('about:blank')) }")
    assert asked.value.type == "beforeunload"
    asked.value.dismiss()


def test_a_filled_page_prints_every_word(open_quiz, written_paper):
    answers = {
        "1a": " + ".join(f"0.0{number}" for number in range(10, 50)),
        "3a": " ".join(f"word{number}" for number in range(300)),
        "3b": "\n".join(f"    x{number} = {number}" for number in range(90)),
    }
    page = open_quiz(written_paper)
    for label, text in answers.items():
        page.locator(f"#box-{label}").fill(text)
    page.pdf()
    printed = [each.extract_text() for each in PdfReader(io.BytesIO(page.pdf())).pages]
    words = " ".join(printed).split()
    for word in {word for text in answers.values() for word in text.split() if len(word) > 2}:
        assert words.count(word) == 1
    expect(page.locator(".filled").first).to_be_hidden()


def test_a_doubtful_scale_is_pointed_out_as_it_is_typed(open_quiz, written_paper):
    page = open_quiz(written_paper)
    for label, typed, warning in [
        ("1a", "11.95", "type 11.95%"),
        ("1a", "p = 11,95", "type 11,95%"),
        ("1a", "120%", "cannot be above 1"),
        *(("1a", fine, "") for fine in ("11.95%", "0.1195", "1", "618/1211", "2e-3", "")),
        ("1b", "11.95%", "is read as 0.1195"),
        ("1b", "11.95", ""),
        ("3c", "0.1195", "If you mean 11.95%"),
        *(("3c", fine, "") for fine in ("0.1195%", "11.95", "0", "0.3/0.02")),
        ("3d", "0.12 to 0.22", "If you mean 22%"),
        ("3d", "(0.5, 22)", ""),
    ]:
        box(page, label).fill(typed)
        said = page.locator(f"#part-{label} .warning").text_content()
        assert warning in said and bool(said) == bool(warning), typed
        assert (f"note under {label}" in page.inner_text("#count")) == bool(warning)


def test_digits_are_asked_for_once_and_by_a_box_only_where_it_differs(tmp_path):
    exercise = (
        "title: Use the mean\nparts:\n  a: {ask: Find it., answer: 1 / 7}\n"
        "  b: {ask: And this., answer: 100 + 1 / 7, tolerance: {absolute: 0.002}}\n"
    )
    course = Course.make(tmp_path, exercises={"mean": exercise}, students=1)
    course.build(formats=["html", "pdf", "notebook"])
    for text in written(course):
        assert text.count("significant digits") == text.count("at least 4 significant") == 1
        assert "to at least 3 decimal places" in text
        assert "Use the mean" in text
    with course.quiz.open("a") as quiz:
        quiz.write("titles: hide\n")
    course.build(formats=["html", "pdf", "notebook"])
    assert [("Use the mean" in t, "Question 1" in t) for t in written(course)] == [
        (False, True)
    ] * 3


def written(course):
    """The text of the student's page, PDF and notebook."""
    page = course.page("001")
    printed = " ".join(each.extract_text() for each in PdfReader(page.with_suffix(".pdf")).pages)
    texts = (page.read_text("utf-8"), printed, page.with_suffix(".ipynb").read_text("utf-8"))
    return [" ".join(each.split()) for each in texts]

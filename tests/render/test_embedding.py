"""An author's pictures reach every output, and the private ones no paper."""

import base64
import io
import re
import zipfile
from xml.etree import ElementTree

import nbformat
import pytest
from pypdf import PdfReader

import statquiz
from pictures import COLOURS, PRIVATE, PUBLIC, illustrated_course, seen_in
from sites import serving
from statquiz.authoring.library import Library
from statquiz.commands.list import list_exercises
from statquiz.platforms.canvas import quiz as canvas
from statquiz.platforms.moodle import quiz as moodle
from statquiz.render.transcript import transcript
from statquiz.storage.ledger import Ledger
from statquiz.web.practice.alone import practice_app
from statquiz.web.practice.progress import Progress


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    course = illustrated_course(tmp_path_factory.mktemp("pictures"))
    course.build(formats="html,pdf,notebook")
    return course


def in_page(html):
    assert "picture:" not in html
    found = re.findall(r'<img src="data:image/([\w+]+);base64,([^"]*)"', html)
    return {
        name
        for kind, data in found
        for name in ({"option.svg"} if "svg" in kind else seen_in(base64.b64decode(data)))
    }


def in_pdf(path):
    images = (image for page in PdfReader(path).pages for image in page.images)
    return {name for image in images for name in seen_in(image.data)}


def test_a_browser_shows_the_papers_pictures_and_runs_no_script(built, page):
    dialogs = []
    page.on("dialog", lambda dialog: (dialogs.append(dialog), dialog.dismiss()))
    page.goto(built.page("001").as_uri())
    assert seen_in(page.screenshot(full_page=True)) == PUBLIC
    assert page.get_by_alt_text('A "tree" of p & <q>').count() == 1
    assert not dialogs
    assert in_page(built.page("001").read_text("utf-8")) == PUBLIC


def test_the_printed_paper_and_key_have_their_own(built):
    paper = built.page("001").with_name("quiz.pdf")
    assert in_pdf(paper) == PUBLIC - {"option.svg"}
    assert "Rain" in "".join(page.extract_text() for page in PdfReader(paper).pages)
    (key,) = (built.out / "private").rglob(f"{built.codes()['001']}.pdf")
    assert in_pdf(key) == {"worked.png"}


def test_a_notebook_has_them_as_attachments(built):
    notebook = nbformat.read(built.page("001").with_name("quiz.ipynb"), 4)
    nbformat.validate(notebook)
    seen = set()
    for cell in notebook.cells:
        attached = cell.get("attachments", {})
        assert set(re.findall(r"\(attachment:(.*?)\)", cell.source)) == set(attached)
        for content in attached.values():
            seen |= seen_in(base64.b64decode(*content.values()))
    assert seen == PUBLIC


def test_plain_text_has_the_alt_text(built):
    with Ledger(built.out) as ledger:
        text = transcript(ledger.paper(ledger.first_code))
    assert "Double it. [Picture: An ask]" in text


def test_feedback_shows_the_private_ones_and_the_report_has_no_dead_link(built):
    key = built.key()["001"]
    wrong = {"1a": int(key["1a"]) // 2, "1b": "AB".replace(key["1b"], "")}
    built.grade(built.hand_in({"001": wrong}))
    assert in_page(next(built.results.rglob("001.html")).read_text("utf-8")) >= PRIVATE
    report = (built.results / "report.html").read_text("utf-8")
    assert "[Picture: An ask]" in report and "picture:" not in report


def test_a_served_paper_shows_only_the_public_ones(built):
    with serving(built) as site:
        assert in_page(site.get("002").text) == PUBLIC


def test_preview_and_practice_show_them(built, tmp_path):
    preview = statquiz.preview(built.quiz, out=tmp_path / "preview.html")
    assert in_page(preview.read_text("utf-8")) >= set(COLOURS) - {"rules.png"}
    listed = [each for each in list_exercises(course=built.folder) if each.id == "tree"]
    app = practice_app(Library(built.folder), listed, Progress(tmp_path / "progress"), "/")
    assert in_page(app.test_client().get("/tree/1/").text) == PUBLIC - {"rules.png"}


def test_moodle_gets_a_file_for_each_that_a_text_shows(built):
    with Ledger(built.out) as ledger:
        item = ElementTree.fromstring(moodle.make(ledger).content).find("question[@type='cloze']")
    seen = {}
    for tag in ("questiontext", "generalfeedback"):
        files = {each.get("name"): each.text for each in item.findall(f"{tag}/file")}
        sources = re.findall('<img src="(.*?)"', item.findtext(f"{tag}/text"))
        assert {each.removeprefix("@@PLUGINFILE@@/") for each in sources} == set(files)
        seen[tag] = {name for each in files.values() for name in seen_in(base64.b64decode(each))}
    assert seen["questiontext"] == PUBLIC - {"rules.png"}
    # Moodle keeps no files for a gap's feedback.
    assert "[Picture: A hint]" in item.findtext("questiontext/text")
    assert seen["generalfeedback"] == {"worked.png"}


def test_canvas_gets_a_file_for_each_that_a_text_shows(built):
    with Ledger(built.out) as ledger:
        package = zipfile.ZipFile(io.BytesIO(canvas.make(ledger).content))
    xml = "".join(package.read(n).decode() for n in package.namelist() if n.endswith(".xml"))
    names = {each.removeprefix("%24IMS-CC-FILEBASE%24/") for each in re.findall('src="(.*?)"', xml)}
    assert all(f'<file href="{name}"' in xml for name in names)
    # Canvas has no feedback for a numeric mistake.
    assert {n for name in names for n in seen_in(package.read(name))} == set(COLOURS) - {"slip.png"}

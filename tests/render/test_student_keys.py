"""A link to a student's page leads there, whatever their ID."""

import re
from urllib.parse import unquote, urljoin, urlsplit

import pytest

from statquiz.papers.paper import Student
from statquiz.render.page import environment
from statquiz.render.student_keys import student_id


@pytest.mark.parametrize("id", ["00417", "BSc/21/7", "a\\b", "a~2Fb", ".", "..", "a b?#%2F", "é"])
def test_a_name_in_a_report_leads_to_its_student(id):
    link = environment().get_template("report_pieces.html").module.person(Student(id), "../")
    address = urljoin("http://desk/quiz/report/", re.search(r'href="(.*?)"', link)[1])
    step = re.fullmatch(r"/quiz/students/([^/\\]+)/", unquote(urlsplit(address).path))[1]
    assert student_id(step) == id

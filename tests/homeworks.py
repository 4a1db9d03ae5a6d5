"""A homework with `retry: fresh` for tests, and a student who works from what the page says."""

import re
from dataclasses import dataclass
from urllib.parse import urljoin

from bs4 import BeautifulSoup

from classes import Course, quiz_of
from sites import TIMES
from terms import SUMS, earning, words


def homework(folder, settings="", *, students=2, exercises=None, times=TIMES):
    """A built homework. By default it has two questions of `SUMS`, each worth 10."""
    exercises = exercises or {"sums": SUMS, "more-sums": SUMS}
    quiz = quiz_of(*exercises) + f"retry: fresh\n{times}{settings}"
    course = Course.make(folder, quiz, students=students, exercises=exercises)
    course.build(jobs=1)
    return course


def numbers_in(text):
    return [tuple(map(int, each)) for each in re.findall(r"Take (\d+) and (\d+)", text)]


@dataclass
class Pupil:
    """A student on a `Site`, or with the `quiz`'s name and a slash on a `CourseSite`."""

    site: object
    id: str = "001"
    quiz: str = ""

    def get(self, page=""):
        return self.site.get(self.id, self.quiz + page)

    def post(self, page, form=None):
        address = f"/p/{self.site.secrets[self.id]}/{self.quiz}{page}"
        client = self.site.app.test_client()
        response = client.post(address, data=form or {})
        return client.get(urljoin(address, response.location)) if response.location else response

    def page(self, question, number):
        return self.get(f"question/{question}/{number}/")

    def numbers(self, question, number):
        return numbers_in(words(self.page(question, number)))[0]

    def answers(self, question, number, score):
        a, b = self.numbers(question, number)
        right = zip("abcd", (a + b, a - b, a * b, b * b), strict=True)
        return earning(score, {f"{question}{k}": str(value) for k, value in right}, question)

    def hidden(self, question, number):
        """The fields that the page's form would post with its answers."""
        page = BeautifulSoup(self.page(question, number).text, "html.parser")
        return {each["name"]: each["value"] for each in page.select("input[type=hidden]")}

    def again(self, question, number):
        return self.post(f"question/{question}/{number}/again")

    def send(self, question, number, answers):
        return self.post(f"question/{question}/{number}/", answers | {"action": "submit"})

    def draft(self, question, number, score):
        answers = self.answers(question, number, score)
        return self.post(f"question/{question}/{number}/draft", answers)

    def earn(self, question, *scores, start=1):
        """Hand in one try after another, each earning its score."""
        for number, score in enumerate(scores, start):
            if number > 1:
                self.again(question, number - 1)
            page = self.send(question, number, self.answers(question, number, score))
        return page

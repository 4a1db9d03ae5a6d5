"""A class that has written essays, and someone who marks them without a browser."""

from urllib.parse import urljoin

from bs4 import BeautifulSoup

from classes import Course, quiz_of
from sites import TIMES

ESSAY = """\
title: Two means
params:
  a: draw.integer(1001, 9999)
  b: draw.integer(101, 999)
prompt: The mean is {{ a }} in one town and {{ b }} in another.
parts:
  gap: {kind: count, ask: Find the gap., answer: a - b}
  why:
    kind: text
    ask: Does the town cause the gap?
    answer: Not surely, as nobody was assigned to a town.
    points: 15
  size:
    kind: text
    ask: Which is larger?
    answer: The first, which is {{ a }}.
    points: 2
"""
WHY, SIZE, GAP = "essay.why", "essay.size", "essay.gap"
# Each of the 16 choices of these has a sum of its own.
RUBRIC = {"Says no": 1, "Names a confounder": 2, "Says why it confounds": 4, "Asks for a trial": 8}


def essay_course(folder, answers, settings=TIMES):
    """A built quiz whose students 001, 002 and so on have handed in these answers by label."""
    course = Course.make(
        folder, quiz_of("essay") + settings, exercises={"essay": ESSAY}, students=len(answers)
    )
    course.build(jobs=1)
    course.grade(course.hand_in(dict(zip(course.codes(), answers, strict=True))), jobs=1)
    return course


def add_assistant(site, name, page="assistants/"):
    """The secret of the link that the instructor's page gives for a new assistant."""
    client, address = site.app.test_client(), f"/i/{site.instructor}/{page}"
    client.post(address, data={"name": name})
    cards = BeautifulSoup(client.get(address).text, "html.parser").select(".assistant")
    (card,) = (each for each in cards if each.h2.text == name)
    return card.select_one(".values").text.split("/")[4]


class Marker:
    """One browser with scripts off. It stays on its page until it is told to leave."""

    def __init__(self, site, secret=None, quiz=""):
        self.client = site.app.test_client()
        self.address = self.home = f"/i/{secret or site.instructor}/{quiz}marking/"

    def go(self, address):
        return self._arrive(self.client.get(address := urljoin(self.home, address)), address)

    def follow(self, words):
        return self.click(next(each for each in self.page.select("main a") if words in each.text))

    def click(self, link):
        return self.go(urljoin(self.address, link["href"]))

    def open(self, student, part=WHY):
        return self.go(f"answers?part={part}").follow(f"Student {student}")

    def form(self, selector="#mark", **fields):
        """The address and the fields of a form as it stands, but for these `fields`."""
        form, data = self.page.select_one(selector), {}
        for box in form.select("input"):
            if box["type"] != "checkbox" or box.has_attr("checked"):
                data.setdefault(box["name"], []).append(box["value"])
        return urljoin(self.address, form["action"]), data | fields

    def send(self, address, data):
        return self._arrive(self.client.post(address, data=data), address)

    def save(self, selector="#mark", **fields):
        return self.send(*self.form(selector, **fields))

    def tick(self, *numbers, **fields):
        items = self.page.select("[name=item]")
        return self.save(item=[items[number - 1]["value"] for number in numbers], **fields)

    def add_rubric(self, rubric=RUBRIC, part=WHY):
        self.go(f"rubric?part={part}")
        for text, points in rubric.items():
            self.save("[aria-label='A new item']", text=text, points=str(points))
        return self

    def text(self, selector="main"):
        return " ".join(self.page.select_one(selector).get_text().split())

    def _arrive(self, response, address):
        if response.location:
            return self.go(urljoin(address, response.location))
        self.address, self.status = address, response.status_code
        self.html, self.page = response.text, BeautifulSoup(response.text, "html.parser")
        return self

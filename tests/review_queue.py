"""The review queue of a served course, used as an instructor would with scripts off."""

from contextlib import contextmanager
from urllib.parse import urljoin

from bs4 import BeautifulSoup

from classes import put
from terms import Term, serving_course, words

ROSTER = """\
id,name,email
1001,Ann Lee,ann@example.edu
2002,Bob Roy,bob@example.edu
3003,Cy Poe,cy@example.edu
"""
ANN, BOB, CY = "1001", "2002", "3003"


class Queue:
    """The page that the instructor has open. It starts as the queue of the quiz `one`."""

    def __init__(self, site):
        self.site, self.term, self.quiz = site, site.term, site.term["one"]
        self.client = site.app.test_client()

    @property
    def room(self):
        return self.site.served.rooms()["one"]

    def open(self, page="one/review/"):
        return self._shown(self.client.get(f"/i/{self.site.instructor}/{page}"))

    def give(self, files):
        """Grade these files, by name."""
        paths = [put(self.term.inbox / name, text) for name, text in files.items()]
        return self.quiz.grade(paths, jobs=1)

    def choices(self):
        """What each button says that it would score, by its words."""
        buttons = self.page.select(".choices button")
        return {each.b.text: each.select_one(".outcome").text for each in buttons}

    def form(self, label, **typed):
        """What a press of the first button that has these words would send."""
        button = next(each for each in self.page.select("button") if label in each.text)
        fields = button.find_parent("form").select("input[type=hidden]")
        fields += [button] * button.has_attr("name")
        return {each["name"]: each["value"] for each in fields} | typed

    def press(self, label, **typed):
        return self.send(self.form(label, **typed))

    def send(self, form):
        address = urljoin(self.response.request.path, "./")
        response = self.client.post(address, data=form)
        if response.location:
            response = self.client.get(urljoin(address, response.location))
        return self._shown(response)

    def scores(self):
        """Each student's score or status as it is served, unless they have handed in nothing."""
        results = (self.room.marked(each, self.site.now)[0].result for each in self.room.cases())
        found = {r.student.id: r.status if r.score is None else r.score for r in results}
        return {id: score for id, score in found.items() if score != "missing"}

    def _shown(self, response):
        self.response, self.page = response, BeautifulSoup(response.text, "html.parser")
        self.text = words(response)
        return self


@contextmanager
def queue_of(folder, settings="", *, roster=ROSTER, files=None, others=None):
    term = Term.make(folder, {"one": settings, **(others or {})})
    for name, text in {"roster.csv": roster, **(files or {})}.items():
        put(folder / name, text)
    term.build()
    with serving_course(term) as site:
        yield Queue(site)

"""An online quiz for tests, on a clock that they set."""

import re
import threading
from contextlib import closing, contextmanager
from datetime import datetime, timedelta, timezone

from bs4 import BeautifulSoup
from werkzeug.serving import make_server

from classes import rows
from statquiz.commands.links import write_links
from statquiz.storage.ledger import Ledger
from statquiz.storage.migrations import open_record
from statquiz.web.classroom import Classroom
from statquiz.web.serve import class_app

# Far enough ahead that `grade`, which goes by the real clock, finds the quiz still open.
DUE = datetime(2077, 3, 5, 23, tzinfo=timezone.utc)
TIMES = "opens: 2077-03-05 09:00 America/Chicago\ndue: 2077-03-05 17:00 America/Chicago\n"


class Site:
    def __init__(self, course, ledger, record):
        self.course, self.now = course, DUE - timedelta(hours=1)
        self.room = Classroom(ledger, record, lambda: self.now)
        self.app, self.secrets = class_app(self.room), self.links()
        self.instructor = ledger.folder.instructor_link.read_text().split("/")[-2]

    def links(self, replace=None):
        """Each student's secret in links.csv, after new links for those in `replace`."""
        if replace is not None or not self.room.record.setting("address"):
            keys = [self.course.codes()[each] for each in replace or ()]
            write_links(self.room.ledger, self.room.record, "http://localhost", keys)
        return {r["student"]: r["url"].split("/")[-2] for r in rows(self.room.ledger.folder.links)}

    def get(self, student, page=""):
        """A page, once any code that it waits for has been run."""
        response = self.glance(student, page)
        if re.search("<p[^<>]* data-waiting>", response.text):
            self.room.code_queue.join()
            response = self.glance(student, page)
        return response

    def glance(self, student, page=""):
        return self.app.test_client().get(f"/p/{self.secrets[student]}/{page}")

    def draft(self, student, answers):
        return self.app.test_client().post(f"/p/{self.secrets[student]}/draft", data=answers)

    def submit(self, student, answers):
        form, client = answers | {"action": "submit"}, self.app.test_client()
        response = client.post(f"/p/{self.secrets[student]}/", data=form)
        return self.get(student, response.location) if response.location else response

    def submissions(self, student):
        state = self.room.state
        return state.case(state.find(student)).submissions

    def overview(self):
        return self.app.test_client().get(f"/i/{self.instructor}/").text

    def publish(self, action="publish"):
        return self.app.test_client().post(f"/i/{self.instructor}/{action}")

    def total(self, student):
        """The line of the student's feedback page that gives their score, without its markup."""
        line = re.search('<p class="total">(.*)</p>', self.get(student, "feedback").text)[1]
        return re.sub("<.*?>", "", line)

    def scores(self):
        self.course.grade([])
        return self.course.scores()


@contextmanager
def serving(course):
    with Ledger(course.out) as ledger, open_record(ledger) as record:
        site = Site(course, ledger, record)
        with closing(site.room):
            yield site


@contextmanager
def listening(site):
    """The address at which a browser can reach the site."""
    server = make_server("127.0.0.1", 0, site.app, threaded=True)
    threading.Thread(target=server.serve_forever, args=(0.02,)).start()
    try:
        yield f"http://127.0.0.1:{server.port}"
    finally:
        server.shutdown()


def sent_by(response, button):
    """What a browser would send for the page's button with these words, with nothing typed."""
    found = BeautifulSoup(response.text, "html.parser").find("button", string=button)
    controls = [*found.find_parent("form").find_all("input"), found]
    return {each["name"]: each.get("value", "") for each in controls}


def refusal(response):
    return response.status_code, re.search("<h1>(.*)</h1>", response.text)[1]

"""A served course that is connected to the tests' platform, and the clicks of its users."""

from concurrent.futures import wait
from contextlib import ExitStack, closing, contextmanager
from datetime import timedelta
from urllib.parse import parse_qsl, urlsplit

from bs4 import BeautifulSoup

from lti_platform import CLIENT_ID, INSTRUCTOR, Platform, User, running
from sites import DUE
from statquiz.web.instructor.jobs import JOBS
from statquiz.web.lti.connection import LTI
from terms import CourseSite, earning


def forms(response):
    return BeautifulSoup(response.text, "html.parser").select("form")


def fields(form):
    pairs = [(each["name"], each.get("value", "")) for each in form.select("input[type=hidden]")]
    return {name: [value for key, value in pairs if key == name] for name, _ in pairs}


def heading(response):
    return response.status_code, BeautifulSoup(response.text, "html.parser").h1.get_text()


class Lms:
    """The student with the ID 001 is the platform's user `u001`. The teacher is `tea`."""

    def __init__(self, term, system):
        self.system, self.site = system, CourseSite(term)
        self.platform = Platform(lambda: self.site.now)
        self.platform.tool_url, self.users = "http://localhost", self.platform.users
        self.users["tea"] = User("Tea Cher", "tea@example.edu", roles=[INSTRUCTOR])
        for id in self.site.secrets:
            self.users[f"u{id}"] = User(f"Student {id}", f"s{id}@example.edu", id)

    @property
    def browser(self):
        return self.site.app.test_client(use_cookies=False)

    def close(self):
        for each in (self.site.app.extensions[LTI], self.site.app.extensions[JOBS]):
            each.close()
        self.site.served.close()

    def restart(self, term=None):
        now = self.site.now
        self.close()
        self.site = CourseSite(term or self.site.term)
        self.site.now = now

    def register(self):
        url = self.platform.url
        self.post_to_desk({"do": "choose", "system": self.system})
        self.platform.tool_keys = self.browser.get("/lti/jwks").json
        form = {"do": "register", "sites": url, "client_id": CLIENT_ID, "issuer": url}
        form |= {"login_url": f"{url}/authorize", "token_url": f"{url}/token"}
        assert self.post_to_desk(form | {"keys_url": f"{url}/keys"}).status_code == 200

    def connect(self):
        self.open("tea")
        self.press("Connect STAT101")

    def pick(self, *quizzes):
        (form,) = forms(self.open("tea", is_picking=True))
        (back,) = forms(self.browser.post("/lti/pick", data=fields(form) | {"quiz": [*quizzes]}))
        reply = self.platform.app.test_client().post(back["action"], data=fields(back))
        assert reply.status_code == 200

    def begin(self, user, column=None, **link):
        """The state and the claims with which the platform would answer a login."""
        login = self.platform.login(user, column, **link)
        reply = self.browser.post("/lti/login", data=login, headers=_FROM_ELSEWHERE)
        assert reply.location.startswith(f"{self.platform.url}/authorize?")
        query = dict(parse_qsl(urlsplit(reply.location).query))
        return query["state"], self.platform.claims(query)

    def finish(self, state, token):
        form = {"state": state, "id_token": token}
        reply = self.browser.post("/lti/launch", data=form, headers=_FROM_ELSEWHERE)
        return self.get(reply.location.removeprefix("..")) if reply.location else reply

    def open(self, user, column=None, changes=None, **link):
        """The page on which a click ends. `changes` are made to the launch before it is signed."""
        state, claims = self.begin(user, column, **link)
        return self.finish(state, self.platform.sign(claims | (changes or {})))

    def get(self, path):
        reply = self.browser.get(path)
        return self.get("/" + reply.location.lstrip("./")) if reply.location else reply

    def earn(self, user, column, student, score):
        self.hand_in(self.open(user, column).request.path, student, score)

    def hand_in(self, path, student, score):
        answers = earning(score, self.site.term[path.split("/")[3]].key()[student])
        reply = self.browser.post(path, data=answers | {"action": "submit"})
        assert reply.location.startswith("receipt")

    def publish(self, quiz):
        self.site.now = max(self.site.now, DUE + timedelta(minutes=1))
        self.site.press(quiz, "publish")
        self.wait()

    def wait(self, **time):
        """Let this time pass, and then the server do what it does in the background."""
        self.site.now += timedelta(**time)
        connection, jobs = (self.site.app.extensions[each] for each in (LTI, JOBS))
        while connection.do_round() or jobs.unfinished():
            wait([each.future for each in jobs.unfinished()])

    def desk(self):
        return self.site.desk("-/lms/")

    def post_to_desk(self, form):
        reply = self.browser.post(f"/i/{self.site.instructor}/-/lms/", data=form)
        return self.desk() if reply.location else reply

    def press(self, words, **typed):
        """Press the one button on the desk's LMS page that says this."""
        buttons = ((f, b) for f in forms(self.desk()) for b in f.select("button"))
        ((form, button),) = (each for each in buttons if each[1].get_text() == words)
        reply = self.post_to_desk(fields(form) | {button["name"]: button["value"]} | typed)
        self.wait()
        return reply


_FROM_ELSEWHERE = {"Sec-Fetch-Site": "cross-site"}


@contextmanager
def with_platform(term, system="canvas"):
    """The course and the platform, which know nothing of each other yet."""
    with ExitStack() as stack:
        lms = stack.enter_context(closing(Lms(term, system)))
        stack.enter_context(running(lms.platform))
        yield lms


@contextmanager
def connected(term, *quizzes, system="canvas"):
    """Each of these quizzes has been picked, and has the column of its number."""
    with with_platform(term, system) as lms:
        lms.register()
        lms.connect()
        lms.pick(*quizzes)
        yield lms

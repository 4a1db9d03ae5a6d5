"""A served course's connection to its platform, and the thread that keeps the two alike."""

from __future__ import annotations

import logging
import threading
from dataclasses import dataclass, replace
from datetime import timedelta
from importlib.util import find_spec
from typing import TYPE_CHECKING

from statquiz.errors import InputError
from statquiz.files.shell import install_line
from statquiz.storage.lti import Platform, Setup, System
from statquiz.web.doors import CourseDoor
from statquiz.web.instructor.jobs import Jobs
from statquiz.web.lti.people import People
from statquiz.web.lti.platforms import NAMES
from statquiz.web.warming import Warmer

if TYPE_CHECKING:
    from statquiz.web.lti.calls import Client
    from statquiz.web.lti.listings import Listings
    from statquiz.web.lti.logins import Logins
    from statquiz.web.lti.scores import Scores
    from statquiz.web.lti.signing import Tickets

#: The name of a course app's `Connection` among its extensions.
LTI = "lti"
_SECONDS_BETWEEN_ROUNDS = 5
_SECONDS_TO_STOP = 5
_TIME_TO_PICK = timedelta(hours=1)


def require_extra() -> None:
    if not (find_spec("joserfc") and find_spec("requests")):
        problem = "A connection to Canvas or Moodle needs a package that is not installed."
        raise InputError(problem, f"Run `{install_line('lti')}`, and serve the course again.")


@dataclass(frozen=True, slots=True)
class Tool:
    """All that speaks with one registered platform. `picks` are the teachers' open choices."""

    client: Client
    logins: Logins
    listings: Listings
    scores: Scores
    picks: Tickets


class Connection:
    """Every served course has one. It does nothing until a platform is registered."""

    def __init__(self, door: CourseDoor, jobs: Jobs, warmer: Warmer) -> None:
        self.door, self.served, self.record = door, door.served, door.served.lti
        self.people, self._warmer = People(door.served, jobs), warmer
        #: Whether the last round ended in an error, which the server's log has.
        self.is_broken = False
        self._tool: Tool | None = None
        self._published: set[str] = set()
        self._stop, self._wake = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._run, name="lti", daemon=True)
        if self.record.platform:
            require_extra()

    @property
    def system_name(self) -> str:
        return NAMES[self.record.setup.system if self.record.setup else "other"]

    @property
    def tool(self) -> Tool | None:
        with self.record.lock:
            if not ((setup := self.record.setup) and setup.platform):
                return None
            if not (self._tool and self._tool.client.platform == setup.platform):
                self._tool = self._new_tool(setup.platform, setup.private_key)
            return self._tool

    @property
    def is_home(self) -> bool:
        """Whether this is the folder and address that scores are sent from, and not a copy."""
        return bool(self.record.setup and self.record.setup.home == self._here())

    def teachers_passes(self) -> list[str]:
        """Their secrets, with no wait for anything."""
        return [secret for secret, each in self.record.passes.all.items() if each.role == "teacher"]

    def quiz_called(self, name: str) -> str:
        """The present name of the quiz that a link or a column names, which may be an old one."""
        rooms, paper = self.served.rooms(), self.record.quizzes.all.get(name, "")
        renamed = (new for new, room in rooms.items() if room.has_any([paper]))
        return name if name in rooms else next(renamed, name)

    def choose(self, system: System) -> None:
        """Begin to connect. The key is made now, and is kept until it is replaced."""
        require_extra()
        from statquiz.web.lti.signing import new_private_key

        with self.record.lock:
            setup = self.record.setup or Setup(system, new_private_key())
            self.record.save_setup(replace(setup, system=system))

    def replace_key(self) -> None:
        from statquiz.web.lti.signing import new_private_key

        with self.record.lock:
            assert self.record.setup
            self.record.save_setup(replace(self.record.setup, private_key=new_private_key()))
            self._tool = None

    def register(self, platform: Platform | None) -> None:
        """Set or remove the platform. What was known of another one is forgotten."""
        with self.record.lock:
            setup, old = self.record.setup, self.record.platform
            assert setup
            if old and not (platform and platform.issuer == old.issuer):
                self.record.accounts.change(remove=self.record.accounts.all)
            if old and not (
                platform and (platform.issuer, platform.client_id) == (old.issuer, old.client_id)
            ):
                for key in self.record.courses.all:
                    self.disconnect(key)
            home = setup.home if old else self._here()
            self.record.save_setup(replace(setup, platform=platform, home=home, pause=None))
        self.try_again()

    def connect(self, key: str) -> None:
        with self.record.lock:
            courses = self.record.courses
            courses.change({key: replace(courses.all[key], is_connected=True)})
        self.try_again()

    def disconnect(self, key: str) -> None:
        """Let nobody in from this course any more. Its gradebook stays as it is."""
        with self.record.lock:
            record = self.record
            record.passes.change(
                remove=[s for s, p in record.passes.all.items() if p.course == key]
            )
            gone = {name for name, each in record.columns.all.items() if each.course == key}
            deliveries = record.deliveries.all.items()
            record.deliveries.change(remove=[k for k, d in deliveries if d.column in gone])
            record.columns.change(remove=gone)
            record.accounts.change({u: a.outside(key) for u, a in record.accounts.all.items()})
            record.courses.change(remove=[key])

    def send_all_again(self) -> None:
        """Make this copy of the course the one that sends, and take no score as delivered."""
        with self.record.lock:
            assert self.record.setup
            self.record.send_again(lambda each: True)
            self.record.save_setup(replace(self.record.setup, home=self._here()))
        self.try_again()

    def try_again(self) -> None:
        """End every wait that followed a failure, and read the platform's lists afresh."""
        with self.record.lock:
            if not ((tool := self.tool) and self.record.setup):
                return
            failed = {key: each for key, each in self.record.deliveries.all.items() if each.retry}
            self.record.deliveries.change({k: replace(d, retry=None) for k, d in failed.items()})
            self.record.save_setup(replace(self.record.setup, pause=None))
            tool.listings.read_soon(despite_failures=True)
            self.people.pause = None
        self.wake()

    def start(self) -> None:
        self._thread.start()

    def wake(self) -> None:
        self._wake.set()

    def close(self) -> None:
        self._stop.set()
        self._wake.set()
        if self._thread.is_alive():
            # What is cut short is sent again at the next start.
            self._thread.join(_SECONDS_TO_STOP)
        if self._tool:
            self._tool.client.close()

    def do_round(self) -> bool:
        """Read what is due from the platform, and send it what has changed. True if more waits."""
        if not (tool := self.tool):
            return False
        self.people.change_class()
        if not self.is_home:
            return False
        desks, published = self.door.every_desk(), set[str]()
        for name, desk in desks.items():
            with desk.room.lock:
                published |= {name} if desk.room.record.publishing.has_published() else set()
        if published - self._published:  # Its column may be newer than the last reading.
            tool.listings.read_soon()
        self._published = published
        tool.listings.read_those_due()
        self._follow_renaming()
        self.people.admit_newcomers()
        self.people.change_class()
        students, is_current = self.people.matching().students, True
        for name in {each.quiz for each in self.record.columns.all.values()} & desks.keys():
            # The warmer gives way to students while it marks a whole class, and this would not.
            if name in published and self._warmer.is_running and not desks[name].marks.is_warm:
                self._warmer.hurry()
                is_current = False
            else:
                tool.scores.queue(name, desks[name], students, is_published=name in published)
        return is_current and tool.scores.send(self._stop.is_set)

    def _follow_renaming(self) -> None:
        lists = {name: room.state.class_list for name, room in self.served.rooms().items()}
        with self.record.lock:
            self.record.quizzes.change({n: next(iter(each.by_code)) for n, each in lists.items()})
            columns = self.record.columns
            columns.change(
                {k: replace(c, quiz=self.quiz_called(c.quiz)) for k, c in columns.all.items()}
            )

    def _run(self) -> None:
        while not self._stop.is_set():
            self._wake.clear()
            try:
                has_more, self.is_broken = self.do_round(), False
            except Exception:
                if not (self.is_broken or self._stop.is_set()):
                    logging.getLogger("statquiz").exception("Scores cannot be sent to the LMS.")
                has_more, self.is_broken = False, True
            if not has_more:
                self._wake.wait(_SECONDS_BETWEEN_ROUNDS)

    def _here(self) -> str:
        return f"{self.served.address()} {self.served.folder.root.resolve()}"

    def _new_tool(self, platform: Platform, private_key: str) -> Tool:
        from statquiz.web.lti.calls import Client
        from statquiz.web.lti.listings import Listings
        from statquiz.web.lti.logins import Logins
        from statquiz.web.lti.scores import Scores
        from statquiz.web.lti.signing import Tickets

        clock = self.served.clock
        client = Client(platform, private_key, clock)
        parts = (Listings(self.record, client, clock), Scores(self.record, client, clock))
        return Tool(client, Logins(client, clock), *parts, Tickets(_TIME_TO_PICK))

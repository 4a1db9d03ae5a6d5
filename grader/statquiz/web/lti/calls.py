"""Every request that statquiz makes of a platform. None goes to any other address."""

from __future__ import annotations

import json
import secrets
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from email.utils import parsedate_to_datetime
from typing import Any, TypeVar
from urllib.parse import urljoin, urlsplit

import requests
from pydantic import TypeAdapter, ValidationError

from statquiz.storage.lti import LmsCourse, Platform
from statquiz.web.lti import platforms
from statquiz.web.lti.messages import CLAIM, AccessToken, LineItem, Member, Members
from statquiz.web.lti.signing import signed

# Seconds to connect, and to wait for each piece of the reply.
_PATIENCE = (5, 20)
# Moodle lists a whole course on one page. This is room for some 50,000 members.
_LARGEST_REPLY = 32 * 2**20
_MOST_PAGES = 2_000
_LONGEST_ASKED_WAIT = timedelta(days=1)
_MEMBERS, _COLUMNS = TypeAdapter(Members), TypeAdapter(list[LineItem])
_TOKEN, _KEYS = TypeAdapter(AccessToken), TypeAdapter(dict[str, Any])

T = TypeVar("T")


class CallFailed(Exception):
    """A request came to nothing. Its text completes a sentence that begins with the system's name.

    A failure that `is_general` would meet any other request too. `wait` is what the platform
    asked for.
    """

    def __init__(
        self, problem: str, *, is_general: bool = False, wait: timedelta = timedelta()
    ) -> None:
        super().__init__(problem)
        self.is_general, self.wait = is_general, wait


@dataclass(frozen=True, slots=True)
class _Reply:
    status: int
    body: bytes
    next_page: str

    def read(self, shape: TypeAdapter[T]) -> T:
        if self.status >= 400:
            raise CallFailed(self.refusal)
        try:
            return shape.validate_json(self.body)
        except ValidationError:
            raise CallFailed("sent a reply that is not as LTI 1.3 has it") from None

    @property
    def refusal(self) -> str:
        words = " ".join(self.body[:200].decode(errors="replace").split())
        return f"answered {self.status}" + (f": {words}" if words and "<" not in words else "")


class Client:
    """Calls one platform under the tool's key. Every method may raise `CallFailed`."""

    def __init__(self, platform: Platform, private_key: str, clock: Callable[[], datetime]) -> None:
        self.platform, self._private_key, self._clock = platform, private_key, clock
        self._session = requests.Session()
        self._session.headers["User-Agent"] = "statquiz"
        self._tokens: dict[tuple[str, str], tuple[str, datetime]] = {}

    def close(self) -> None:
        self._session.close()

    def keyset(self) -> dict[str, Any]:
        return self._call("GET", self.platform.keys_url).read(_KEYS)

    def members(self, course: LmsCourse) -> list[Member]:
        """Those who are now in the course, from every page of its list."""
        accept = "application/vnd.ims.lti-nrps.v2.membershipcontainer+json"
        found: list[Member] = []
        for reply in self._pages(course, course.members_url, platforms.MEMBERS_SCOPE, accept):
            page = reply.read(_MEMBERS)
            if page.context.id != course.context:
                raise CallFailed("listed another course")
            found += (each for each in page.members if each.status == "Active")
        if not found:
            raise CallFailed("listed nobody, not even a teacher")
        return found

    def columns(self, course: LmsCourse) -> list[LineItem]:
        accept = "application/vnd.ims.lis.v2.lineitemcontainer+json"
        scope = course.columns_scope or platforms.COLUMNS_SCOPE
        pages = self._pages(course, course.columns_url, scope, accept)
        return [item for reply in pages for item in reply.read(_COLUMNS)]

    def post_score(self, course: LmsCourse, column_url: str, score: dict[str, object]) -> None:
        parts = urlsplit(column_url)
        url = parts._replace(path=f"{parts.path.rstrip('/')}/scores").geturl()
        headers = {"Content-Type": "application/vnd.ims.lis.v1.score+json"}
        reply = self._service(course, platforms.SCORE_SCOPE, url, headers, json.dumps(score))
        if reply.status >= 400:
            raise CallFailed(reply.refusal)

    def _pages(self, course: LmsCourse, url: str, scope: str, accept: str) -> Iterator[_Reply]:
        seen = set[str]()
        while url:
            if url in seen or len(seen) == _MOST_PAGES:
                raise CallFailed("sent a list whose pages do not end")
            seen.add(url)
            yield (reply := self._service(course, scope, url, {"Accept": accept}))
            url = reply.next_page and urljoin(url, reply.next_page)

    def _service(
        self, course: LmsCourse, scope: str, url: str, headers: dict[str, str], body: str = ""
    ) -> _Reply:
        if not platforms.is_own(self.platform, url):
            raise CallFailed(
                f"named {platforms.origin(url) or 'an unsafe address'}, which is not one of its"
                " registered addresses, so statquiz did not go there. If it should be, add it to"
                " the registration"
            )
        method, key = "POST" if body else "GET", (course.deployment, scope)
        token, expires = self._tokens.get(key, ("", self._clock()))
        if self._clock() < expires:
            reply = self._call(method, url, headers, body, token)
            if reply.status != 401:  # A token may be withdrawn before its time.
                return reply
        return self._call(method, url, headers, body, self._new_token(*key))

    def _new_token(self, deployment: str, scope: str) -> str:
        platform, now = self.platform, self._clock()
        claims = {
            "iss": platform.client_id,
            "sub": platform.client_id,
            "aud": platform.token_url,
            "jti": secrets.token_urlsafe(),
            f"{CLAIM}deployment_id": deployment,
        }
        form = {
            "grant_type": "client_credentials",
            "client_assertion_type": "urn:ietf:params:oauth:client-assertion-type:jwt-bearer",
            "client_assertion": signed(self._private_key, claims, now),
            "scope": scope,
        }
        reply = self._call("POST", platform.token_url, body=form)
        if reply.status >= 400:
            problem = f"would not let statquiz in, and {reply.refusal}"
            # The tool may be allowed to send scores without being allowed to read the lists.
            raise CallFailed(problem, is_general=scope == platforms.SCORE_SCOPE)
        token = reply.read(_TOKEN)
        expires = now + timedelta(seconds=token.expires_in - 60)
        self._tokens[deployment, scope] = token.access_token, expires
        return token.access_token

    def _call(
        self,
        method: str,
        url: str,
        headers: dict[str, str] | None = None,
        body: str | dict[str, str] = "",
        token: str = "",
    ) -> _Reply:
        def authorize(request: requests.PreparedRequest) -> requests.PreparedRequest:
            """As a plain header, the token would give way to a password in `~/.netrc`."""
            request.headers.update({"Authorization": f"Bearer {token}"} if token else {})
            return request

        content = bytearray()
        try:
            with self._session.request(
                method,
                url,
                headers=headers,
                data=body or None,
                auth=authorize,
                timeout=_PATIENCE,
                allow_redirects=False,
                stream=True,
            ) as response:
                for piece in response.iter_content(2**16):
                    content += piece
                    if len(content) > _LARGEST_REPLY:
                        raise CallFailed("sent a reply that is too large")
        except requests.exceptions.SSLError:
            raise CallFailed("has a certificate that is not trusted", is_general=True) from None
        except (requests.RequestException, ValueError):
            raise CallFailed("could not be reached", is_general=True) from None
        status = response.status_code
        reply = _Reply(status, bytes(content), response.links.get("next", {}).get("url", ""))
        if 300 <= status < 400:
            raise CallFailed("redirected the request, which statquiz does not follow")
        # Canvas also says "too many requests" with a 403.
        if status in (408, 429) or status >= 500 or (status == 403 and b"Rate Limit" in content):
            wait = _asked_wait(response.headers.get("Retry-After", ""), self._clock())
            raise CallFailed(reply.refusal, is_general=True, wait=wait)
        return reply


def _asked_wait(retry_after: str, now: datetime) -> timedelta:
    """The header gives either seconds or a date."""
    wait = timedelta()
    with suppress(ValueError, TypeError, OverflowError):
        is_seconds = retry_after.strip().isdecimal()
        seconds = timedelta(seconds=int(retry_after)) if is_seconds else None
        wait = parsedate_to_datetime(retry_after) - now if seconds is None else seconds
    return min(wait, _LONGEST_ASKED_WAIT)

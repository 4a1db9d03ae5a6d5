"""One student's page of a timed exam, which asks of the server what `draft.js` would."""

from __future__ import annotations

import asyncio
import json
import random
import re
import time
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlencode, urlsplit

# In seconds, as in draft.js.
REFRESH, _GIVE_UP, _LONGEST_RETRY, _LONGEST_RETRY_AT_ZERO = 15, 10, 4, 2
# How long after zero the pages are followed, which is until the grace is well over.
_WATCHED = 8


@dataclass(frozen=True, slots=True)
class Request:
    """`began` is the Unix time at which it was due to leave. `status` is 0 if no reply came."""

    kind: str
    began: float
    seconds: float
    status: int


@dataclass
class ExamPage:
    """`url` is the paper's, and `log` gains every request."""

    url: str
    log: list[Request]
    chance: random.Random
    #: When the time is up, as each reply has it.
    zeros: list[float] = field(default_factory=list)
    _edition: str = ""
    _serial: int = 0
    _stream: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def sit(self, answers: dict[str, str], start: float, zero: float, is_last: bool) -> None:
        """Press Start, and type the answers bit by bit. If it `is_last`, one is typed at zero."""
        await _until(start)
        await self._insist("page", "", None, start)
        await self._insist("page", "start", {}, time.time())
        page = await self._insist("page", "", None, time.time())
        self._edition = re.findall('name="paper" value="([^"]*)"', page)[0]
        boxes = list(answers.items())
        last = dict([boxes.pop()] if is_last else [])
        moment = time.time() + REFRESH
        while moment < zero:
            count = len(boxes) // (int((zero - moment) / REFRESH) + 1)
            await self._save("save", dict(boxes[:count]), moment)
            boxes, moment = boxes[count:], time.time() + REFRESH
        if last := dict(boxes) | last:
            await self._save("at zero", last, zero)
        elif moment < zero + _WATCHED:
            # It locks itself unasked, and goes on asking for news as before.
            await self._save("save", {}, moment)
        self._hang_up()

    async def _save(self, kind: str, typed: dict[str, str], moment: float) -> None:
        await _until(moment)
        self._serial += 1
        edits = [[label, text, "page", {"page": self._serial}, 0] for label, text in typed.items()]
        form = {"paper": self._edition, "edits": json.dumps(edits)}
        reply: dict[str, Any] = json.loads(await self._insist(kind, "draft", form, moment))
        self.zeros.append(time.time() + reply["clock"]["secondsLeft"])

    async def _insist(self, kind: str, page: str, form: dict[str, str] | None, began: float) -> str:
        """The reply's text, after as many tries as it takes within a minute or so."""
        longest = _LONGEST_RETRY_AT_ZERO if kind == "at zero" else _LONGEST_RETRY
        for failures in range(20):
            try:
                status, text = await asyncio.wait_for(self._ask(page, form), _GIVE_UP)
            except (OSError, EOFError, asyncio.TimeoutError):
                status, text = 0, ""
                self._hang_up()
            self.log.append(Request(kind, began, time.time() - began, status))
            if status in (200, 303):
                return text
            delay = min(0.5 * 2**failures, longest) * self.chance.uniform(0.5, 1)
            await _until(began := time.time() + delay)
        raise RuntimeError(f"The server keeps answering {status}.")

    async def _ask(self, page: str, form: dict[str, str] | None) -> tuple[int, str]:
        """Like a browser, this keeps its connection unless the server closes it."""
        address, body = urlsplit(self.url + page), urlencode(form or {})
        self._stream = self._stream or await asyncio.open_connection(address.hostname, address.port)
        reader, writer = self._stream
        lines = (
            f"{'GET' if form is None else 'POST'} {address.path} HTTP/1.1",
            f"Host: {address.netloc}",
            "Content-Type: application/x-www-form-urlencoded",
            f"Content-Length: {len(body)}",
        )
        writer.write("\r\n".join((*lines, "", body)).encode())
        head = (await reader.readuntil(b"\r\n\r\n")).decode().lower()
        text = await reader.readexactly(int(re.findall(r"content-length: (\d+)", head)[0]))
        if "connection: close" in head:
            self._hang_up()
        return int(head.split()[1]), text.decode()

    def _hang_up(self) -> None:
        if self._stream:
            self._stream[1].close()
        self._stream = None


async def _until(moment: float) -> None:
    await asyncio.sleep(max(moment - time.time(), 0))

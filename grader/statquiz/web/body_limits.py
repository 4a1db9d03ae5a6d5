"""A limit on a request's size that goes by its address, and is kept before its body is read."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from copy import copy
from typing import Any

from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.server import BaseWSGIServer


def limit_by_address(sockets: Iterable[object], largest_body: Callable[[str], int]) -> None:
    """Waitress has one limit for all, and stores a whole body before the app can refuse it."""

    class Parser(HTTPRequestParser):  # type: ignore[misc]
        adj: Any

        def parse_header(self, header_plus: bytes) -> None:
            super().parse_header(header_plus)
            if (largest := largest_body(self.path)) > self.adj.max_request_body_size:
                self.adj = copy(self.adj)
                self.adj.max_request_body_size = largest

    class Channel(HTTPChannel):  # type: ignore[misc]
        parser_class = Parser

    for each in sockets:
        if isinstance(each, BaseWSGIServer):
            each.channel_class = Channel

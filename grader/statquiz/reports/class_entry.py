"""All that the tables and the report need of one student, and its form as bytes."""

from __future__ import annotations

from dataclasses import replace

from msgspec import Struct, msgpack

from statquiz.grading.result import Result
from statquiz.reports.observations import Seen
from statquiz.storage.codec import FastCodec

# MessagePack holds the NaN that stands for what was not typed, and JSON holds a time's zone.
_RESULTS = FastCodec(Result)
_ENTRIES = msgpack.Decoder(tuple[bytes, str, list[Seen], list[list[Seen]]])


class ClassEntry(Struct, frozen=True):
    """A result, its `lines` of `parts.csv`, and its answers as they are `seen`, if they are sound.

    With `retry: fresh`, `firsts` has the views of the first tries that `first_tries` gives.
    """

    result: Result
    lines: str
    seen: list[Seen]
    firsts: list[list[Seen]]

    def pack(self) -> bytes:
        """So that any class fits in memory, this leaves out the result's marks by part."""
        result = _RESULTS.json(replace(self.result, marks=None, tries=(), written=()))
        return msgpack.encode((result, self.lines, self.seen, self.firsts), enc_hook=_plain)

    @classmethod
    def unpack(cls, packed: bytes) -> ClassEntry:
        result, lines, seen, firsts = _ENTRIES.decode(packed)
        return cls(_RESULTS.from_json(result), lines, seen, firsts)


def _plain(value: str | float) -> str | float:
    """One of NumPy's numbers, or a subclass of `str`, as MessagePack can hold it."""
    return str.__str__(value) if isinstance(value, str) else float(value)

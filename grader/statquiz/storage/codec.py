"""Stored objects as bytes: JSON of the frozen objects, compressed."""

from __future__ import annotations

import json
import math
import zlib
from dataclasses import MISSING, dataclass, field, fields, is_dataclass
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any, Generic, TypeVar

import msgspec
from isal import isal_zlib

from statquiz.authoring.source import ExerciseFiles, Source
from statquiz.errors import Undecodable
from statquiz.papers.blueprint import Blueprint
from statquiz.papers.paper import Paper
from statquiz.roster.class_list import Enrolment
from statquiz.scans.layout import Printing

if TYPE_CHECKING:
    from pydantic import TypeAdapter

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Sources:
    """Every file that the papers were made from, and the exercises that each topic then held.

    `quiz_file` is the way from the quiz's folder to its file, quoted as in a URL. Then come the
    class, and the options of `build` that hold until they are given again.
    """

    seed: str
    quiz: Source
    exercises: dict[str, ExerciseFiles]
    topics: dict[str, tuple[str, ...]]
    quiz_file: str = ""
    enrolment: Enrolment = field(default_factory=Enrolment)
    base_url: str = ""
    formats: tuple[str, ...] = ("html",)
    page_size: str = "letter"
    large_print: bool = False
    #: What its course calls the quiz, once it has been built as part of one.
    name_in_course: str = ""
    answer_sheet: bool = False

    @classmethod
    def of(cls, blueprint: Blueprint) -> Sources:
        topics = {slot.topic: slot.pool for slot in blueprint.quiz.slots if slot.topic}
        return cls(blueprint.seed, blueprint.quiz.source, blueprint.files, topics)


class Codec(Generic[T]):
    """Fields at their default are left out, so a default is part of the stored format.

    Bytes that are no such object raise `Undecodable`.
    """

    def __init__(self, shape: type[T]) -> None:
        self._shape = shape

    @cached_property
    def _adapter(self) -> TypeAdapter[T]:
        from pydantic import TypeAdapter

        return TypeAdapter(self._shape)

    def json(self, value: T) -> bytes:
        return self._adapter.dump_json(value, exclude_defaults=True)

    def from_json(self, text: bytes | str) -> T:
        try:
            return self._validated(text)
        except (ValueError, msgspec.DecodeError) as error:
            raise Undecodable(str(error)) from None

    def _validated(self, text: bytes | str) -> T:
        return self._adapter.validate_json(text)

    def pack(self, value: T) -> bytes:
        return isal_zlib.compress(self.json(value), 1)

    def unpack(self, packed: bytes) -> T:
        return self.from_json(zlib.decompress(packed))


class FastCodec(Codec[T]):
    """For what `build` and `grade` store by the thousand.

    msgspec starts and runs several times faster than pydantic. It leaves defaults out only for
    its own `Struct`, and writes every field of a dataclass.
    """

    @cached_property
    def _decoder(self) -> msgspec.json.Decoder[T]:
        return msgspec.json.Decoder(self._shape, strict=False)  # This reads "Infinity" too.

    def json(self, value: object) -> bytes:
        return msgspec.json.encode(value, enc_hook=_plain)

    def _validated(self, text: bytes | str) -> T:
        return self._decoder.decode(text)


def without_defaults(value: Any) -> object:
    """A dataclass as a dict of the fields that were set, and so for those inside it or its tuples.

    A `FastCodec` then writes the same bytes before and after a new field is added.
    """
    if isinstance(value, tuple):
        return [*map(without_defaults, value)]
    if not (defaults := _defaults(value.__class__)):
        return value
    return {
        name: without_defaults(own)
        for name, default in defaults.items()
        if (own := getattr(value, name)) is not default and own != default
    }


@cache
def _defaults(shape: type) -> dict[str, object]:
    return {
        each.name: each.default if each.default_factory is MISSING else each.default_factory()
        for each in (fields(shape) if is_dataclass(shape) else ())
    }


def _plain(value: Any) -> object:
    """One of NumPy's numbers, or a subclass of `float` or `str`, as JSON can hold it."""
    if isinstance(value, str):
        return str.__str__(value)
    if isinstance(value, float):
        return float(value) if math.isfinite(value) else json.dumps(float(value))
    return value.tolist()


PAPERS = FastCodec(Paper)
SOURCES = FastCodec(Sources)
PRINTINGS = Codec(Printing)

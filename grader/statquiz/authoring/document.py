"""YAML as authors type it: every scalar stays text, and every node knows its line."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

import yaml
from msgspec import Struct

from statquiz.authoring.source import Source
from statquiz.errors import AuthorError, Place, suggest

# Far above any real file; they stop aliases that multiply, and nesting that exhausts the stack.
MOST_NODES = 50_000
DEEPEST = 30

_NUMBER = re.compile(r"[-+]?((0|[1-9]\d*)(\.\d*)?|\.\d+)([eE][-+]?\d{1,3})?")
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_LINE_START = re.compile(r"^[- \xa0]*(\w+:[ \xa0]+)?", re.MULTILINE)
_QUOTE = "Put the text in single quotes, or on the lines below a `|`."


class Node(Struct, frozen=True):
    """A scalar, a list or a mapping, with the ways to take it as what a key expects."""

    raw: yaml.Node
    source: Source

    @property
    def place(self) -> Place:
        return Place(self.source.name, self.raw.start_mark.line + 1)

    @property
    def text_place(self) -> Place:
        """Where the text starts: a block's first line is the one below its `|`."""
        return self.place.below(1) if getattr(self.raw, "style", "") in ("|", ">") else self.place

    @property
    def is_list(self) -> bool:
        return isinstance(self.raw, yaml.SequenceNode)

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.raw, yaml.MappingNode)

    @property
    def is_empty(self) -> bool:
        return self.raw.value == "" and self.is_plain

    @property
    def is_plain(self) -> bool:
        return isinstance(self.raw, yaml.ScalarNode) and not self.raw.style

    @property
    def is_folded(self) -> bool:
        """Whether YAML has joined lines of this text into one."""
        style = getattr(self.raw, "style", "")
        return style != "|" and "\n" in self.written.strip()

    @property
    def is_inline(self) -> bool:
        """Whether this is a list or mapping in brackets."""
        return bool(getattr(self.raw, "flow_style", False))

    @property
    def written(self) -> str:
        return self.source.text[self.raw.start_mark.index : self.raw.end_mark.index]

    def error(self, problem: str, mend: str = "") -> AuthorError:
        return AuthorError(problem, mend, self.place)

    def scalar(self) -> str:
        if self.is_inline:
            raise self.error(f"YAML takes text that starts with `{self.written[0]}` apart.", _QUOTE)
        if self.is_mapping:
            raise self.error("Text is expected here, but a colon makes it a mapping.", _QUOTE)
        if self.is_list:
            raise self.error("Text is expected here, but a dash makes it a list.", _QUOTE)
        if self.is_empty:
            raise self.error("This key has no value.", f"If it starts with `#`: {_QUOTE}")
        return str(self.raw.value)

    def text(self) -> str:
        """Words for a reader, of which YAML must have dropped none."""
        text = self.scalar()
        rest = self.source.text[self.raw.end_mark.index :].partition("\n")[0]
        # Set off by two spaces, it is meant as a comment; `ticket #3` and `the # of heads` are not.
        if self.is_plain and rest.lstrip().startswith("#") and not re.match(r"\s{2,}#\s", rest):
            raise self.error(
                f"YAML drops `{rest.strip()}` from this text, as a comment.",
                f"{_QUOTE} If it is a comment, give it a line of its own.",
            )
        return text

    def word(self, known: Iterable[str], what: str) -> str:
        """One of the `known` words, in any letter case."""
        word, known = self.scalar().strip().lower(), list(known)
        if word not in known:
            raise self.error(f"`{self.scalar()}` is no {what}.", suggest(word, known, "choices"))
        return word

    def flag(self) -> bool:
        word = self.scalar().strip().lower()
        if word not in _FLAGS:
            raise self.error(f"`{self.scalar()}` is neither true nor false.", "Write one of those.")
        return _FLAGS[word]

    def number(self, low: float, high: float = math.inf) -> float:
        text = self.scalar().strip()
        limits = f"from {low:g} to {high:g}" if high < math.inf else f"of {low:g} or more"
        if not _NUMBER.fullmatch(text) or math.isinf(float(text)):
            raise self.error(
                f"`{text}` is not a number {limits}.", "Write digits, with a point for decimals."
            )
        if not low <= float(text) <= high:
            raise self.error(f"`{text}` is out of range here.", f"Give a number {limits}.")
        return float(text)

    def share(self) -> float:
        """A number from 0 to 1, which may be written as a percentage."""
        text = self.scalar().strip()
        figure = text.removesuffix("%").strip()
        whole = 100 if text.endswith("%") else 1
        if not (_NUMBER.fullmatch(figure) and 0 <= float(figure) <= whole):
            raise self.error(
                f"`{text}` is not a share from 0 to 1.", "For a tenth, write 0.1 or 10%."
            )
        return float(figure) / whole

    def whole(self, low: int, high: float = math.inf) -> int:
        number = self.number(low, high)
        if not number.is_integer():
            raise self.error(f"`{self.scalar()}` is not a whole number.", "Leave off the decimals.")
        return int(number)

    def items(self) -> list[Node]:
        """The items of a list. A single value is a list of one."""
        if self.is_list:
            return [Node(item, self.source) for item in self.raw.value]
        return [] if self.is_empty else [self]

    def entries(self) -> list[tuple[Node, Node]]:
        """The keys and values of a mapping, in order; no key twice."""
        if self.is_empty:
            return []
        if not self.is_mapping:
            raise self.error(
                "Lines of `key: value` are expected here.",
                "Indent them below their key, with a space after each colon and no dashes.",
            )
        entries = [(Node(k, self.source), Node(v, self.source)) for k, v in self.raw.value]
        seen: dict[str, Node] = {}
        for key, value in entries:
            if self.is_inline and value.is_empty:
                raise key.error(
                    f"Inside braces a comma ends a value, so `{key.written}` is cut off.",
                    "Put the whole value in single quotes or, if it is a list, in square brackets.",
                )
            if key.written == "<<":
                raise key.error("YAML's merge key `<<` is not supported.", "Write the keys out.")
            _once(key, key.scalar(), seen)
        return entries

    def by_key(self) -> dict[str, Node]:
        """The values of a mapping by their keys in lower case, whatever those are."""
        return {key.scalar().lower(): value for key, value in self.entries()}

    def fields(self, known: Sequence[str], required: Sequence[str] = ()) -> dict[str, Node]:
        """The values of a mapping whose keys are fixed, in any letter case."""
        seen: dict[str, Node] = {}
        fields = {}
        for key, value in self.entries():
            name = key.scalar() if key.scalar() in known else key.scalar().lower()
            if name not in known:
                mend = suggest(name, known, "keys")
                raise key.error(f"`{key.scalar()}` is not a key that belongs here.", mend)
            _once(key, name, seen)
            fields[name] = value
        for name in required:
            if name not in fields:
                raise self.error(f"`{name}` is missing here.", f"Add a line `{name}: ...`.")
        return fields

    def data(self) -> Any:
        """Literal values. Only what is plainly a number, `true` or `false` stops being text."""
        if self.is_list:
            return [item.data() for item in self.items()]
        if self.is_mapping and not self.written.startswith("{{"):
            return {key.scalar(): value.data() for key, value in self.entries()}
        text = self.scalar()
        if self.is_plain and _NUMBER.fullmatch(text):
            if math.isinf(float(text)):
                raise self.error("This number is too large.", "Put it in quotes if it is text.")
            return float(text) if set(text) & set(".eE") else int(text)
        if self.is_plain and text.lower() in ("true", "false"):
            return self.flag()
        if "{{" in text or "{%" in text:
            raise self.error(
                "Jinja is not filled in here; it would be printed as it stands.",
                "Keep plain words here, and put the sentence in `prompt`, `ask` or an option.",
            )
        return self.text().strip()


def parse(source: Source) -> Node:
    """The file's one YAML document."""
    # Text copied from a web page has no-break spaces in its indentation and after its keys.
    spaced = _LINE_START.sub(lambda start: start[0].replace("\xa0", " "), source.text)
    source = replace(source, text=spaced)
    try:
        root = _CheckingLoader(source).get_single_node()
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, source) from None
    except yaml.reader.ReaderError as error:
        line = source.text.count("\n", 0, error.position) + 1
        problem = "This line holds a character that is not text."
        raise AuthorError(
            problem, "Save the file as plain text.", Place(source.name, line)
        ) from None
    if root is None:
        raise AuthorError("This file is empty.", "Start it with `title:`.", Place(source.name, 1))
    return Node(root, source)


def _once(key: Node, name: str, seen: dict[str, Node]) -> None:
    if name in seen:
        raise key.error(
            f"`{name}` is given twice, first on line {seen[name].place.line}.",
            "Remove or rename one of them.",
        )
    seen[name] = key


class _CheckingLoader(yaml.SafeLoader):
    """Refuses, before it is built, what is too big or what YAML would silently change."""

    def __init__(self, source: Source) -> None:
        super().__init__(source.text)
        self.source = source
        self.count = 0
        self.open_nodes: list[tuple[str | None, int]] = []
        self.sizes: dict[str | None, int] = {}

    def get_event(self) -> Any:
        event = super().get_event()  # type: ignore[no-untyped-call]
        place = Place(self.source.name, event.start_mark.line + 1)
        if isinstance(event, yaml.AliasEvent):
            inside_itself = any(anchor == event.anchor for anchor, _ in self.open_nodes)
            self.count += MOST_NODES if inside_itself else self.sizes.get(event.anchor, 1)
        elif isinstance(event, yaml.CollectionStartEvent):
            self.open_nodes.append((event.anchor, self.count))
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = self.open_nodes.pop()
            self.sizes[anchor] = self.count - start
        elif isinstance(event, yaml.ScalarEvent):
            assert event.start_mark is not None and event.end_mark is not None
            written = self.source.text[event.start_mark.index : event.end_mark.index]
            _check_scalar(event, written, place)
        self.count += 1
        if self.count > MOST_NODES or len(self.open_nodes) > DEEPEST:
            raise AuthorError(
                f"This file is over the limit of {MOST_NODES:,} values or {DEEPEST} levels.",
                "Use fewer aliases and less nesting.",
                place,
            )
        return event


def _check_scalar(event: yaml.ScalarEvent, written: str, place: Place) -> None:
    if event.tag:
        raise AuthorError("YAML drops a first word that starts with `!`.", _QUOTE, place)
    if event.style == '"':
        # `\n` and `\u00e9` may be meant as escapes, but not next to math, where `\nu` is likelier.
        meant = r'\\["\\]' if "$" in written else r'\\["\\nu\n]'
        if found := re.search(r"\\[a-zA-Z]*", re.sub(meant, "", written)):
            raise AuthorError(
                f"In double quotes YAML takes `{found[0]}` for an escape and garbles it.",
                "Use single quotes, where a backslash is only a backslash.",
                place,
            )


def _syntax_error(error: yaml.MarkedYAMLError, source: Source) -> AuthorError:
    problem = error.problem or ""
    starts_earlier = "end of stream" in problem or "scanning" in (error.context or "")
    inline = "flow" in (error.context or "")
    mark = (error.context_mark if starts_earlier or inline else None) or error.problem_mark
    number = mark.line if mark else 0
    line = [*source.text.split("\n"), ""][number]
    value = re.sub(r"^\s*(- )?([\w-]+:\s+)?", "", line)
    if "'\\t'" in problem or line.startswith("\t"):
        mend = "Use spaces, not tabs."
    elif "another document" in problem:
        mend = "Remove this `---`: a file holds one exercise or one quiz."
    elif "escape" in problem:
        mend = "Use single quotes, where a backslash is only a backslash."
    elif "mapping values" in problem and ": " in f"{value} ":
        mend = f"A colon and a space inside plain text start a new key. {_QUOTE}"
    elif inline and "'?'" in problem:
        mend = "Inside braces or brackets a `?` ends the text. Put the text in single quotes."
    elif value.startswith("!["):
        mend = f"YAML gives `!` at a value's start a meaning. {_QUOTE}"
    elif value[:1] in tuple("{[*&%@`'\"|>-") or inline:
        mend = f"YAML gives brackets, quotes, `-` and `*` at a value's start a meaning. {_QUOTE}"
    else:
        mend = "Check this line's indentation, and that a space follows its key's colon."
    return AuthorError(f"This is not valid YAML: {problem}.", mend, Place(source.name, number + 1))

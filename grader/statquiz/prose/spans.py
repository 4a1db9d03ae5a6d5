"""A filled text sorted into words, code, money and math, and rewritten to parse one way only.

The work is done on the text with a mark in place of each number, so it is done once for all
the papers that differ only in their numbers.
"""

from __future__ import annotations

import re
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from statquiz.errors import AuthorError, Place
from statquiz.prose.fences import cut_outside_code
from statquiz.prose.mathspans import MATH_DIGITS, mended
from statquiz.prose.printing import CLOSE, DIGITS, MINUS, OPEN, SIGN

_DIGIT = f"[0-9{DIGITS}]"
_AMOUNT = re.compile(rf"{OPEN}?[{SIGN}.]?{_DIGIT}(?:[0-9]|[.,][0-9])*{CLOSE}?")
_MORE_MATH = re.compile(r"\s*(?:\\[a-zA-Z]|[\^_]|[=+<>]\s*[^\s$\\])|(?!bn|k|m)[a-z(]")
_WORD = re.compile(r"(?<!\S)[a-zA-Z]{2,}[,.;:]?(?!\S)")
_NEGATIVE = rf"{SIGN}(?:\\\$)?{DIGITS}%?"
_VALUE = re.compile(f"{OPEN}([^{OPEN}{CLOSE}]*){CLOSE}")
_MARK = re.compile(f"([{DIGITS}{MATH_DIGITS}])")
_BEFORE_ARGUMENT = re.compile(rf"(?:[\^_}}\]{CLOSE}{DIGITS}]|\\[a-zA-Z]+[0-9]?) ?\Z")
_SPECIAL = re.compile(
    r"(?P<code>^[ >]*(?P<fence>`{3,}|~{3,})[^`\n]*\n(?s:.*?)(?:^[ >]*(?P=fence)|\Z)"
    r"|(?<!`)(?P<ticks>`+)(?!`)(?:.|\n(?![ \t]*\n))+?(?<!`)(?P=ticks)(?!`))"
    r"|(?P<math>\$\$?|\\[(\[])|\\.|(?P<stars>\*+)",
    re.MULTILINE,
)
_SPECIAL_CHARACTERS = "`~$\\*"
_CLOSERS = {"$": "$", "$$": "$$", r"\(": r"\)", r"\[": r"\]"}
_BLANK_LINE = re.compile(r"\n[ \t>]*\n")
# A blank line with text on both sides, and not inside a value.
_BETWEEN_PARAGRAPHS = re.compile(
    rf"\n\n(?:(?<=[^\s{OPEN}{CLOSE}]\n\n)|(?<=[^\s{OPEN}]{CLOSE}\n\n))"
    rf"(?={OPEN}?[^\s{OPEN}{CLOSE}])(?![^{OPEN}{CLOSE}]*{CLOSE})"
)
_CONTAINER = re.compile(r"[ \t>]*(?:(?:[-*+]|[0-9]+[.)]) +)?")
_NUMBERED = re.compile(rf"(\n{_CONTAINER.pattern}{DIGITS})([.)])(?!\S)")
_QUOTED = re.compile(rf"(\n *)>(?==| ?[{SIGN}.]?{_DIGIT}[0-9.%]*(?:\n|\Z))")
_TABLE_RULE = re.compile(r"(?=.*\|)[ >]*\|? *:?-+:? *(?:\| *:?-+:? *)*\|? *")
_OPERAND = re.compile(rf"[\w$%{DIGITS}{SIGN}{CLOSE}{OPEN}]")
# The parser takes no `$` that touches a digit as math. This unseen character parts them.
_JOINER = "&NoBreak;"
_DOLLAR_MEND = r"Write math as `$x + 1$`, within one paragraph, and a dollar sign as `\$`."


class _Layout(NamedTuple):
    """Markdown whose every second piece is left for a number, and which of those are math."""

    pieces: list[str]
    in_math: list[int]


def markdown(marked: str) -> str:
    """Marked text as Markdown. An AuthorError's place is a line of that text."""
    given = marked.split(DIGITS)
    layout = _layout(DIGITS.join(given[::2]))
    pieces = layout.pieces.copy()
    pieces[1::2] = given[1::2]
    for index in layout.in_math:
        if MINUS in (digits := pieces[index]) or "," in digits:
            pieces[index] = digits.replace(MINUS, "-").replace(",", "{,}").replace("{,} ", ", ")
    return "".join(pieces)


@lru_cache(maxsize=1024)
def _layout(shape: str) -> _Layout:
    pieces = _MARK.split(_by_paragraphs(shape))
    return _Layout(pieces, [i for i in range(1, len(pieces), 2) if pieces[i] == MATH_DIGITS])


def _by_paragraphs(shape: str) -> str:
    """Texts that differ in one paragraph mostly share the rest, so each is read by itself."""
    if "\n\n" in shape:
        with suppress(AuthorError):  # It is raised again below, with its line in the whole text.
            return "\n\n".join(map(_read, cut_outside_code(shape, _BETWEEN_PARAGRAPHS.split)))
    return _read(shape)


@lru_cache(maxsize=8192)
def _read(shape: str) -> str:
    return _Reader(_VALUE.sub(_unmarked_unless_argument, shape)).read()


def _unmarked_unless_argument(value: re.Match[str]) -> str:
    follows_command = _BEFORE_ARGUMENT.search(
        value.string, max(0, value.start() - 20), value.start()
    )
    return value[0] if follows_command and not re.search(r"\n|(?<!\\)\$", value[1]) else value[1]


class _Reader:
    """One pass over a text, from left to right."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.table_lines = _table_lines(text.split("\n")) if "|" in text else {}
        self.out = ""
        self.words = ""  # read since the last math or code, and not yet written out
        self.at = 0
        self.open_stars: dict[str, int] = {}
        self.bars_in_math = [0] * (text.count("\n") + 1)

    def read(self) -> str:
        has_special = any(map(self.text.__contains__, _SPECIAL_CHARACTERS))
        while has_special and (found := _SPECIAL.search(self.text, self.at)):
            self.words += self.text[self.at : found.start()]
            self.at = found.end()
            if found["code"]:
                self._write(re.sub(f"[{OPEN}{CLOSE}]", "", found[0]).replace(SIGN, "-"))
            elif found["math"]:
                self._read_math(found)
            else:
                self.words += self._stars(found) if found["stars"] else found[0]
        self.words += self.text[self.at :]
        self._write("")
        self._check_tables()
        return _tables_ended(self.out).strip()

    def _write(self, verbatim: str) -> None:
        self.out += _mended_words(self.words, starts_line=self.out[-1:] in ("", "\n")) + verbatim
        self.words = ""

    def _line(self, position: int) -> int:
        return self.text.count("\n", 0, position)

    def _stars(self, found: re.Match[str]) -> str:
        """Stars between two operands multiply, unless they close an emphasis."""
        stars, start = found[0], found.start()
        before, after = self.text[start - 1 : start] or " ", self.text[self.at : self.at + 1] or " "
        opened = self.open_stars.pop(stars, None)
        is_open = opened is not None and not _BLANK_LINE.search(self.text, opened, start)
        if is_open and not before.isspace():
            return stars
        if (_OPERAND.match(before) or before in ")]") and (_OPERAND.match(after) or after in "(-"):
            return r"\*" * len(stars)
        if not after.isspace():
            self.open_stars[stars] = start
        return stars

    def _read_math(self, found: re.Match[str]) -> None:
        opener, line = found[0], self._line(found.start())
        end = self._closer(_CLOSERS[opener])
        try:
            if opener == "$" and _is_currency(self.text, self.at, end):
                self.words += r"\$"
                return
            if end is None or (opener == "$" and _is_misread(self.text, self.at, end)):
                excerpt = self.text[found.start() :].partition("\n")[0][:30]
                excerpt = re.sub(f"[{SIGN}{OPEN}{CLOSE}]", "", excerpt).replace(DIGITS, "…")
                raise AuthorError(f"The `{opener}` in `{excerpt}` is never closed.", _DOLLAR_MEND)
            source = self.text[self.at : end]
            self.at = end + len(opener)
            self.bars_in_math[line] += _bars(source)
            self._write_math(source, line, is_display=opener in ("$$", r"\["))
        except AuthorError as error:
            raise AuthorError(error.problem, error.mend, Place("", line + 1)) from None

    def _closer(self, closer: str) -> int | None:
        """Where the closing delimiter begins, if this paragraph (or table row) has one."""
        in_table = self._line(self.at) in self.table_lines
        limit = (re.compile("\n") if in_table else _BLANK_LINE).search(self.text, self.at)
        pattern = re.compile(rf"{re.escape(closer)}|\\.")
        ahead = pattern.finditer(self.text, self.at, limit.start() if limit else len(self.text))
        return next((found.start() for found in ahead if found[0] == closer), None)

    def _write_math(self, source: str, line: int, *, is_display: bool) -> None:
        self._write("")
        in_table = line in self.table_lines
        current = self.out.rpartition("\n")[2]
        if current.lstrip().startswith(">"):
            source = re.sub(r"\n[ >]*", " ", source)
        if is_display and not in_table:
            self._write_display(source, current)
            return
        latex = (r"\displaystyle " if is_display else "") + mended(source, in_table=in_table)
        last, ahead = self.out[-1:], self.text[self.at : self.at + 2].lstrip(OPEN)[:1]
        before = _JOINER if last.isdigit() or last in (DIGITS, "$") else ""
        after = _JOINER if ahead.isdigit() or ahead == DIGITS else ""
        self.out += f"{before}${latex}${after}"

    def _write_display(self, source: str, current: str) -> None:
        """Give the formula a paragraph of its own, inside the list item or quote it is in."""
        tail = _match(r"([.,;]?)[ \t]*(\n?)", self.text, self.at)
        self.at = tail.end()
        container = _match(_CONTAINER, current)[0]
        indent = re.sub(r"[^>\t]", " ", container)
        gap = f"\n{indent.rstrip()}\n"
        if current != container:
            self.out = self.out.rstrip(" ") + gap + indent
        elif current == indent and self.out.removesuffix(current)[-2:].strip():
            self.out = self.out.removesuffix(current)[:-1] + gap + indent
        self.out += f"$${mended(source.rstrip() + tail[1], in_table=False)}$$"
        if tail[2]:
            self.out += "\n" if self.text.startswith("\n", self.at) else gap
        elif self.at < len(self.text):
            self.out += gap + indent

    def _check_tables(self) -> None:
        """The parser drops a row's extra cells, and ignores a table whose rule is too short."""
        lines = self.text.split("\n")
        for line, rule in self.table_lines.items():
            cells, columns = _cells(lines[line]) - self.bars_in_math[line], _cells(lines[rule])
            if cells > columns or (line < rule and cells != columns):
                raise AuthorError(
                    f"This row has {cells} cells, but the table's `|---|` line has {columns}.",
                    r"Give every line the same number of cells. Write a bar in a cell as `\|`.",
                    Place("", line + 1),
                )


def _match(pattern: str | re.Pattern[str], text: str, start: int = 0) -> re.Match[str]:
    """The match of a pattern that can match nothing at all."""
    return next(re.compile(pattern).finditer(text, start))


def _is_currency(text: str, start: int, end: int | None) -> bool:
    """Whether the `$` before `start` is a dollar sign, given the next `$` at `end`."""
    if text[start - 2 : start + 1] == "($)":
        return True
    amount = _AMOUNT.match(text, start)
    if not amount:
        return False
    if end is not None:
        inside, after = text[start:end], text[end + 1 : end + 2]
        if _AMOUNT.match(text, end + 1):
            closes = re.search(rf"[\w)}}{DIGITS}]\Z", inside) and not _has_words(inside)
        elif after.strip() in ("", *".,;:?!)|"):
            closes = not (re.search(r"[\s(]\Z", inside) and _has_words(inside))
        else:
            closes = not re.search(r"(?:[\s(\[“\"/=–—-]|\s[*_]+)\Z", inside)
        if closes:
            return False
    return not _MORE_MATH.match(text, amount.end())


def _is_misread(text: str, start: int, end: int) -> bool:
    """Whether the next `$` looks like the start of something else, not the end of this."""
    inside, after = text[start:end], text[end + 1 : end + 3]
    if not inside[-1:].isspace():
        return inside[:1].isspace() and _has_words(inside)
    opens = re.match(rf"[\w\\{DIGITS}{SIGN}]", after) and not inside[0].isspace()
    is_price = _AMOUNT.match(inside.lstrip()) and re.match(f" ?{_DIGIT}", after)
    return bool(opens or is_price or _has_words(inside))


def _has_words(latex: str) -> bool:
    """Whether this holds English, as against symbols such as SE or np."""
    words = _WORD.findall(re.sub(r"\{[^{}]*\}", "{}", latex))
    return any(not word.isupper() and word not in ("np", "nq", "df", "dx", "xy") for word in words)


def _mended_words(words: str, *, starts_line: bool) -> str:
    words = ("\n" if starts_line else "x") + words.replace(OPEN, "").replace(CLOSE, "")
    if SIGN in words:
        words = _mended_signs(words)
    # Neither a value that ends a sentence nor "> 0.05" begins a block.
    words = _NUMBERED.sub(r"\1\\\2", words)
    return _QUOTED.sub(r"\1\\>", words)[1:].replace(SIGN, MINUS)


def _mended_signs(words: str) -> str:
    words = words.replace(rf"\${SIGN}", rf"{SIGN}\$")
    words = re.sub(rf"({_NEGATIVE})(?=[\^²³])", r"(\1)", words)
    # A sign that begins a line is a bullet, and a dash after a word is a dash.
    operand = rf"[0-9)%{DIGITS}]|\b[a-zA-Z]"
    words = re.sub(rf"(?<=[^\s>])( *)\+( *){SIGN}", rf"\1{MINUS}\2", words)
    words = re.sub(rf"((?:{operand}) *)-( *{SIGN})", rf"\1{MINUS}\2", words)
    return re.sub(
        rf"((?:[{MINUS}×·÷±]|(?:{operand}) *(?:/|\\\*| \* )) *)({_NEGATIVE})", r"\1(\2)", words
    )


def _bars(text: str) -> int:
    return text.count("|") - text.count(r"\|")


def _cells(row: str) -> int:
    return _bars(re.sub(r"^\||(?<!\\)\|$", "", row.strip(" \t>"))) + 1


def _table_lines(lines: list[str]) -> dict[int, int]:
    """For each line of a table, the line that holds its `|---|` rule."""
    found: dict[int, int] = {}
    fenced = False
    for index, line in enumerate(lines):
        fenced ^= line.lstrip(" >").startswith(("```", "~~~"))
        if index - 1 in found and "|" in line:
            found[index] = found[index - 1]
        elif index and not fenced and "|" in lines[index - 1] and _TABLE_RULE.fullmatch(line):
            found[index - 1] = found[index] = index
    return found


def _tables_ended(text: str) -> str:
    """A blank line after each table, or the next sentence would become a row of it."""
    if "|" not in text:
        return text
    lines = text.split("\n")
    tables = _table_lines(lines)
    return "\n".join(
        "\n" + line if index - 1 in tables and index not in tables and line.strip(" >") else line
        for index, line in enumerate(lines)
    )

"""An answer sheet, read line by line as people type it."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator

from msgspec import Struct

from statquiz.causes import Cause, Why
from statquiz.submissions.formats.fences import split_fenced
from statquiz.submissions.hand_in import Sheet

# Only what labels are made of is folded to ASCII: NFKC would turn the answer 10² into 102.
_PLAIN = {
    **{code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)},
    **dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\ufeff\x1a"), None),
}
# A spreadsheet's error value is an answer, though an unreadable one, and not a comment.
COMMENT = re.compile(r"#(?!DIV/0!|N/A|NAME\?|NULL!|NUM!|REF!|VALUE!)")
LABEL = re.compile(
    r"(?:[*•>-]\s{1,3})?\(?(?:(?:question|q)\.?\s{0,3})?0?(?P<number>[1-9]\d{0,2})"
    r"(?P<gap>[._-]?\s{0,3})(?:\((?P<inner>[a-z]{1,2})\)|(?P<letters>[a-z]{1,2})(?![a-z]))",
    re.IGNORECASE | re.ASCII,
)
# `2a.1` is a cell only where what follows cannot be the rest of a number that starts with 1.
CELL = re.compile(r"\.([1-9]\d{0,2})(?=\s*[:=)]|\.(?:\s|$)|\s*$|\s+[-−]?[\d.(\[])", re.ASCII)
SEPARATOR = re.compile(r"\s*(?:[.)]{0,2}\s*(?::\s*=?|=>?|->|→)|\)\.(?=\s|$)|\.?\)|\.(?=\s|$))")
DASH = re.compile(r"\s*[-–—]\s+")
FIELD = re.compile(r"(paper|student)(?:[ _](?:code|id|number))?\s*(?:[:=\t]|$)", re.IGNORECASE)
NEXT_LABEL = re.compile(r"[,;]?\s(?=[1-9]\d?[a-z](?:\.\d{1,3})?:)", re.IGNORECASE)
# A heading or a mistyped label, which is no answer to the label above it.
NUMBERED = re.compile(r"(?:\d{1,3}|[a-z])[:.)]\s+\S|(?:question|q)\s?\d", re.IGNORECASE)
CODE = re.compile(r"(?<![0-9A-Z])[0-9A-Z]{4}-[0-9A-Z]{4}-[0-9A-Z]{2}(?![0-9A-Z])", re.IGNORECASE)
CODE_LENGTH = 10
_GAP = re.compile(r"\s{2,}")
_BULLET = re.compile(r"[*•>-]|q(uestion)?\.?", re.IGNORECASE)
_LOOKALIKES = str.maketrans("OIL", "011")
# How much of a line a message repeats, and how many such messages a sheet gets.
QUOTED_LENGTH = 60
MAX_PROBLEMS = 50


class _Entry(Struct, frozen=True):
    """A labelled line. With a `doubt` it is not read, unless its answer follows below."""

    label: str
    value: str
    doubt: Why | None = None


def read_sheet(text: str) -> Sheet:
    """Read a sheet. A line that is not understood becomes a problem and costs only itself."""
    given: dict[str, dict[str, int]] = {}
    problems: list[Cause] = []
    blocks, text = split_fenced(text)
    for block in blocks:
        given.setdefault(block.label, {}).setdefault(block.text, block.line)
    for number, line, entry in _entries(text):
        if entry is None or entry.doubt:
            why = (entry and entry.doubt) or Why.LINE_WITHOUT_LABEL
            label = entry.label.partition(".")[0] if entry else ""
            problems.append(why(number, _quoted(line), label))
        elif entry.value:
            value = paper_code(entry.value) if entry.label == "paper" else entry.value
            given.setdefault(entry.label, {}).setdefault(value, number)
    if len(problems) > MAX_PROBLEMS:
        problems[MAX_PROBLEMS:] = [Why.MORE_LINES(len(problems) - MAX_PROBLEMS)]
    for label, values in given.items():
        if len(values) > 1:
            lines = " and ".join(map(str, values.values()))
            problems.append(Why.LINES_DIFFER(lines, label))
    answers = {label: " or ".join(values) for label, values in given.items()}
    return Sheet(answers.pop("paper", ""), answers.pop("student", ""), answers, tuple(problems))


def paper_code(typed: str) -> str:
    """A code as it is printed, whatever its case, dashes, spaces, and O for 0 or I and L for 1.

    Text that is no code comes back as it is.
    """
    found = CODE.findall(typed)
    bare = "".join(filter(str.isalnum, found[0] if len(found) == 1 else typed))
    if len(bare) != CODE_LENGTH:
        return typed
    bare = bare.upper().translate(_LOOKALIKES)
    return f"{bare[:4]}-{bare[4:8]}-{bare[8:]}"


def heading_label(heading: str) -> str:
    """The label with which a column's heading starts, as in `1a. Estimate the share`, or none."""
    heading = _plain(heading)
    if not (match := LABEL.match(heading)):
        return ""
    label, rest = _label(match), heading[match.end() :]
    is_marked = match["inner"] or not rest or SEPARATOR.match(rest)
    if (match["gap"] and not is_marked) or len(match["inner"] or match["letters"]) > 1:
        return ""  # `1. A coin is tossed`, `2nd attempt`
    cell = re.match(r"\.[1-9]\d{0,2}\b", rest)
    return label + cell[0] if cell else label


def _plain(text: str) -> str:
    if text.isascii() and text.isprintable():
        return text.strip()
    return re.sub(r"[^\S\t]", " ", unicodedata.normalize("NFC", text).translate(_PLAIN)).strip()


def _quoted(line: str) -> str:
    return line if len(line) <= QUOTED_LENGTH else line[:QUOTED_LENGTH] + "..."


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """Numbered lines with one label each and no comments. A whole-line comment is empty."""
    for number, raw in enumerate(text.splitlines(), 1):
        if raw.startswith("# "):  # Half of a sheet is the comments that it was issued with.
            yield number, ""
            continue
        if not (line := _GAP.sub("\t", _plain(raw))):
            continue
        content, *comment = COMMENT.split(line, maxsplit=1)
        is_labelled = LABEL.match(content) or FIELD.match(content)
        for piece in NEXT_LABEL.split(content) if is_labelled else [content]:
            if not _BULLET.fullmatch(piece.strip()):
                yield number, piece.strip()
        if content and comment and NEXT_LABEL.search(comment[0]):
            yield number, "#" + comment[0]  # Answers that lost their line breaks.


def _entries(text: str) -> Iterator[tuple[int, str, _Entry | None]]:
    """Each line's reading, with an answer that stands below its label joined to the label."""
    waiting: tuple[int, str, _Entry] | None = None
    for number, line in _lines(text):
        entry = _entry(line, after=waiting[2].label if waiting else "")
        if (
            waiting
            and entry is None
            and line
            and not NUMBERED.match(line)
            and not COMMENT.match(line)
        ):
            yield number, line, _Entry(waiting[2].label, " ".join(line.split()))
            waiting = None
            continue
        if waiting:
            yield waiting
        waiting = None
        if entry and not entry.value:
            waiting = number, line, entry
        elif line:
            yield number, line, entry
    if waiting:
        yield waiting


def _label(match: re.Match[str]) -> str:
    return f"{match['number']}{match['inner'] or match['letters']}".lower()


def _entry(line: str, after: str) -> _Entry | None:
    """Read a labelled line. `after` is the label above it, if that still lacks an answer."""
    if field := FIELD.match(line):
        return _Entry(field[1].lower(), " ".join(line[field.end() :].split()))
    if CODE.fullmatch(line) and re.search("[A-Za-z]", line):
        return _Entry("paper", line)
    if not (match := LABEL.match(line)):
        return None
    label, rest = _label(match), line[match.end() :]
    if cell := CELL.match(rest):
        label, rest = label + cell[0], rest[cell.end() :]
    separator = SEPARATOR.match(rest)
    is_firm = separator and (":" in separator[0] or not after)
    if not is_firm and not _is_likely(match, after, bool(separator)):
        return None
    if separator:
        return _Entry(label, " ".join(rest[separator.end() :].split()))
    return _unmarked(label, " ".join(rest.split()), rest)


def _is_likely(match: re.Match[str], after: str, is_marked: bool) -> bool:
    """Whether a label without its colon is one, and not an answer such as `2p - 1` or `5 m`."""
    letters = (match["inner"] or match["letters"]).lower()
    rest = match.string[match.end() :]
    if len(letters) > 1 or (match["gap"] and not (is_marked or match["inner"] or rest)):
        return False
    if letters == "e" and re.match(r"[-+−]?\d", rest):
        return False
    if not after or not after[0].isdigit():
        return not match["gap"] or is_marked or letters == "a" or bool(match["inner"])
    return letters <= "h" and (not match["gap"] or letters == "a" or after[:-1] == match["number"])


def _unmarked(label: str, value: str, rest: str) -> _Entry | None:
    """Read what follows a label without a separator, or say why that would be a guess."""
    if not rest:
        doubt = Why.LINE_CELL_OR_ANSWER if "." in label else None
        return _Entry(label, "", doubt)
    if dash := DASH.match(rest):
        if rest[dash.end()].isalpha():
            return _Entry(label, " ".join(rest[dash.end() :].split()))
        return _Entry(label, value, Why.LINE_DASH)
    if rest[0].isspace():
        return _Entry(label, value)
    if re.match(r"\.(0[.,]\d|[^\d.])|;|,(?!\d+$)", rest):
        return _Entry(label, value[1:])
    return _Entry(label, value, Why.LINE_LABEL_END)

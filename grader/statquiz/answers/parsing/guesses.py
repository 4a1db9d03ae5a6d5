"""What an unreadable answer might have meant, as texts to be read in its place.

A guess earns nothing. It only shows whether a person should look at the answer.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import combinations, islice

from statquiz.answers.form import Option
from statquiz.answers.parsing.choices import in_latin_letters, mentioned
from statquiz.answers.parsing.notation import MAX_LENGTH, REPEATING, plain

_NUMERAL = re.compile(r"(?:\d+(?:[.,]\d+)*|\.\d+)(?:e[-+]?\d+)?", re.IGNORECASE)
_BETWEEN = re.compile(r"[=≈→;:<>≤≥±]|, |\b(?:or|and|to|so|is|where|with)\b", re.IGNORECASE)
_FACTOR = r"(?:[\d.]+!?|[^\W\d]+(?:\([^()]*\))?|\([^()]*\))"
# Each settles a doubt about notation in one way.
_MENDS = tuple(
    (re.compile(pattern, re.IGNORECASE), spelling)
    for pattern, spelling in (
        (r"\blog\b", "ln"),
        (r"\blog\b", "log10"),
        (r"/ ?([\d.]+!?|[^\W\d]|\([^()]*\)) ?(?=[^\W\d]|[(√]|(?<=!)\d)", r"/\1*"),
        (rf"/ ?({_FACTOR}(?: ?{_FACTOR}){{1,3}})(?![\w.])", r"/(\1)"),
        (r"^([^/]+/[^/]+) / ([^/]+/[^/]+)$", r"(\1)/(\2)"),
        (r"\^(-?[\w.]+|1/\d+)$", r"^(\1)"),
        (r"\^(-?[\w.]+)", r"^(\1)"),
        (r"\^(-?(?:[\d.]+|\w))", r"^(\1)*"),
        (r"\^1/", "/"),
        (r"(?:√|sqrt ?)([\w.]+)", r"sqrt(\1)"),
        (r"(?:√|sqrt ?)([\d.]+|\w)", r"sqrt(\1)*"),
        (r"\)(\d)", r")^\1"),
        (r"\)(\d)", r")*\1"),
        (r"(?<=\d) ?[(·](?=\d)", lambda match: "*(" if "(" in match[0] else "*"),
        (r"(?<=\d)(?:[·']| ?[.,] ?)(?=\d)", "."),
        (r"(?<=\d)[ .,](?=\d)", ""),
        (r"(?<![a-z])o(?=[.,]?\d)|(?<=[\d.])o(?![a-z])", "0"),
        (r" ?(?:[x*·] ?10|e\^)\(?(-?\d+)\)?", r"e\1"),
        (r"(\d+) ?(?::|to) ?(\d+).*", r"\1/\2"),
        (r"(\d+) ?(?::|to|-) ?(\d+).*", r"\1/(\1+\2)"),
        (r"(\d+) ?(?::|to) ?(\d+).*", r"\2/(\1+\2)"),
        (r"([.,]\d*)\((\d+)\)", r"\1" + r"\2" * 9),
        (r"(\d) (?:recurring|repeating)", r"\1" * 9),
        (r"^[^\d(.-]+|[^\d)%]+$", ""),
        (r"(?: [^\W\d]{3,})+$", ""),
        (r"$", ")"),
        (r"^", "("),
        (r"\)$", ""),
    )
)
_SCALES = tuple(
    (re.compile(rf"(?<![^\W\d])(?:{pattern})", re.IGNORECASE), scale)
    for pattern, scale in (
        (r"k\b|thou|tausend|mil(?:le|a)?\b|тыс|千", "1e3"),
        (r"mm?\b|mn|mio|mill?[ih]|millon|млн", "1e6"),
        (r"bn?\b|bill|mrd|milliard|млрд", "1e9"),
        (r"hundred", "100"),
        (r"dozen", "12"),
        (r"万", "1e4"),
        (r"lakh", "1e5"),
        (r"cent|p\w+cent", "0.01"),
        (r"‰|per ?mill|promille|per thousand", "0.001"),
        (r"ppm|per million", "1e-6"),
    )
)
_MAY_NEGATE = re.compile(r"[-±(]|[^\W\d]{3}")
_DENIAL = re.compile(r"\b(?:not|but|except)\b", re.IGNORECASE)
# An answer with more numbers than this is working, and its result is among the last.
_MOST_NUMERALS = 8


def formula_guesses(typed: str) -> Iterator[str]:
    """The text and each of its clauses, as they stand and with each doubt settled either way."""
    text = _plain(typed)
    clauses = [clause.strip() for clause in _BETWEEN.split(text)[-_MOST_NUMERALS:]]
    before_range = re.split(r" (?:for|if|when|where|on) ", text)[0]
    for clause in dict.fromkeys([text, before_range, *filter(None, clauses)]):
        yield clause
        yield from (pattern.sub(spelling, clause) for pattern, spelling in _MENDS)


def number_guesses(typed: str) -> Iterator[str]:
    """Each number or calculation in the text, with any sign or scale that its words may give."""
    text = _plain(typed)
    scales = [scale for pattern, scale in _SCALES if pattern.search(text)]
    signs = ("", "-") if _MAY_NEGATE.search(text) else ("",)
    for numeral in _numerals(text):
        for sign in signs:
            yield from (f"{sign}{numeral}{end}" for end in ("", "%", *(f"*{x}" for x in scales)))
    yield from re.findall(r"\d+ ?/ ?\d+", text)[-_MOST_NUMERALS:]
    yield from formula_guesses(typed)


def interval_guesses(typed: str) -> Iterator[str]:
    """Each number in the text as an end, and each pair as two ends or as a center and a margin."""
    text = _plain(typed)
    numerals = _numerals(text)
    sizes = [*numerals, *(f"{each}%" for each in numerals if "%" in text)]
    for size in sizes:
        for end in (size, f"-{size}") if "-" in text else (size,):
            yield from (f"({end}; inf)", f"(-inf; {end})")
    for first, second in islice(combinations(sizes, 2), 4 * _MOST_NUMERALS):
        yield from (f"({first}; {second})", f"{first} ± {second}", f"-{first} ± {second}")
    yield from formula_guesses(typed)


def option_guesses(typed: str, options: Sequence[Option]) -> Iterator[str]:
    """The options that the text mentions: each alone, all together and, if denied, the others."""
    text = in_latin_letters(_plain(typed))
    letters = mentioned(text, options)
    yield from letters
    yield ", ".join(letters)
    if letters and _DENIAL.search(text):
        yield ", ".join(each.letter for each in options if each.letter not in letters)
    if len(letters) > 1 and "-" in text:
        yield ", ".join(x.letter for x in options if letters[0] <= x.letter <= letters[-1])


def _plain(typed: str) -> str:
    """Respelt text in which repeating digits are written out. Of a long text, only the end."""
    text = REPEATING.sub(lambda match: re.sub(r"\D", "", match[0]) * 9, typed[-MAX_LENGTH:])
    return plain(text)[-MAX_LENGTH:]


def _numerals(text: str) -> list[str]:
    """The last numbers in the text, with each comma or point taken in every way."""
    found = []
    for written in _NUMERAL.findall(text)[-_MOST_NUMERALS:]:
        found += [written, written.replace(",", ".")]
        if re.fullmatch(r"[1-9]\d{0,2}(?:[.,]\d{3})+", written):
            found.append(re.sub("[.,]", "", written))
        if written.count(",") > 1 or ("," in written and "." in written):
            found += written.split(",")
    return list(dict.fromkeys(found))[-2 * _MOST_NUMERALS :]

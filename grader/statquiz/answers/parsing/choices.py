"""Reading which options were chosen, from their letters or their texts."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence

from statquiz.answers.form import Option
from statquiz.answers.parsing.notation import plain, respell
from statquiz.answers.parsing.numbers import read_value
from statquiz.answers.parsing.readings import SAME_VALUE, Unreadable

_LEAD = re.compile(
    r"(?:(?:the|my) )?(?:answers?|ans|options?|choices?|letters?|i think|i choose|it's|both|only"
    r"|just|r[ée]ponses?|antwort(?:en)?|respuestas?|respostas?|ответ)(?: is| are)?(?: ?[:=] ?| )",
    re.IGNORECASE,
)
_LETTER = re.compile(r"""[(\["']*([A-Za-z])[)\].:"'!]*""")
_LETTER_AND_TEXT = re.compile(r"[(\[]?([A-Za-z])(?:[)\].:,]+ ?| ?[-=] | )(.+)")
_LETTER_LIST = re.compile(r"[A-Za-z](?:[ ,;&]+[A-Za-z])+")
_REASON = re.compile(r"\(?(?:because|since)\b(?!.* or \W?[a-z]\W?$)", re.IGNORECASE)
_SEPARATOR = re.compile(r"( ?[,;&+/] ?(?:and )?| and )", re.IGNORECASE)
_R_VECTOR = re.compile(r'^c\((".*")\)$')
_FOREIGN_AND = re.compile(r"(?<=\b[A-Za-z]) (?:et|und|y|en|och|og|ve|и) (?=[A-Za-z]\b)")
# Cyrillic and Greek letters that print as Latin ones do.
_LOOKALIKES = dict(zip("АВСЕасеΑΒΕ", "ABCEaceABE", strict=True))
_MARKED_LETTER = re.compile(r"\(?[A-Za-z](?:[).:]| -) ")
_WAVERING = frozenset({
    "or", "and", "also", "not", "no", "nor", "never", "isn", "but", "except", "maybe", "wrong",
    "false", "incorrect", "all", "none", "neither",
})  # fmt: skip
_FILLERS = frozenset({"a", "an", "the", "of", "to", "is", "it", "in"})
# A lone letter, unless it is the article "a" or belongs to a word like "I'd".
_LONE_LETTER = re.compile(r"(?<!\w)(?<!\w')(?!a (?!or |and )[a-z]{2}|[Ii][ '])[A-Za-z](?!\w)")
_NONE = re.compile(r"(?:none|neither|nothing)(?: of (?:them|these|the above))?", re.IGNORECASE)
_ALL = re.compile(r"all(?: of (?:them|these|the above))?", re.IGNORECASE)
_ACCENT = re.compile(r"\\(hat|bar|overline) ?\{?(\\?\w+)\}?")
_ACCENT_MARKS = re.compile("([^\\W\\d])([\u0302\u0304\u0305])")


def read_choice(text: str, options: Sequence[Option]) -> str:
    """The letter of the one option that `text` names."""
    letters = _named(text, options)
    if len(letters) > 1:
        raise Unreadable("This names more than one option. Type one letter.", ambiguous=True)
    return letters[0]


def read_multi(text: str, options: Sequence[Option]) -> tuple[str, ...]:
    """The letters, in order, of the options that `text` names; "none" and "all" are read too."""
    if saved := _as_saved(text, options):
        return saved
    cleaned = _cleaned(text)
    for pattern, chosen in ((_NONE, ()), (_ALL, options)):
        if pattern.fullmatch(cleaned) and not _by_text(cleaned, options):
            if any(pattern.fullmatch(plain(option.text)) for option in options):
                raise _letter_or_text(cleaned)
            return tuple(sorted(option.letter for option in chosen))
    pair = re.fullmatch(r"(\d+),(\d+)", cleaned)
    if pair and all(_by_text(piece, options) for piece in (cleaned, *pair.groups())):
        raise _letter_or_text(cleaned)  # 1,2 among the options 1, 2 and 1.2
    return _named(text, options)


def in_latin_letters(text: str) -> str:
    """`text` with each lone letter that looks like a Latin one replaced by it."""
    return re.sub(r"\b\w\b", lambda match: _LOOKALIKES.get(match[0], match[0]), text)


def mentioned(text: str, options: Sequence[Option]) -> list[str]:
    """The letters, in order, of the options whose letter or whole text is somewhere in `text`."""
    lone = {letter.upper() for letter in _LONE_LETTER.findall(text)}
    lone.update(*re.findall(r"\b[A-F]{2,}\b", text))
    words = f" {' '.join(_words(text))} "
    return sorted(
        option.letter
        for option in options
        if option.letter in lone or f" {' '.join(_words(_shown(option.text))) or '?'} " in words
    )


def _words(text: str) -> list[str]:
    return re.findall(r"-?\d+(?:[.,]\d+)*|\w+|[<>≤≥≠]", text.casefold())


def _cleaned(text: str) -> str:
    respell(text)  # the limits apply to the text as typed
    return plain(_ACCENT_MARKS.sub(lambda m: m[1] + ("hat" if m[2] == "\u0302" else "bar"), text))


def _as_saved(text: str, options: Sequence[Option]) -> tuple[str, ...]:
    """The letters, if they are as the paper saves them: "B" and "A, C" are always letters."""
    offered = {option.letter for option in options}
    if len(text) <= 3 * len(offered) and (saved := set(text.strip().split(", "))) <= offered:
        return tuple(sorted(saved))
    return ()


def _named(text: str, options: Sequence[Option]) -> tuple[str, ...]:
    """At least one letter."""
    if saved := _as_saved(text, options):
        return saved
    cleaned = _cleaned(text)
    while not _by_text(cleaned, options) and (lead := _LEAD.match(cleaned)):
        cleaned = cleaned[lead.end() :]
    bare = _R_VECTOR.sub(r"\1", in_latin_letters(cleaned)).removesuffix(" only")
    for each in dict.fromkeys([cleaned, _FOREIGN_AND.sub(", ", bare)]):
        if letters := _item(each, options) or _items(each, options):
            return tuple(sorted(letters))
    if _is_glossed_letter(cleaned, options):
        return (cleaned.lstrip("(")[0].upper(),)
    raise _refusal(cleaned, options)


def _is_glossed_letter(text: str, options: Sequence[Option]) -> bool:
    """Whether this is a letter and words that point to no other option: "B) higher confidence"."""
    marked = _MARKED_LETTER.match(text)
    words = {option.letter: set(_words(_shown(option.text))) for option in options}
    if not marked or (letter := text.lstrip("(")[0].upper()) not in words:
        return False
    gloss = text[marked.end() :]
    extra = set(_words(gloss)) - words[letter] - _FILLERS
    return (
        set(mentioned(gloss, options)) <= {letter}
        and not _by_text(gloss, options)
        and all(word.isalpha() for word in extra)
        and extra.isdisjoint(_WAVERING.union(*words.values()))
    )


def _refusal(text: str, options: Sequence[Option]) -> Unreadable:
    offered = {option.letter for option in options}
    alternatives = re.split(" or ", text, flags=re.IGNORECASE)
    if len(alternatives) > 1 and any(_items(piece, options) for piece in alternatives):
        return Unreadable(
            'With "or" this is not one answer. Type only what you choose.', ambiguous=True
        )
    match = _LETTER_AND_TEXT.fullmatch(text)
    begins_with_letter = match and match[1].upper() in offered and not re.match("[Aa] ", text)
    if match and begins_with_letter and not _LETTER_LIST.fullmatch(text):
        return Unreadable(
            f"What follows {match[1].upper()} is not the text of that option. "
            "Type letters only, with no other words.",
            ambiguous=True,
        )
    listed = ", ".join(sorted(offered))
    return Unreadable(f"This does not match the options. Choose from the letters {listed}.")


def _items(text: str, options: Sequence[Option]) -> set[str]:
    """The letters of a list, or none if any entry is unknown. An entry may hold separators."""
    parts = _SEPARATOR.split(text)  # entries at even places, separators at odd ones
    longest = 2 + max((len(_SEPARATOR.split(option.text)) for option in options), default=0)
    letters: set[str] = set()
    start = 0
    while start < len(parts):
        for end in range(min(len(parts), start + longest), start, -2):
            if found := _item("".join(parts[start:end]), options, listed=True):
                break
        else:
            return set()
        letters |= found
        start = end + 1
    return letters


def _item(text: str, options: Sequence[Option], *, listed: bool = False) -> set[str]:
    """The letters that `text` names as bare letters, as an option's text, or as both."""
    by_letter, by_text = _by_letters(text, options), _by_text(text, options)
    if listed and by_letter and (text.isupper() or _SEPARATOR.search(text)):
        return by_letter
    if len(by_text) > 1:
        raise Unreadable("More than one option reads like this. Type the letter.", ambiguous=True)
    if by_letter and by_text and by_letter != by_text:
        raise _letter_or_text(text)
    return by_letter or by_text or _by_letter_and_text(text, options, listed=listed)


def _by_letters(text: str, options: Sequence[Option]) -> set[str]:
    letters = []
    for word in _SEPARATOR.sub(" ", text).split():
        if match := _LETTER.fullmatch(word):
            letters.append(match[1].upper())
        elif len(set(word)) == len(word) and (word.isupper() or list(word) == sorted(word)):
            letters.extend(word.upper())  # AC and ac, but not the word "bad"
        else:
            return set()
    return set(letters) if set(letters) <= {option.letter for option in options} else set()


def _by_letter_and_text(text: str, options: Sequence[Option], *, listed: bool) -> set[str]:
    match = _LETTER_AND_TEXT.fullmatch(text)
    if match is None or match[1].upper() not in {option.letter for option in options}:
        return set()
    letter, rest = match[1].upper(), match[2]
    named = _by_text(rest, options) or _by_text(re.sub(r"^\((.*)\)$", r"\1", rest), options)
    if text[1] == "," and _by_letters(rest, options):  # a list, whatever the options' texts
        return set()
    return {letter} if letter in named or (_REASON.match(rest) and not listed) else set()


def _by_text(text: str, options: Sequence[Option]) -> set[str]:
    """The options that read as `text`: as written, else in any case, else by their value."""
    typed = _key(text)
    if not typed:
        return set()
    keys = {option.letter: _option_key(option.text) for option in options}
    return (
        {letter for letter, key in keys.items() if key == typed}
        or {letter for letter, key in keys.items() if key.casefold() == typed.casefold()}
        or _by_value(text, options)
    )


def _by_value(text: str, options: Sequence[Option]) -> set[str]:
    typed = _value(text)
    if typed is None:
        return set()
    values = {option.letter: _value(_shown(option.text)) for option in options}
    return {
        letter
        for letter, value in values.items()
        if value is not None and math.isclose(value, typed, rel_tol=SAME_VALUE)
    }


def _value(text: str) -> float | None:
    """The value of text with no words in it; "5 cm" must not stand for an option "5 mm"."""
    if not re.fullmatch(r"-?[\d.,/()% ]+", text):
        return None
    try:
        return read_value(text).value
    except Unreadable:
        return None


def _option_key(markdown: str) -> str:
    return _key(_shown(markdown))


def _shown(markdown: str) -> str:
    """An option's text as a student would type it."""
    text = re.sub(r"(?<!\w)(\*\*?|__?)(?=\S)([^*_]+)\1(?!\w)", r"\2", markdown)
    return plain(_ACCENT.sub(r"\2\1", text).replace("$", "").replace("overline", "bar"))


def _key(text: str) -> str:
    """Without the spacing and punctuation that do not tell options apart."""
    text = plain(_ACCENT.sub(r"\2\1", text))
    text = re.sub(r"(?<=[^\W\d]{2})[-,]|(?<=\b[^\W\d])-(?=[^\W\d]{3})|(?<=\d) (?=\d)", _gap, text)
    return re.sub(r"""[ $_"']""", "", text)


def _gap(match: re.Match[str]) -> str:
    """A hyphen or comma after a word is dropped, but 1 1/2 stays apart from 11/2."""
    return "+" if match[0] == " " else ""


def _letter_or_text(text: str) -> Unreadable:
    return Unreadable(
        f'"{text}" could also be the text of another option. '
        "Type only capital letters, like B or A, C.",
        ambiguous=True,
    )

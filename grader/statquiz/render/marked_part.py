"""What stands under one part of a marked paper, as HTML: the answer, its verdict and the key.

It is mostly decisions, and a class has tens of thousands of them, so it is not a template.
Every text that is not HTML already goes through `printed`, which escapes it.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from markupsafe import Markup

from statquiz.answers import kind_of
from statquiz.marking.marks import VERDICT_WORDS, Mark, Verdict
from statquiz.papers.paper import Part, Question
from statquiz.render.markdown import to_html, to_inline_html
from statquiz.render.points import points_text, score_text
from statquiz.render.ranges import Range, ranges
from statquiz.render.template_code import printed

if TYPE_CHECKING:
    from statquiz.render.handwriting import Handwriting

_RIGHT = (Verdict.CORRECT, Verdict.FOLLOW_THROUGH)


def share(mark: Mark) -> str:
    """The class that gives a mark its sign and colour, which repeat what its words say."""
    if mark.is_pending:
        return "waiting"
    if not mark.score:
        return "none"
    return "full" if mark.score >= mark.max_score else "some"


def worth(mark: Mark) -> str:
    """Such as `1.5 of 2` or, while the part has no score, `2 points`."""
    if mark.is_pending:
        return points_text(mark.max_score)
    return f"{score_text(mark.score)} of {score_text(mark.max_score)}"


def right_answer(part: Part) -> Markup:
    """The right options with their letters, or else the key as a student would type it."""
    names = part.key.accepted[0].options
    options = [
        f"<div><b>{printed(each.letter)}</b> {to_inline_html(each.text)}</div>\n"
        for each in part.form.options
        if each.name in names
    ]
    return Markup("".join(options) or f"<b>{printed(part.shown_answer)}</b>\n")


def marked(
    part: Part, question: Question, mark: Mark | None, written: Handwriting | None, boxes: Markup
) -> Markup:
    """The key and any `mark`. A scanned part has what was `written`, and its `boxes` as HTML."""
    kind = kind_of(part.form)
    pieces = [_options(part), f'<div class="result {share(mark) if mark else ""}">\n']
    if mark:
        pieces.append(f'<p class="verdict">{printed(VERDICT_WORDS[mark.verdict])}</p>\n')
        pieces += (to_html(mark.feedback) if mark.feedback else "", "\n")
    pieces.append(f'<dl class="rows{" stacked" if kind.widget in ("editor", "essay") else ""}">\n')
    if boxes:
        pieces.append(f"<dt>You wrote</dt><dd>{printed(boxes)}</dd>\n")
    if mark:
        pieces += (_typed(part, mark, written), _read(part, mark, written))
    if not kind.by_hand:
        pieces.append(f"<dt>Right answer</dt><dd>{right_answer(part)}</dd>\n")
    elif part.has_answer:
        pieces.append(f"<dt>A model answer</dt><dd>{right_answer(part)}</dd>\n")
    elif not mark:
        pieces.append("<dt>Marking</dt><dd>By hand, with no model answer</dd>\n")
    return Markup("".join([*pieces, *_accepted(question, part, mark), "</dl>\n</div>\n"]))


def _options(part: Part) -> str:
    """The rows of a match share their options, so only the first lists them."""
    if not part.form.options or (part.row and not part.label.endswith(".1")):
        return ""
    items = [
        f'<li class="option"><b>{printed(each.letter)}</b> '
        f"<span>{to_inline_html(each.text)}</span></li>\n"
        for each in part.form.options
    ]
    return f'<ul class="options">\n{"".join(items)}</ul>\n'


def _typed(part: Part, mark: Mark, written: Handwriting | None) -> str:
    is_unread = written and (mark.typed == written.name or mark.verdict is Verdict.UNCONFIRMED)
    if not mark.typed or is_unread:
        return ""
    heading, typed = f"<dt>{'Read as' if written else 'Your answer'}</dt>\n", printed(mark.typed)
    if part.runs_code:
        return f'{heading}<dd class="scroll" tabindex="0"><pre class="typed">{typed}</pre></dd>\n'
    for option in part.form.options if part.row else ():
        if option.letter == mark.read:
            text = to_inline_html(option.text)
            return f'{heading}<dd><span class="typed">{typed}</span> {text}</dd>\n'
    return f'{heading}<dd class="typed">{typed}</dd>\n'


def _read(part: Part, mark: Mark, written: Handwriting | None) -> str:
    """How the answer was understood, if that adds anything, or why it could not be."""
    if mark.read in ("", mark.typed) or (written and mark.read == f"from {mark.typed}"):
        return ""
    if mark.verdict is Verdict.UNREADABLE:
        return f"<dt>The trouble</dt><dd>{printed(mark.read)}</dd>\n"
    if kind_of(part.form).by_hand:
        return ""
    return f"<dt>{'That is' if written else 'Read as'}</dt><dd>{printed(mark.read)}</dd>\n"


def _accepted(question: Question, part: Part, mark: Mark | None) -> Iterator[str]:
    """All that would have been right, if that is more than the right answer."""
    if part.form.options and len(part.key.accepted) == 1:
        return
    accepted = ranges(part.key.accepted, question.worded_form(part), mark.typed if mark else "")
    if len(accepted) == 1 and (part.form.options or accepted[0].text == part.answer):
        return
    yield "<dt>Accepted</dt><dd>\n"
    for each in accepted:
        yield f'<div>{printed(each.text)} <span class="how">{_how(each)}</span></div>\n'
    if part.key.follows and mark and mark.verdict in _RIGHT:
        yield '<div class="how">Also what follows rightly from your own earlier answers.</div>\n'
    yield "</dd>\n"


def _how(accepted: Range) -> str:
    words = f"(with {printed(accepted.method)})" if accepted.method else ""
    if accepted.simulated:
        words += " (a simulation differs from run to run)"
    if accepted.is_one_value:
        words += " <b>This is your answer.</b>"
    elif accepted.holds_answer:
        words += " <b>Your answer is in this range.</b>"
    return words

"""Templates, styles and scripts, joined into HTML pages that need no other file."""

from __future__ import annotations

import base64
import hashlib
import re
from functools import cache
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup
from msgspec import Struct

from statquiz.answers import kind_of
from statquiz.files.times import duration
from statquiz.files.writing import Pieces
from statquiz.papers.paper import Paper, Part, total_points
from statquiz.prose.pictures import SCHEME
from statquiz.render.dataset import lay_out
from statquiz.render.embedding import embedded
from statquiz.render.figure import solution_pictures, to_svg
from statquiz.render.markdown import to_html, to_inline_html, to_text
from statquiz.render.marked_part import marked, right_answer, share, worth
from statquiz.render.math_font import math_font
from statquiz.render.points import points_text, score_text
from statquiz.render.student_keys import student_key
from statquiz.render.template_code import PageEnvironment

_MOST_BLANKS = 4096
_BLANKS: dict[object, Markup] = {}
# Indentation and comments on lines of their own, which a page does not need.
_LAYOUT = re.compile(r"^\s*(?:/\*.*?\*/\s*)*", re.MULTILINE | re.DOTALL)


class Assets(Struct, frozen=True):
    """The names of a page's style and script files, and the security policy that allows only those.

    A template prints the names, and `page_pieces` puts the files' content in their place.
    """

    names: str
    policy: str


def render_page(template: str, **context: object) -> str:
    """The text of `page_pieces`."""
    return b"".join(page_pieces(template, **context)).decode()


def page_pieces(template: str, **context: object) -> Pieces:
    """Fill a template from `templates/`, with its style, script, math font and paper's pictures.

    The style, script and font are most of a page, and each is one object on many pages.
    """
    page, paper = environment().get_template(template).render(context), context.get("paper")
    head, _, rest = page.encode(errors="replace").partition(b"<style>")
    names, _, rest = rest.partition(b"</style>")
    body, _, foot = rest.rpartition(b"<script>%b</script>" % names)
    if SCHEME.encode() in body:
        text, pictures = body.decode(), {}
        if isinstance(paper, Paper):
            pictures = paper.all_pictures | solution_pictures(paper.questions, text)
        body = embedded(text, pictures).encode(errors="replace")
    style = (b"<style>", _content(names.decode(), ".css"), math_font(page), b"</style>")
    script = (b"<script>", _content(names.decode(), ".js"), b"</script>")
    return (head, *style, body, *script, foot)


@cache
def environment() -> Environment:
    """The one Jinja environment, in which every value is escaped unless it is Markup."""
    jinja = PageEnvironment(
        loader=PackageLoader("statquiz.render"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    jinja.filters.update(prose=to_html, inline=to_inline_html, score=score_text, points=points_text)
    jinja.filters.update(svg=to_svg, plain=to_text, duration=duration)
    jinja.filters.update(marked=marked, right_answer=right_answer, share=share, worth=worth)
    jinja.globals.update(assets=_assets, blank=_blank, kind_of=kind_of, lay_out=lay_out)
    jinja.globals.update(student_key=student_key, total_points=total_points)
    return jinja


def _blank(label: str, boxes: tuple[Part, ...]) -> Markup:
    """A lettered part with nothing typed, which is the same on many papers."""
    shown: list[object] = [label]
    for box in boxes:
        shown += (box.label, box.ask, box.points, box.row, box.form.shown)
    if (html := _BLANKS.get(key := tuple(shown))) is None:
        if len(_BLANKS) >= _MOST_BLANKS:
            _BLANKS.clear()
        macros = vars(environment().get_template("question.html").module)
        html = _BLANKS[key] = macros["lettered"](label, boxes, {}, None)
    return html


@cache
def _assets(*static: str) -> Assets:
    names = " ".join(static)
    digest = base64.b64encode(hashlib.sha256(_content(names, ".js")).digest()).decode()
    # Styles cannot be pinned by hash: math and tables are aligned by `style` attributes.
    policy = (
        f"default-src 'none'; script-src 'sha256-{digest}'; style-src 'unsafe-inline'; "
        "img-src data:; font-src data:; base-uri 'none'; form-action 'none'"
    )
    return Assets(names, policy)


@cache
def _content(names: str, suffix: str) -> bytes:
    """Those of the named files in `static/` that have this suffix, one after another."""
    folder = files("statquiz.render") / "static"
    texts = ((folder / name).read_text("utf-8") for name in names.split() if name.endswith(suffix))
    return "".join(_LAYOUT.sub("", text) for text in texts).encode()

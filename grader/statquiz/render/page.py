"""Templates, styles and scripts, joined into HTML pages that need no other file."""

from __future__ import annotations

import base64
import hashlib
import re
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from statquiz.answers import kind_of
from statquiz.files.times import duration
from statquiz.keys.key import Key
from statquiz.papers.paper import Paper, Part
from statquiz.render.dataset import lay_out
from statquiz.render.embedding import embedded
from statquiz.render.figure import solution_pictures, to_svg
from statquiz.render.markdown import to_html, to_inline_html, to_text
from statquiz.render.marked_part import marked, right_answer, share, worth
from statquiz.render.math_font import with_math_font
from statquiz.render.points import points_text, score_text
from statquiz.render.student_keys import student_key
from statquiz.render.template_code import PageCode

_NO_KEY = Key(())
# Indentation and comments on lines of their own, which a page does not need.
_LAYOUT = re.compile(r"^\s*(?:/\*.*?\*/\s*)*", re.MULTILINE | re.DOTALL)


@dataclass(frozen=True, slots=True)
class Assets:
    """A page's style and script, and the content security policy that allows only those."""

    style: Markup
    script: Markup
    policy: str


def render_page(template: str, **context: object) -> str:
    """Fill a template from `templates/`, with a font for its formulas and its paper's pictures."""
    page, paper = environment().get_template(template).render(context), context.get("paper")
    pictures = {}
    if isinstance(paper, Paper):
        pictures = paper.all_pictures | solution_pictures(paper.questions, page)
    return embedded(with_math_font(page), pictures)


@cache
def environment() -> Environment:
    """The one Jinja environment, in which every value is escaped unless it is Markup."""
    jinja = Environment(
        loader=PackageLoader("statquiz.render"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    jinja.code_generator_class = PageCode
    jinja.filters.update(prose=to_html, inline=to_inline_html, score=score_text, points=points_text)
    jinja.filters.update(svg=to_svg, plain=to_text, duration=duration)
    jinja.filters.update(marked=marked, right_answer=right_answer, share=share, worth=worth)
    jinja.globals.update(assets=_assets, blank=_blank, kind_of=kind_of, lay_out=lay_out)
    jinja.globals.update(student_key=student_key)
    return jinja


def _blank(label: str, boxes: tuple[Part, ...]) -> Markup:
    """A lettered part with nothing typed. Without its key, it is the same on many papers."""
    bare = (Part(p.label, "", p.ask, p.points, p.form, _NO_KEY, p.row) for p in boxes)
    return _lettered(label, *bare)


@lru_cache(maxsize=2048)
def _lettered(label: str, *boxes: Part) -> Markup:
    macros = vars(environment().get_template("question.html").module)
    return Markup(macros["lettered"](label, boxes, {}, None))


@cache
def _assets(*names: str) -> Assets:
    style, script = (
        "".join(_static(name) for name in names if name.endswith(suffix))
        for suffix in (".css", ".js")
    )
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    # Styles cannot be pinned by hash: math and tables are aligned by `style` attributes.
    policy = (
        f"default-src 'none'; script-src 'sha256-{digest}'; style-src 'unsafe-inline'; "
        "img-src data:; font-src data:; base-uri 'none'; form-action 'none'"
    )
    return Assets(Markup(style), Markup(script), policy)


def _static(name: str) -> str:
    source = files("statquiz.render") / "static" / name
    return _LAYOUT.sub("", source.read_text(encoding="utf-8"))

"""The page on which an author sees a paper together with its key."""

from __future__ import annotations

from statquiz.papers.paper import Paper
from statquiz.render.page import render_page
from statquiz.render.ranges import ranges


def preview_page(paper: Paper) -> str:
    """Each question as a student sees it, with its keys, named mistakes and worked solution."""
    return render_page("preview.html", paper=paper, ranges=ranges)

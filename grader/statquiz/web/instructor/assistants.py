"""The page at which the instructor makes and revokes the links of teaching assistants."""

from __future__ import annotations

from flask import Blueprint, redirect, request
from flask.typing import ResponseReturnValue

from statquiz.web.doors import Door, pages_under
from statquiz.web.instructor.desk import THE_INSTRUCTOR, desk_page

_LONGEST_NAME = 60


def assistants_page(door: Door, *, is_course: bool) -> Blueprint:
    course = "/-" if is_course else ""
    pages = pages_under("assistants", f"/i/<secret>{course}/assistants")

    def page(problem: str = "") -> str:
        assistants = door.assistants()
        address = assistants.address()
        links = {each: f"{address}/i/{each.secret}{course}/marking/" for each in assistants.all()}
        show = desk_page if is_course else door.desk().page
        return show("assistants.html", links=links, problem=problem, longest=_LONGEST_NAME)

    @pages.get("/")
    def listed() -> ResponseReturnValue:
        return page()

    @pages.post("/")
    def change() -> ResponseReturnValue:
        assistants, name = door.assistants(), " ".join(request.form.get("name", "").split())
        if "revoke" in request.form:
            assistants.revoke(request.form["revoke"])
        elif not 0 < len(name) <= _LONGEST_NAME or name.casefold() == THE_INSTRUCTOR:
            return page(f"Give the assistant's own name, in at most {_LONGEST_NAME} letters."), 400
        elif not assistants.add(name):
            return page(f"{name} has a link below. For someone else, give another name."), 409
        return redirect("./", 303)

    return pages

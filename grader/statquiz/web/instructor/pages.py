"""The instructor's pages, of one quiz: who has handed in, and publishing."""

from __future__ import annotations

from flask import Blueprint, redirect
from flask.typing import ResponseReturnValue

from statquiz.web.doors import Door, pages_under
from statquiz.web.instructor.students.class_page import class_page, set_published, set_released


def instructor_pages(door: Door) -> Blueprint:
    pages = pages_under("instructor", f"/i{door.prefix}")

    @pages.get("/")
    def overview() -> ResponseReturnValue:
        return class_page(door.desk())

    @pages.post("/release")
    def release() -> ResponseReturnValue:
        set_released(door.desk(), True)
        return redirect("../", 303)

    @pages.post("/hide")
    def hide() -> ResponseReturnValue:
        set_released(door.desk(), False)
        return redirect("../", 303)

    @pages.post("/publish")
    def publish() -> ResponseReturnValue:
        set_published(door.desk(), True)
        return redirect("./", 303)

    @pages.post("/unpublish")
    def unpublish() -> ResponseReturnValue:
        set_published(door.desk(), False)
        return redirect("./", 303)

    return pages

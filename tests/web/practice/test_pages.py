"""Practice on one's own."""

import random
import re
from collections import Counter

from accessibility import violations
from benchmarks.sites import running
from statquiz.web.practice.mastery import Progress, choose


def test_a_learner_goes_through_a_mistake_to_the_solution(tmp_path, page):
    command = ("practice", "geometric-wait", "--progress", tmp_path / "progress.sqlite")
    with running(*command) as (_, address):
        assert page.goto(re.sub(r"/[\w-]+/$", "/", address)).status == 404
        page.goto(address)
        page.get_by_text("Start an exercise").click()
        first = page.url
        p = float(re.search(r"probability (0\.\d+)", page.inner_text(".prompt"))[1])
        page.fill("#box-1c", f"{1 - p}/{p}")
        page.press("#box-1c", "Enter")
        assert "expected number of failures" in page.inner_text("#part-1c .result")
        assert page.locator(".solution").count() == 0
        page.fill("#box-1c", f"1/{p}")
        page.get_by_role("button", name="Show the solution").click()
        assert "Correct" in page.inner_text("#part-1c .result")
        assert "In the long run" in page.inner_text(".solution")
        assert violations(page) == []
        page.get_by_text("The same with new numbers").click()
        assert page.url != first
    with running(*command) as (_, address):
        page.goto(address)
        assert page.inner_text(".mistakes").split() == [
            "50%",
            "The",
            "geometric",
            "distribution",
            "1",
            "try",
        ]
        assert violations(page) == []


def test_weak_skills_come_back_most_and_recover(tmp_path):
    record, chance = Progress(tmp_path / "progress.sqlite"), random.Random(0)
    skills = {name: [name] for name in ("weak", "new", "strong")}
    record.add("weak", 1, ["weak"], 0)
    record.add("strong", 1, ["strong"], 1)
    picks = Counter(choose(skills, record.levels(), chance) for _ in range(2000))
    assert picks["weak"] > 5 * picks["new"] > 10 * picks["strong"] > 0
    for variant in (2, 3):
        record.add("weak", variant, ["weak"], 1)
    assert record.levels()["weak"].share == 0.75

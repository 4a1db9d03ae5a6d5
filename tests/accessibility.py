"""axe-core's verdict on a page."""

import os
from pathlib import Path

import pytest

_RUN = "axe.run({runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa']})"


def violations(page):
    script = os.environ.get("STATQUIZ_AXE")
    if not script:
        pytest.skip("axe-core is not installed; set STATQUIZ_AXE to its axe.min.js")
    page.evaluate(Path(script).read_text("utf-8") + ";0")
    results = page.evaluate(_RUN)
    assert results["passes"]
    return [(each["id"], each["nodes"][0]["html"][:200]) for each in results["violations"]]

"""axe-core's verdict on a page."""

import os
from pathlib import Path

import pytest

#: Waits until a page has fitted its formulas, and let a keyboard reach whatever still scrolls.
SETTLE = """async () => {
    await document.fonts.ready;
    for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
}"""
_RUN = "axe.run({runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa']})"


def violations(page):
    script = os.environ.get("STATQUIZ_AXE")
    if not script:
        pytest.skip("axe-core is not installed; set STATQUIZ_AXE to its axe.min.js")
    page.wait_for_load_state()
    page.evaluate(SETTLE)
    page.evaluate(Path(script).read_text("utf-8") + ";0")
    results = page.evaluate(_RUN)
    assert results["passes"]
    return [(each["id"], each["nodes"][0]["html"][:200]) for each in results["violations"]]

from bs4 import BeautifulSoup

from classes import put
from statquiz.commands.preview import preview_paper
from statquiz.render.preview import preview_page


def test_a_preview_shows_the_boxes_with_their_keys_mistakes_and_solutions(paper):
    page = BeautifulSoup(preview_page(paper), "html.parser")
    assert {box["name"] for box in page.select("input")} == {"1a", "1b", "1c", "2a"}
    se = " ".join(page.select_one("#part-1b").text.split())
    for text in [
        "se of poll-interval",
        "0.01422 to 0.01452 (proportion_divisor: n or n-1)",
        "Follows fromp_hat",
        "sd_for_se, earns 0.5 points 0.495",
        "That is the SD of one.",
    ]:
        assert text in se
    assert "That shrinks" in page.select_one("#part-1c").text
    assert "Resample with replacement." in page.select(".solution")[1].text


def test_a_wrong_options_feedback_is_shown_once(tmp_path):
    exercise = put(
        tmp_path / "centre.yaml",
        """\
title: Centre
prompt: Incomes are skewed.
parts:
  which:
    kind: choice
    ask: Which resists outliers?
    answer: median
    options:
      median: The median
      mean: {text: The mean, feedback: One large value moves it.}
""",
    )
    assert preview_page(preview_paper(exercise)).count("One large value moves it.") == 1

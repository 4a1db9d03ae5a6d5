"""A formula may settle a convention by keyword in one call, and leave it open in another."""

import pytest

from writing import one_part

# Their squared deviations add up to 32, so the variance is 32/8 or 32/7.
DATA = [2, 4, 4, 4, 5, 5, 7, 9]
SETTLED = "variance(data, sd_divisor='n')"


@pytest.mark.parametrize(
    ("formula", "right", "wrong"),
    [
        (SETTLED, [4], [32 / 7]),
        (f"{SETTLED} + variance(data)", [8, 4 + 32 / 7], [64 / 7]),
        (f"{SETTLED} + (lambda f: f(data))(variance)", [8, 4 + 32 / 7], [64 / 7]),
    ],
)
def test_only_the_open_calls_go_by_the_course(formula, right, wrong):
    part = one_part(f'"{formula}"', course="sd_divisor: [n, n-1]", data=DATA)
    assert all(part.verdict(x=each) == "correct" for each in right)
    assert not any(part.verdict(x=each) == "correct" for each in wrong)

"""What a student reads from printed z and t tables.

| lookup        | z at an exact half | z for an area               | t                         |
|---------------|--------------------|-----------------------------|---------------------------|
| table         | away from 0        | 2 decimals                  | 3 decimals                |
| table_fine    | to the even digit  | 3 decimals                  | 3 decimals                |
| table_other   | towards 0          | at a tie, the other entry   | 2 decimals                |
| table_between | upwards            | at a tie, the point between | 3 decimals, then 2        |
"""

import math

#: A z table has a line for each hundredth, and gives areas in ten-thousandths.
_Z_STEPS = 100
_AREA_STEPS = 10_000
#: Decimals of a hundredth that are kept, so that (10.45 - 10) / 0.4 counts as an exact half.
_MEANT_DECIMALS = 7


def exact_area(z: float) -> float:
    """Φ(z), accurate far into the lower tail."""
    return math.erfc(-z / math.sqrt(2)) / 2


def read_area(z: float, reading: str) -> float:
    """Φ to 4 decimals, at z rounded to 2."""
    if math.isinf(z):
        return exact_area(z)
    return _entry(_line(z, reading)) / _AREA_STEPS


def read_z(z: float, reading: str) -> float:
    """What is read for the quantile whose exact value is z."""
    if reading == "table_fine":
        return round(z, 3)
    nearest = round(z * _Z_STEPS)
    other = nearest + (1 if z * _Z_STEPS > nearest else -1)
    area = exact_area(z) * _AREA_STEPS
    # Rounded areas can make the farther line look as near as the nearest, or even nearer.
    lead = round(abs(_entry(other) - area) - abs(_entry(nearest) - area), _MEANT_DECIMALS)
    if reading == "table_other" and lead <= 0:
        return other / _Z_STEPS
    if reading == "table_between" and lead == 0:
        return (nearest + other) / (2 * _Z_STEPS)
    return nearest / _Z_STEPS


def read_t(t: float, reading: str) -> float:
    """What is read for the positive critical value whose exact value is t."""
    if reading == "table_other":
        return round(t, 2)
    if reading == "table_between":  # 2.1448 is printed as 2.145, which a student shortens to 2.15.
        return (round(t * 1000) + 5) // 10 / 100
    return round(t, 3)


def _entry(line: int) -> int:
    return round(exact_area(line / _Z_STEPS) * _AREA_STEPS)


def _line(z: float, reading: str) -> int:
    steps = round(z * _Z_STEPS, _MEANT_DECIMALS)
    if steps % 1 != 0.5 or reading == "table_fine":
        return round(steps)
    upwards = {"table": z > 0, "table_other": z < 0, "table_between": True}[reading]
    return math.ceil(steps) if upwards else math.floor(steps)

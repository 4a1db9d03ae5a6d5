"""The shapes that tell a scatter plot's groups apart without color, and their key."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from statquiz.render.svg import BLUE, FILL, INK, LETTER, RIGHT, TOP, WIDTH, Drawing, text

#: Each outline starts from the point that it marks, and comes with its fill.
_SHAPES = (
    ("m-3.8,0a3.8,3.8 0 1 0 7.6,0a3.8,3.8 0 1 0 -7.6,0z", BLUE),  # disc
    ("m0,-6.4l5.6,9.6h-11.2z", "none"),  # triangle
    ("m-5,-5l10,10m0,-10l-10,10", "none"),  # cross
    ("m-4.2,-4.2h8.4v8.4h-8.4z", FILL),  # square
    ("m0,-6l5,6l-5,6l-5,-6z", INK),  # diamond
    ("m-6,0h12m-6,-6v12", "none"),  # plus
)
_ROW = 20


def marks(places: Sequence[tuple[float, float]], groups: Sequence[str]) -> Iterator[str]:
    """A mark at each place. The groups take the shapes in the order in which they first appear."""
    names = list(dict.fromkeys(groups))
    for (x, y), group in zip(places, groups, strict=True):
        yield _shape(x, y, names.index(group))


def key(groups: Sequence[str]) -> Drawing:
    """Each group's shape and name, in rows, and the height at which the plot can start."""
    body: list[str] = []
    x, y = float(RIGHT), 11
    for index, name in enumerate(dict.fromkeys(groups)):
        width = 30 + LETTER * len(name)
        if index and x + width > WIDTH:
            x, y = RIGHT, y + _ROW
        body += [_shape(x + 6, y, index), text(x + 17, y + 4, name, "start")]
        x += width
    return body, y + _ROW if groups else TOP


def _shape(x: float, y: float, index: int) -> str:
    outline, fill = _SHAPES[index]
    return f'<path d="M{x:g},{y:g}{outline}" fill="{fill}" stroke="{INK}" stroke-width="1.4"/>'

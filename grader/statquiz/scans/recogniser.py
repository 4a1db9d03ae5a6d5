"""The text recogniser: the PP-OCRv6 model that the package rapidocr carries, run by OpenCV."""

from __future__ import annotations

import threading
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray

from statquiz.scans.ink import Grey

#: The height of the strip that the model reads, and the width of each step along it, in pixels.
HEIGHT = 48
STEP = 8

Chances = NDArray[np.float32]

_MODEL = "rapidocr/models/PP-OCRv6_rec_small.onnx"
# The model's file lists its characters, one a line, under this heading and three bytes of length.
_CHARACTERS = b"\n\tcharacter\x12"
# OpenCV 5.1 fits its matrix products to the first strip. If that has 12 steps or fewer, a longer
# one then overruns a buffer, and Windows ends the process. So a blank strip of more goes first.
_FIRST_STEPS = 16
_ONE_AT_A_TIME = threading.Lock()


def chances(strip: Grey) -> Chances:
    """For each step along a strip of ink, the chance of each of the `characters`."""
    shades = 1 - strip.astype(np.float32) / 127.5
    with _ONE_AT_A_TIME:
        network = _loaded()[0]
        network.setInput(np.stack([shades] * 3)[None])
        return np.array(network.forward()[0], np.float32)


def characters() -> tuple[str, ...]:
    """All that the model can read. The first is empty, and stands between characters."""
    return _loaded()[1]


@cache
def _loaded() -> tuple[cv2.dnn.Net, tuple[str, ...]]:
    model = Path(str(distribution("rapidocr").locate_file(_MODEL))).read_bytes()
    start = model.rindex(_CHARACTERS) + len(_CHARACTERS) + 3
    listed = model[start:].decode().splitlines()
    network = cv2.dnn.readNetFromONNX(np.frombuffer(model, np.uint8))
    network.setInput(np.ones((1, 3, HEIGHT, _FIRST_STEPS * STEP), np.float32))
    network.forward()
    return network, ("", *listed, " ")

"""Turns the frames and symbols, as Qt draws them, into the bits that the sight model reads."""

import msgspec
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from rulespal_desktop.resources import resource_path
from rulespal_desktop.schattenwald.sight import CARD_HEIGHT, CARD_WIDTH, FRAME_COUNT, SYMBOL_SIZE
from rulespal_desktop.schattenwald.sight.geometry import frame_art
from rulespal_desktop.schattenwald.sight.masks import MaskFile
from rulespal_desktop.schattenwald.sight.spots import THINGS, art_name

_OVERSAMPLING = 4


def _rows(name: str, width: int, height: int, *, holes: bool) -> list[str]:
    picture = resource_path("art", f"{name}.svg")
    renderer = QSvgRenderer(str(picture))
    if not renderer.isValid():
        raise SystemExit(f"Cannot read {picture}")
    image = QImage(width * _OVERSAMPLING, height * _OVERSAMPLING, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        renderer.render(painter)
    cells = image.scaled(width, height, mode=Qt.TransformationMode.SmoothTransformation)
    return [
        f"{sum(((cells.pixel(x, y) >> 24 < 128) == holes) << x for x in range(width)):x}"
        for y in range(height)
    ]


def mask_file() -> bytes:
    masks = MaskFile(
        frames=[_rows(frame_art(frame), CARD_WIDTH, CARD_HEIGHT, holes=True) for frame in range(FRAME_COUNT)],
        symbols={
            symbol: _rows(art_name(thing), SYMBOL_SIZE, SYMBOL_SIZE, holes=False)
            for symbol, thing in THINGS.items()
        },
    )
    return msgspec.json.encode(masks) + b"\n"

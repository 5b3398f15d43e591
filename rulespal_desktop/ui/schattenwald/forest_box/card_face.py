"""Puts a card's things into its landscape: each on a perch, and in the setting's light."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QByteArray, QPoint, QPointF, QRectF
from PySide6.QtGui import QImage, QLinearGradient, QPainter, QPixmap, QTransform
from PySide6.QtSvg import QSvgRenderer

from rulespal_desktop.schattenwald.setting import Setting
from rulespal_desktop.schattenwald.sight import CARD_HEIGHT, CARD_WIDTH, SYMBOL_SIZE, Spot
from rulespal_desktop.schattenwald.sight.spots import art_name
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.painting import blend, faded
from rulespal_desktop.ui.schattenwald.forest_box.colours import dyed

EMPTY_PERCHES = 2

_PALE_EDGE = re.compile(r'(<path class="tone" d="[^"]*" fill="none" )stroke="#[0-9a-f]{6}"')
_SEAT_BELOW_CENTRE = 8.6
_STANDS_FROM_ROW = 62
_BOUGH_REACH = 62
_PERCH_HAZE = 0.2
# Of a perch's picture, to a card unit.
_PERCH_UNITS = 10
_EMPTY_PERCH_TRIES = 60
_EDGE_OPACITY = 0.45


class Perch(NamedTuple):
    """For a thing whose centre is here, in card units."""

    y: int
    x: int


def spot_rect(spot: Spot, card: QRectF) -> QRectF:
    """Where a symbol lies on a card that is drawn in this rectangle."""
    scale = card.width() / CARD_WIDTH
    rect = QRectF(0, 0, SYMBOL_SIZE * scale, SYMBOL_SIZE * scale)
    rect.moveCenter(card.topLeft() + QPointF(spot.x, spot.y) * scale)
    return rect


def perches_for(spots: Sequence[Spot]) -> list[Perch]:
    """One for each thing and some empty ones, from the top. They follow from the places alone."""
    perches = sorted(Perch(spot.y, spot.x) for spot in spots)
    chance, wanted = Random(str(perches)), len(perches) + EMPTY_PERCHES
    for _ in range(_EMPTY_PERCH_TRIES):
        x, y = (chance.randint(SYMBOL_SIZE, side - SYMBOL_SIZE) for side in (CARD_WIDTH, CARD_HEIGHT))
        if all(max(abs(x - other.x), abs(y - other.y)) >= SYMBOL_SIZE for other in perches):
            perches.append(Perch(y, x))
            if len(perches) == wanted:
                break
    return sorted(perches)


def paint_perches(painter: QPainter, card: QRectF, spots: Sequence[Spot], setting: Setting) -> None:
    scale, stands = card.width() / CARD_WIDTH, setting.style.stands
    for y, x in perches_for(spots):
        mirrored = x > CARD_WIDTH / 2
        if y >= _STANDS_FROM_ROW:
            kind, mirrored = stands[x % len(stands)], y % 2 == 0
        else:
            kind = "bough" if min(x, CARD_WIDTH - x) <= _BOUGH_REACH else "basket"
        seat = card.topLeft() + QPointF(x, y + _SEAT_BELOW_CENTRE) * scale
        corner, picture = _perch_picture(kind, setting, -scale if mirrored else scale)
        painter.drawPixmap(seat.toPoint() + corner, picture)


def prepare_perches(card_width: int, setting: Setting) -> Iterator[None]:
    """Fill the cache, with a pause before each picture."""
    for kind, side in product(("bough", "basket", *setting.style.stands), (-1, 1)):
        yield
        _perch_picture(kind, setting, side * card_width / CARD_WIDTH)


def _perch_picture(kind: str, setting: Setting, scale: float) -> tuple[QPoint, QPixmap]:
    """With the way from its seat to its corner. A negative `scale` mirrors it."""
    svg = _perch(kind, setting)
    to_pixels = QTransform.fromScale(scale / _PERCH_UNITS, abs(scale) / _PERCH_UNITS)
    pixels = to_pixels.mapRect(svg.viewBoxF()).toAlignedRect()

    def paint(painter: QPainter) -> None:
        painter.translate(-pixels.topLeft())
        painter.setTransform(to_pixels, True)
        svg.render(painter, svg.viewBoxF())

    return pixels.topLeft(), art.painted(f"box:perch:{kind}:{setting}:{scale}", pixels.size(), 1, paint)


def paint_thing(painter: QPainter, card: QRectF, spot: Spot, setting: Setting, *, fog: bool = False) -> None:
    """Lit from above and shaded by the undergrowth. Its outline is whole, however well it blends in."""
    style, rect = setting.style, spot_rect(spot, card)
    pixels = rect.toAlignedRect()
    image = QImage(pixels.size(), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    tint = QLinearGradient(0, 0, 0, image.height())
    above, below = blend(style.haze, style.sky, 0.15), blend(style.leaf, style.ground, 0.4)
    # Fog pales a thing enough.
    camouflage = 0 if fog else style.camouflage
    tint.setStops([(0.1, faded(above, camouflage * 0.8)), (1.0, faded(below, camouflage + 0.12))])
    with QPainter(image) as lit:
        _thing(art_name(spot.what), setting).render(lit, rect.translated(-pixels.topLeft()))
        lit.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        lit.fillRect(image.rect(), tint)
    painter.drawImage(pixels.topLeft(), image)


def paint_plain_thing(painter: QPainter, card: QRectF, spot: Spot) -> None:
    art.draw_vector(painter, art_name(spot.what), spot_rect(spot, card))


@lru_cache(maxsize=4)
def _perch(kind: str, setting: Setting) -> QSvgRenderer:
    return dyed(f"schattenwald/perches/{kind}", setting, _PERCH_HAZE)


@lru_cache(maxsize=27)
def _thing(name: str, setting: Setting) -> QSvgRenderer:
    """The piece's pale cut edge becomes its shadow, so that it covers what the sight masks say."""
    shadow = blend(setting.style.ground, "black", 0.6).name()
    shaded = _PALE_EDGE.sub(
        rf'\1stroke="{shadow}" stroke-opacity="{_EDGE_OPACITY}"', art.source(name), count=1
    )
    return QSvgRenderer(QByteArray(shaded.encode()))

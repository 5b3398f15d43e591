"""Bakes the box's layers into pixmaps once, so that a tilt only slides them. Sizes are in device pixels.

A costly layer is a `Baking`: a generator that pauses before each slice of work, and never if it is cached.
"""

import math
from collections.abc import Callable, Generator, Sequence
from functools import cache, partial
from random import Random
from typing import TypeVar

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QLinearGradient,
    QPainter,
    QPixmap,
    QPixmapCache,
    QRadialGradient,
)
from PySide6.QtSvg import QSvgRenderer

from rulespal_desktop.schattenwald.setting import Setting
from rulespal_desktop.schattenwald.sight import FRAME_COUNT, Spot
from rulespal_desktop.schattenwald.sight.geometry import frame_art
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.painting import blend, faded
from rulespal_desktop.ui.schattenwald import pictures
from rulespal_desktop.ui.schattenwald.forest_box import card_face
from rulespal_desktop.ui.schattenwald.forest_box.colours import dyed, dyed_sheets

T = TypeVar("T")
Baking = Generator[None, None, T]

FOG_OVERHANG = 0.3
WALL_SHARE = 0.22

_Mode = QPainter.CompositionMode
_SMOOTH = Qt.TransformationMode.SmoothTransformation
# By slot: how much night lies on a frame at the middle and at the edge, and how much haze before it.
_NIGHT = ((0.2, 0.58), (0.1, 0.38), (0.0, 0.24))
_HAZE = (0.0, 0.04, 0.12)
_CONTRAST_TONES = ("#f0000000", "#f01e1e1e", "#f03c3c3c")
_CONTRAST_CARD = QColor("#b9d4dc")
_DENSE_SHADE = QColor(10, 8, 48, 48)
# The landscape steps back, so that none of it is taken for a thing.
_LANDSCAPE_HAZE = 0.14
_PIXELS_IN_A_SLICE = 250_000
_PIXELS_IN_A_QUICK_SLICE = 600_000
_GRAIN_TILE = 128
# For all that is no layer: cards, tiles, figures and endings.
_CACHE_FLOOR_KIB = 26 * 1024
_CACHE_CEILING_KIB = 96 * 1024


def frame_layer(
    frame: int, slot: int, size: QSize, setting: Setting, *, dense: bool, high_contrast: bool
) -> Baking[QPixmap]:
    def bake() -> Baking[QImage]:
        image = _blank(size)
        for sheet in dyed_sheets(frame_art(frame), setting, _HAZE[slot]):
            yield from _in_bands(image, partial(_render, sheet, image.size()), _PIXELS_IN_A_QUICK_SLICE)
        shadow = None if high_contrast else _soft_shadow(image)
        night = blend(setting.style.sky, "black", 0.8)

        def light(painter: QPainter) -> None:
            painter.setCompositionMode(_Mode.CompositionMode_SourceAtop)
            if shadow is None:
                painter.fillRect(image.rect(), QColor(_CONTRAST_TONES[slot]))
            else:
                painter.fillRect(image.rect(), _glow(size, *(faded(night, share) for share in _NIGHT[slot])))
                painter.fillRect(image.rect(), _grain())
                if dense:
                    painter.fillRect(image.rect(), _DENSE_SHADE)
                painter.setCompositionMode(_Mode.CompositionMode_DestinationOver)
                painter.drawImage(0, size.height() // 70, shadow)

        yield from _in_bands(image, light, _PIXELS_IN_A_QUICK_SLICE)
        return image

    _make_room(size)
    return _cached(f"box:frame:{setting}:{frame}:{slot}:{dense}:{high_contrast}:{size.width()}", bake())


def landscape_layer(size: QSize, setting: Setting) -> Baking[QPixmap]:
    def bake() -> Baking[QImage]:
        image = yield from _rendered(art.renderer(pictures.landscape(setting)), size)
        style = setting.style

        def light(painter: QPainter) -> None:
            painter.fillRect(image.rect(), faded(blend(style.haze, style.sky, 0.5), _LANDSCAPE_HAZE))
            painter.setCompositionMode(_Mode.CompositionMode_Screen)
            painter.fillRect(
                image.rect(), _glow(size, *(faded(style.haze, share) for share in _backlight(style.sky)))
            )
            painter.setCompositionMode(_Mode.CompositionMode_SourceOver)
            painter.fillRect(image.rect(), _grain())

        yield from _in_bands(image, light, _PIXELS_IN_A_QUICK_SLICE)
        yield from card_face.prepare_perches(size.width(), setting)
        return image.convertToFormat(QImage.Format.Format_RGB32)

    return _cached(f"box:landscape:{setting}:{size.width()}", bake())


def card_layer(
    spots: Sequence[Spot],
    size: QSize,
    setting: Setting,
    *,
    dense: bool = False,
    fog: bool = False,
    high_contrast: bool = False,
) -> Baking[QPixmap]:
    """Never cached: what a card hides goes when its box closes."""
    if high_contrast:
        pixmap = QPixmap(size)
        pixmap.fill(_CONTRAST_CARD)
        with QPainter(pixmap) as painter:
            for spot in spots:
                card_face.paint_plain_thing(painter, QRectF(pixmap.rect()), spot)
        return pixmap
    pixmap = (yield from landscape_layer(size, setting)).copy()
    card = QRectF(pixmap.rect())
    with QPainter(pixmap) as painter:
        card_face.paint_perches(painter, card, spots, setting)
        for spot in spots:
            card_face.paint_thing(painter, card, spot, setting, fog=fog)
        if dense:
            painter.setOpacity(0.5)
            painter.fillRect(card, _DENSE_SHADE)
    return pixmap


def bare_layer(size: QSize, setting: Setting) -> QPixmap:
    """The inside of the rear, where the cards were."""

    def bake() -> QPixmap:
        pixmap, lacquer = QPixmap(size), QColor(setting.style.lacquer)
        with QPainter(pixmap) as painter:
            painter.fillRect(pixmap.rect(), _glow(size, blend(lacquer, "white", 0.15), lacquer.darker(220)))
        return pixmap

    return art.cached(f"box:bare:{setting}:{size.width()}", bake)


def wall_layer(size: QSize, setting: Setting) -> Baking[QPixmap]:
    """An inner wall as wide as it ever shows, with its front edge on the left."""

    def bake() -> Baking[QImage]:
        whole = yield from _rendered(
            dyed("schattenwald/box/wall", setting), QSize(size.width() // 2, size.height())
        )
        image = whole.copy(0, 0, max(1, round(size.width() * WALL_SHARE)), size.height())
        light = QLinearGradient(0, 0, image.width(), 0)
        light.setStops([(0.0, QColor(6, 8, 30, 130)), (1.0, faded(setting.style.sky, 0.3))])
        with QPainter(image) as painter:
            painter.fillRect(image.rect(), light)
        return image.convertToFormat(QImage.Format.Format_RGB32)

    return _cached(f"box:wall:{setting}:{size.width()}", bake())


def fog_layer(size: QSize) -> Baking[QPixmap]:
    wide = QSize(round(size.width() * (1 + FOG_OVERHANG)), size.height())
    return _cached(f"box:fog:{size.width()}", _rendered(art.renderer("schattenwald/box/fog"), wide))


def picture(name: str, size: QSize, setting: Setting) -> QPixmap:
    """One of the box's own pictures, stretched to this size."""

    def paint(painter: QPainter) -> None:
        dyed(f"schattenwald/box/{name}", setting).render(painter, QRectF(0, 0, size.width(), size.height()))

    return art.painted(f"box:{name}:{setting}", size, 1, paint)


def _cached(key: str, baking: Baking[QImage]) -> Baking[QPixmap]:
    pixmap = QPixmap()
    if not QPixmapCache.find(key, pixmap):
        yield
        pixmap = QPixmap.fromImage((yield from baking))
        QPixmapCache.insert(key, pixmap)
        yield
    return pixmap


def _make_room(size: QSize) -> None:
    """Let the cache hold a whole table's frames, so that looking into another box is instant."""
    wanted = _CACHE_FLOOR_KIB + (FRAME_COUNT + 4) * size.width() * size.height() * 4 // 1024
    art.make_room(min(wanted, _CACHE_CEILING_KIB))


def _blank(size: QSize) -> QImage:
    image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    return image


def _rendered(svg: QSvgRenderer, size: QSize) -> Baking[QImage]:
    image = _blank(size)
    yield from _in_bands(image, partial(_render, svg, size), _PIXELS_IN_A_SLICE)
    return image


def _render(svg: QSvgRenderer, size: QSize, painter: QPainter) -> None:
    svg.render(painter, QRectF(0, 0, size.width(), size.height()))


def _in_bands(image: QImage, paint: Callable[[QPainter], None], pixels: int) -> Baking[None]:
    """So that a slice takes no longer on a large screen."""
    band = math.ceil(pixels / image.width())
    for top in range(0, image.height(), band):
        yield
        with QPainter(image) as painter:
            painter.setClipRect(QRect(0, top, image.width(), band))
            paint(painter)
    yield


def _backlight(sky: str) -> tuple[float, float]:
    """At the middle and at the edge. A dark place gets more, so that the frames stand out against it."""
    darkness = 1 - QColor(sky).valueF()
    return 0.04 + 0.48 * darkness, 0.2 * darkness


def _soft_shadow(image: QImage) -> QImage:
    small = image.scaled(96, 72, mode=_SMOOTH)
    with QPainter(small) as painter:
        painter.setCompositionMode(_Mode.CompositionMode_SourceIn)
        painter.fillRect(small.rect(), QColor(4, 10, 36, 56))
    return small.scaled(image.size(), mode=_SMOOTH)


def _glow(size: QSize, middle: QColor, edge: QColor) -> QRadialGradient:
    gradient = QRadialGradient(size.width() * 0.5, size.height() * 0.4, size.width() * 0.68)
    gradient.setStops([(0.25, middle), (1.0, edge)])
    return gradient


@cache
def _grain_tile() -> QImage:
    specks = Random(0).randbytes(_GRAIN_TILE**2).translate(bytes(value // 18 for value in range(256)))
    tile = QImage(specks, _GRAIN_TILE, _GRAIN_TILE, QImage.Format.Format_Alpha8)
    return tile.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def _grain() -> QBrush:
    """The tooth of the paper: a tile of faint dark specks."""
    return QBrush(_grain_tile())

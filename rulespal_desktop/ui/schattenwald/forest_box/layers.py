"""Bakes the box's layers into pixmaps once, so that a tilt only slides them. Sizes are in device pixels."""

from collections.abc import Sequence
from random import Random

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QLinearGradient,
    QPainter,
    QPixmap,
    QRadialGradient,
)
from PySide6.QtSvg import QSvgRenderer

from rulespal_desktop.resources import resource_path
from rulespal_desktop.schattenwald.sight import CARD_WIDTH, FRAME_COUNT, SYMBOL_SIZE, Spot
from rulespal_desktop.schattenwald.sight.geometry import frame_art
from rulespal_desktop.schattenwald.sight.spots import art_name
from rulespal_desktop.ui.kit import art

MOOD_COUNT = 6
FOG_OVERHANG = 0.3
WALL_SHARE = 0.22

_Mode = QPainter.CompositionMode
_SMOOTH = Qt.TransformationMode.SmoothTransformation
# By slot, at the middle and at the edge: the farther a frame, the more moonlit haze lies before it.
_HAZE = (("#38080c2c", "#a0040618"), ("#463c80b0", "#70142858"), ("#6c6cacc8", "#782c5490"))
_CONTRAST_TONES = ("#f0000000", "#f01e1e1e", "#f03c3c3c")
_CONTRAST_CARD = QColor("#b9d4dc")
_DENSE_SHADE = QColor(4, 8, 30, 96)
_GRAIN_TILE = 128
_CACHE_FLOOR_KIB = 10 * 1024
_CACHE_CEILING_KIB = 96 * 1024


def frame_layer(frame: int, slot: int, size: QSize, *, dense: bool, high_contrast: bool) -> QPixmap:
    def bake() -> QPixmap:
        image = _rendered(frame_art(frame), size)
        shadow = None if high_contrast else _soft_shadow(image)
        with QPainter(image) as painter:
            painter.setCompositionMode(_Mode.CompositionMode_SourceAtop)
            if shadow is None:
                painter.fillRect(image.rect(), QColor(_CONTRAST_TONES[slot]))
            else:
                painter.fillRect(image.rect(), _glow(size, *_HAZE[slot]))
                painter.fillRect(image.rect(), _grain())
                if dense:
                    painter.fillRect(image.rect(), _DENSE_SHADE)
                painter.setCompositionMode(_Mode.CompositionMode_DestinationOver)
                painter.drawImage(0, size.height() // 70, shadow)
        return QPixmap.fromImage(image)

    _make_room(size)
    return art.cached(f"box:frame:{frame}:{slot}:{dense}:{high_contrast}:{size.width()}", bake)


def card_layer(
    spots: Sequence[Spot], size: QSize, *, dense: bool = False, high_contrast: bool = False
) -> QPixmap:
    """Never cached: what a card hides goes when its box closes."""
    image = QImage(size, QImage.Format.Format_RGB32)
    image.fill(_CONTRAST_CARD)
    with QPainter(image) as painter:
        if not high_contrast:
            _draw(painter, f"schattenwald/scenery/{mood_of(spots) + 1}", QRectF(image.rect()))
            painter.fillRect(image.rect(), _grain())
            if dense:
                painter.fillRect(image.rect(), _DENSE_SHADE)
        for spot in spots:
            art.draw_vector(painter, art_name(spot.what), spot_rect(spot, QRectF(image.rect())))
        if dense and not high_contrast:
            painter.setOpacity(0.5)
            painter.fillRect(image.rect(), _DENSE_SHADE)
    return QPixmap.fromImage(image)


def spot_rect(spot: Spot, card: QRectF) -> QRectF:
    """Where a symbol lies on a card that is drawn in this rectangle."""
    scale = card.width() / CARD_WIDTH
    rect = QRectF(0, 0, SYMBOL_SIZE * scale, SYMBOL_SIZE * scale)
    rect.moveCenter(card.topLeft() + QPointF(spot.x, spot.y) * scale)
    return rect


def bare_layer(size: QSize) -> QPixmap:
    """The inside of the rear, where the cards were."""

    def bake() -> QPixmap:
        pixmap = QPixmap(size)
        with QPainter(pixmap) as painter:
            painter.fillRect(pixmap.rect(), _glow(size, "#39508a", "#141a44"))
        return pixmap

    return art.cached(f"box:bare:{size.width()}", bake)


def wall_layer(size: QSize) -> QPixmap:
    """An inner wall as wide as it ever shows, with its front edge on the left."""

    def bake() -> QPixmap:
        pixmap = QPixmap(max(1, round(size.width() * WALL_SHARE)), size.height())
        with QPainter(pixmap) as painter:
            _draw(painter, "schattenwald/box/wall", QRectF(0, 0, size.width() * 0.5, size.height()))
            light = QLinearGradient(0, 0, pixmap.width(), 0)
            light.setStops([(0.0, QColor(6, 8, 30, 110)), (1.0, QColor(110, 170, 210, 56))])
            painter.fillRect(pixmap.rect(), light)
        return pixmap

    return art.cached(f"box:wall:{size.width()}", bake)


def fog_layer(size: QSize) -> QPixmap:
    return picture("fog", QSize(round(size.width() * (1 + FOG_OVERHANG)), size.height()))


def picture(name: str, size: QSize) -> QPixmap:
    """One of the box's own pictures, stretched to this size."""
    return art.cached(
        f"box:{name}:{size.width()}", lambda: QPixmap.fromImage(_rendered(f"schattenwald/box/{name}", size))
    )


def firefly(width: int) -> QPixmap:
    def bake() -> QPixmap:
        pixmap = art.blank(QSize(width, width), 1)
        light = QRadialGradient(width / 2, width / 2, width / 2)
        stops = ((0.1, "#fffffbd8"), (0.2, "#a0f6f08a"), (0.5, "#28d8f07a"), (1.0, "#00d8f07a"))
        light.setStops([(at, QColor(colour)) for at, colour in stops])
        with QPainter(pixmap) as painter:
            painter.fillRect(pixmap.rect(), light)
        return pixmap

    return art.cached(f"box:firefly:{width}", bake)


def mood_of(spots: Sequence[Spot]) -> int:
    """New with each deal, and no clue to what the card holds."""
    return sum(spot.x + spot.y for spot in spots) % MOOD_COUNT


def _make_room(size: QSize) -> None:
    """Let the cache hold a whole table's frames, so that looking into another box is instant."""
    wanted = _CACHE_FLOOR_KIB + (FRAME_COUNT + 2) * size.width() * size.height() * 4 // 1024
    art.make_room(min(wanted, _CACHE_CEILING_KIB))


def _draw(painter: QPainter, name: str, rect: QRectF) -> None:
    # Not through the shared renderers: a parsed frame is large, and is needed once.
    QSvgRenderer(str(resource_path("art", f"{name}.svg"))).render(painter, rect)


def _rendered(name: str, size: QSize) -> QImage:
    image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        _draw(painter, name, QRectF(image.rect()))
    return image


def _soft_shadow(image: QImage) -> QImage:
    small = image.scaled(96, 72, mode=_SMOOTH)
    with QPainter(small) as painter:
        painter.setCompositionMode(_Mode.CompositionMode_SourceIn)
        painter.fillRect(small.rect(), QColor(4, 16, 60, 56))
    return small.scaled(image.size(), mode=_SMOOTH)


def _glow(size: QSize, middle: str, edge: str) -> QRadialGradient:
    gradient = QRadialGradient(size.width() * 0.5, size.height() * 0.4, size.width() * 0.68)
    gradient.setStops([(0.25, QColor(middle)), (1.0, QColor(edge))])
    return gradient


def _grain() -> QBrush:
    """The tooth of the paper: a tile of faint dark specks."""
    specks = Random(0).randbytes(_GRAIN_TILE**2).translate(bytes(value // 18 for value in range(256)))
    tile = QImage(specks, _GRAIN_TILE, _GRAIN_TILE, QImage.Format.Format_Alpha8)
    return QBrush(tile.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied))

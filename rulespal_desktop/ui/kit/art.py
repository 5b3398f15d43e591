"""Our SVG art, rendered once for each size at the screen's pixel ratio and kept in Qt's pixmap cache.

A picture is named by its path under resources/art without the ending: `schattenwald/ingredients/honey`.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QBrush, QColor, QIcon, QPainter, QPen, QPixmap, QPixmapCache
from PySide6.QtSvg import QSvgRenderer

from rulespal_desktop.resources import resource_path

Colouring = QColor | QBrush

_PIXELS_IN_A_BAND = 100_000


@lru_cache(maxsize=32)
def renderer(name: str) -> QSvgRenderer:
    return QSvgRenderer(_path(name))


def source(name: str) -> str:
    """To be changed and then rendered. Without its namespace, which ElementTree would write as a prefix."""
    return Path(_path(name)).read_text("utf-8").replace(' xmlns="http://www.w3.org/2000/svg"', "")


def icon(name: str) -> QIcon:
    return QIcon(_path(name))


def fitted(shape: QSizeF, room: QRectF) -> QRectF:
    """The largest rectangle of that shape in the middle of `room`."""
    rect = QRectF(QPointF(), shape.scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio))
    rect.moveCenter(room.center())
    return rect


def covering(shape: QSizeF, room: QRectF, cropped_above: float = 0.5) -> QRectF:
    """The smallest rectangle of that shape that covers `room`."""
    size = shape.scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatioByExpanding)
    spare = size - room.size()
    return QRectF(room.topLeft() - QPointF(spare.width() / 2, spare.height() * cropped_above), size)


def blank(size: QSize, ratio: float) -> QPixmap:
    """A transparent pixmap to paint on in logical pixels."""
    result = QPixmap((size * ratio).expandedTo(QSize(1, 1)))
    result.setDevicePixelRatio(ratio)
    result.fill(Qt.GlobalColor.transparent)
    return result


def cached(key: str, bake: Callable[[], QPixmap]) -> QPixmap:
    """`key` must hold all that the picture depends on."""
    result = QPixmap()
    if not QPixmapCache.find(key, result):
        result = bake()
        QPixmapCache.insert(key, result)
    return result


def make_room(kibibytes: int) -> None:
    QPixmapCache.setCacheLimit(max(QPixmapCache.cacheLimit(), kibibytes))


def painted(key: object, size: QSize, ratio: float, paint: Callable[[QPainter], object]) -> QPixmap:
    """What `paint` puts on a transparent pixmap of `size` logical pixels, from the cache."""

    def bake() -> QPixmap:
        result = blank(size, ratio)
        with QPainter(result) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint(painter)
        return result

    return cached(_key(key, size, ratio), bake)


def pixmap(name: str, size: QSize, ratio: float) -> QPixmap:
    """The picture in the middle of a transparent pixmap."""
    return painted(name, size, ratio, lambda painter: draw_vector(painter, name, QRectF(QPointF(), size)))


def prepare(name: str, size: QSize, ratio: float) -> Iterator[None]:
    """Put what `pixmap` would give into the cache, with a pause before each band of it."""
    if size.isEmpty() or QPixmapCache.find(_key(name, size, ratio), QPixmap()):
        return
    renderer(name)
    result, band = blank(size, ratio), max(1, round(_PIXELS_IN_A_BAND / size.width() / ratio**2))
    for top in range(0, size.height(), band):
        yield
        with QPainter(result) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setClipRect(QRect(0, top, size.width(), band))
            draw_vector(painter, name, QRectF(QPointF(), size))
    QPixmapCache.insert(_key(name, size, ratio), result)
    yield


def draw(painter: QPainter, name: str, room: QRectF) -> None:
    """Draw from the cache, on whole pixels."""
    rect = room.toRect()
    painter.drawPixmap(rect.topLeft(), pixmap(name, rect.size(), painter.device().devicePixelRatioF()))


def draw_vector(painter: QPainter, name: str, room: QRectF) -> None:
    """Draw the shapes themselves: for paper, and under a transform."""
    svg = renderer(name)
    svg.render(painter, fitted(svg.viewBoxF().size(), room))


def rounded(
    painter: QPainter,
    rect: QRectF,
    radius: float,
    fill: Colouring,
    edge: Colouring | None = None,
    width: float = 1,
) -> None:
    painter.setPen(QPen(edge, width) if edge else Qt.PenStyle.NoPen)
    painter.setBrush(fill)
    painter.drawRoundedRect(rect, radius, radius)


def _key(key: object, size: QSize, ratio: float) -> str:
    return f"{key}:{size.width()}x{size.height()}@{ratio}"


def _path(name: str) -> str:
    return str(resource_path("art", f"{name}.svg"))

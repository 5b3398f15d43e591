"""The colours and the strokes that the table and the book share."""

from collections.abc import Iterator
from itertools import count
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QFontMetricsF, QPaintDevice, QPainter, QPen

from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.fonts import display_font
from rulespal_desktop.ui.kit.painting import inset
from rulespal_desktop.ui.schattenwald import pictures

NIGHT = QColor("#14122e")
DUSK = QColor("#2b2559")
VIOLET = QColor("#43377e")
LILAC = QColor("#b9b0e6")
CREAM = QColor("#f6e8c3")
PARCHMENT = QColor("#f6ebcf")
IVORY = QColor("#fffaea")
TAN = QColor("#c2a873")
SEPIA = QColor("#6b4a26")
INK = QColor("#2a1f3d")
GOLD = QColor("#ffd15c")
MOSS = QColor("#1f6b38")
WINE = QColor("#a8232f")
EMBER = QColor("#ffb3a1")

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_SMALLEST_TEXT = 10


def smooth_painter(device: QPaintDevice) -> QPainter:
    painter = QPainter(device)
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    return painter


def square(centre: QPointF, side: float) -> QRectF:
    return QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)


def part(rect: QRectF, x: float, y: float, width: float, height: float) -> QRectF:
    """A rectangle given in shares of `rect`."""
    w, h = rect.width(), rect.height()
    return QRectF(rect.x() + x * w, rect.y() + y * h, width * w, height * h)


def cells(room: QRectF, number: int, aspect: float = 1, tallest: float = 1e9) -> Iterator[QRectF]:
    """The largest `number` cells of this shape that fit, row by row, centred."""

    def height(columns: int) -> float:
        return min(tallest, room.width() / columns / aspect, room.height() / -(-number // columns))

    if not number:
        return
    columns = max(range(number, 0, -1), key=height)
    high, rows = height(columns), -(-number // columns)
    columns = -(-number // rows)
    for index in range(number):
        row, column = divmod(index, columns)
        in_row = min(columns, number - row * columns)
        x = room.center().x() + (column - in_row / 2) * high * aspect
        yield QRectF(x, room.center().y() + (row - rows / 2) * high, high * aspect, high)


def plate(
    painter: QPainter,
    rect: QRectF,
    radius: float,
    fill: QColor | QBrush | None,
    edge: QColor | None = None,
    width: float = 1.5,
    *,
    dashed: bool = False,
) -> None:
    style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
    painter.setPen(QPen(edge, width, style) if edge else Qt.PenStyle.NoPen)
    painter.setBrush(fill or Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(inset(rect, width / 2), radius, radius)


def write(
    painter: QPainter,
    rect: QRectF,
    text: str,
    pixels: float,
    colour: QColor,
    align: Qt.AlignmentFlag = CENTRE,
    *,
    bold: bool = False,
) -> None:
    """Plain text, wrapped and as large as fits up to `pixels`. What still overflows is elided."""
    flags = align.value | Qt.TextFlag.TextWordWrap.value
    for size in count(round(pixels), -1):
        font = display_font(size, bold=bold)
        if _fits(font, rect, flags, text):
            break
        if size <= max(_SMALLEST_TEXT, min(pixels, rect.height()) / 3):
            text = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, rect.width())
            break
    painter.setFont(font)
    painter.setPen(colour)
    painter.drawText(rect, flags, text)


def height_of(text: str, pixels: float, width: float, *, bold: bool = False) -> float:
    """Of the text as `write` wraps it."""
    metrics = QFontMetricsF(display_font(round(pixels), bold=bold))
    needed = metrics.boundingRect(QRectF(0, 0, width, 0), Qt.TextFlag.TextWordWrap.value, text)
    return ceil(needed.height()) if text else 0


def width_of(text: str, pixels: float, *, bold: bool = False) -> float:
    """Of the text on one line."""
    return QFontMetricsF(display_font(round(pixels), bold=bold)).horizontalAdvance(text)


def badge(painter: QPainter, rect: QRectF, text: str) -> None:
    plate(painter, rect, rect.height() / 2, INK, CREAM, rect.height() / 14)
    write(painter, rect, text, rect.height() * 0.72, CREAM, bold=True)


def price(painter: QPainter, rect: QRectF) -> None:
    """The sign on whatever costs a magic drop."""
    plate(painter, rect, rect.height() / 2, WINE, CREAM, rect.height() / 18)
    art.draw(painter, pictures.piece("drop"), inset(rect, rect.height() * 0.11))


def tile(painter: QPainter, rect: QRectF, picture: str) -> None:
    art.draw(painter, pictures.piece("tile"), rect)
    art.draw(painter, picture, part(rect, 0.12, 0.08, 0.76, 0.76))


def _fits(font: QFont, rect: QRectF, flags: int, text: str) -> bool:
    needed = QFontMetricsF(font).boundingRect(rect, flags, text)
    return needed.width() <= rect.width() and needed.height() <= rect.height()

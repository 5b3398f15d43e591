"""Where things stand round the meadow, in its centimetres, and how those become pixels."""

from typing import Final, NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize

from rulespal_desktop.koettel_alarm.physics.layout import EDGE, Point
from rulespal_desktop.koettel_alarm.pieces import Seat

MAT: Final = EDGE + 1.2
CARD_WIDTH: Final = 14.0
CARD_HEIGHT: Final = 9.6
# From a card's middle towards the meadow, and down.
TRAY_OFFSET: Final = (3.9, 0.85)
WIDTH: Final = 2 * (MAT + CARD_WIDTH + 1.5)
HEIGHT: Final = 2 * MAT + 1.0

# Clockwise, as the die goes round: left or right, and above, level with or below the hole.
_SEATING: Final = {
    1: ((-1, 0),),
    2: ((-1, 0), (1, 0)),
    3: ((-1, 0), (1, -1), (1, 1)),
    4: ((-1, 1), (-1, -1), (1, -1), (1, 1)),
}


class FarmGeometry(NamedTuple):
    """`unit` is pixels to the centimetre; `x` and `y` are the middle's pixel. `ratio` is the screen's."""

    unit: float
    x: float
    y: float
    ratio: float = 1.0

    @classmethod
    def fit(cls, size: QSize) -> "FarmGeometry":
        unit = max(1.0, min(size.width() / WIDTH, size.height() / HEIGHT))
        return cls(unit, size.width() // 2, size.height() // 2)

    def pixel(self, point: Point) -> QPointF:
        return QPointF(self.x + point[0] * self.unit, self.y + point[1] * self.unit)

    def point(self, pixel: QPointF) -> Point:
        return (pixel.x() - self.x) / self.unit, (pixel.y() - self.y) / self.unit

    def around(self, centre: Point, width: float, height: float | None = None) -> QRectF:
        rect = QRectF(0, 0, width * self.unit, (height or width) * self.unit)
        rect.moveCenter(self.pixel(centre))
        return rect

    def card(self, seat: Seat, seats: int) -> QRectF:
        return self.around(card_centre(seat, seats), CARD_WIDTH, CARD_HEIGHT)


def card_centre(seat: Seat, seats: int) -> Point:
    side, row = _SEATING[seats][seat]
    return side * (MAT + 0.8 + CARD_WIDTH / 2), row * (CARD_HEIGHT / 2 + 0.35)


def tray(seat: Seat, seats: int) -> Point:
    """Where the die lies while it is this seat's."""
    x, y = card_centre(seat, seats)
    return x + (TRAY_OFFSET[0] if x < 0 else -TRAY_OFFSET[0]), y + TRAY_OFFSET[1]

"""Where everything lies on a table of a given size.

┌───────────────────┬────────────────┬─────┐
│                   │ page           │tools│
│ box_area          ├────────────────┤     │
│                   │ seats          │     │
├─────────┬─────────┼────────────────┴─────┤
│ takers  │ commands│ prompt               │
└─────────┴─────────┴──────────────────────┘
"""

from dataclasses import dataclass

from PySide6.QtCore import QRectF, QSize, QSizeF

from rulespal_desktop.ui.kit import FINGER, art
from rulespal_desktop.ui.kit.painting import inset
from rulespal_desktop.ui.schattenwald.forest_box.shell import ASPECT
from rulespal_desktop.ui.schattenwald.paint import part

# Measures are those of a table of this size.
_WIDTH, _HEIGHT = 1280, 684
_LEAST_SIDE_WIDTH = 392
_LEAST_CARD_WIDTH = 164


@dataclass(frozen=True)
class TableLayout:
    unit: float
    control: float
    """The side of a square button."""
    gap: float
    box_area: QRectF
    side: QRectF
    """The page and the seats together."""
    page: QRectF
    seats: tuple[QRectF, ...]
    tools: QRectF
    bar: QRectF
    """The whole foot of the table."""

    @property
    def panel(self) -> QRectF:
        return inset(self.box_area, 10 * self.unit)

    def foot(self, takers: int, commands: int) -> tuple[QRectF, QRectF, QRectF]:
        """The takers' and the commands' share of the bar, and the prompt's."""
        step = self.control + self.gap
        width = max(self.box_area.right() - self.bar.x(), (takers + commands) * step)
        each = min(self.bar.height() * 1.65, max(step, (width - commands * step) / max(1, takers)))
        first = QRectF(self.bar.x(), self.bar.y(), takers * each, self.bar.height())
        second = QRectF(first.right(), self.bar.y(), width - first.width(), self.bar.height())
        return first, second, self.bar.adjusted(width + self.gap, 0, 0, 0)


def card_before(box: QRectF) -> QRectF:
    """Where a card with a choice lies: in front of the box that it came from."""
    return _card(part(box, 0.17, 0.3, 0.66, 0.6))


def card_aside(scene: QRectF, title_height: float) -> QRectF:
    """Under the scene's title where it fits there, and else over it."""
    below = scene.adjusted(0, title_height, 0, 0)
    room = below if below.height() >= _LEAST_CARD_WIDTH * 3 / 4 else scene
    card = _card(room)
    card.moveTopRight(room.topRight())
    return card


def _card(room: QRectF) -> QRectF:
    card = art.fitted(QSizeF(4, 3), room)
    spare = max(0, _LEAST_CARD_WIDTH - card.width()) / 2
    return card.adjusted(-spare, -spare * 3 / 4, spare, spare * 3 / 4)


def layout_for(size: QSize, seats: int, text_scale: float) -> TableLayout:
    unit = min(size.width() / _WIDTH, size.height() / _HEIGHT)
    # A very wide or tall window gets a margin: stretching further would only add empty paper.
    table = QRectF(0, 0, min(size.width(), 1560 * unit), min(size.height(), 800 * unit))
    table.moveCenter(QRectF(0, 0, size.width(), size.height()).center())
    gap, control = round(7 * unit), max(FINGER, round(48 * unit))
    table = inset(table, gap)
    bar_height = max(control + 6, 64 * unit) * (1 + (text_scale - 1) * 0.6)
    bar = QRectF(table.x(), table.bottom() - bar_height, table.width(), bar_height)
    upper = table.adjusted(0, 0, 0, -bar_height - gap)
    tools = QRectF(upper.right() - control, upper.y(), control, upper.height())
    widest = tools.x() - upper.x() - 2 * gap - max(_LEAST_SIDE_WIDTH, 470 * unit)
    box_area = QRectF(upper.x(), upper.y(), max(1, min(widest, upper.height() * ASPECT)), upper.height())
    side = upper.adjusted(box_area.width() + gap, 0, -control - gap, 0)
    step = (side.width() + gap) / seats
    seat_height = min(step * 0.72, side.height() * 0.34) if seats == 2 else side.height() * 0.43
    first_seat = QRectF(side.x(), side.bottom() - seat_height, step - gap, seat_height)
    return TableLayout(
        unit=unit,
        control=control,
        gap=gap,
        box_area=box_area,
        side=side,
        page=side.adjusted(0, 0, 0, -seat_height - gap),
        seats=tuple(first_seat.translated(number * step, 0) for number in range(seats)),
        tools=tools,
        bar=bar,
    )

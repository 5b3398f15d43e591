"""Where everything lies on a table of a given size."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF, QSize, QSizeF

from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.schattenwald.forest_box.shell import ASPECT
from rulespal_desktop.ui.schattenwald.paint import part

# Measures are those of a table of this size.
_WIDTH, _HEIGHT = 1280, 684


@dataclass(frozen=True)
class TableLayout:
    unit: float
    box_area: QRectF
    panel: QRectF
    book: QRectF
    left_page: QRectF
    right_page: QRectF
    card: QRectF
    prompt: QRectF
    commands: QRectF
    tools: QRectF
    seats: tuple[QRectF, ...]


def card_on(page: QRectF) -> QRectF:
    """Where a drawn card lies on the left page."""
    return art.fitted(
        QSizeF(4, 3), QRectF(page.x(), page.y(), page.width(), min(page.width() * 3 / 4, page.height() * 0.7))
    )


def layout_for(size: QSize, seats: int, tools: int, text_scale: float) -> TableLayout:
    unit = min(size.width() / _WIDTH, size.height() / _HEIGHT)
    # A very wide or tall window gets a margin: stretching further would only add empty paper.
    table = QRectF(0, 0, min(size.width(), 1500 * unit), min(size.height(), 800 * unit))
    table.moveCenter(QRectF(0, 0, size.width(), size.height()).center())
    table.adjust(10 * unit, 6 * unit, -10 * unit, -8 * unit)
    gap, seat_height = 10 * unit, 156 * unit
    upper = table.adjusted(0, 0, 0, -seat_height - gap / 2)
    box_area = art.fitted(
        QSizeF(ASPECT, 1),
        QRectF(upper.x(), upper.y(), min(upper.width() / 2, upper.height() * ASPECT), upper.height()),
    )
    side = upper.adjusted(0, 0, 0, -gap / 2)
    side.setLeft(box_area.right() + gap / 2)
    buttons = QRectF(side.x(), side.bottom() - 44 * unit, side.width(), 44 * unit)
    tools_width = tools * 48 * unit
    prompt_height = 62 * unit * (1 + (text_scale - 1) * 0.7)
    prompt = QRectF(side.x(), buttons.top() - prompt_height - 4 * unit, side.width(), prompt_height)
    book = QRectF(side.topLeft(), prompt.topRight()).adjusted(17 * unit, 11 * unit, -17 * unit, -16 * unit)
    left = part(book, 0, 0, 0.5, 1).adjusted(12 * unit, 8 * unit, -16 * unit, -6 * unit)
    right = part(book, 0.5, 0, 0.5, 1).adjusted(12 * unit, 8 * unit, -7 * unit, -4 * unit)
    step = (table.width() + gap) / seats
    first_seat = QRectF(table.x(), table.bottom() - seat_height, step - gap, seat_height)
    return TableLayout(
        unit=unit,
        box_area=box_area,
        panel=box_area.adjusted(14 * unit, 6 * unit, -14 * unit, -6 * unit),
        book=book,
        left_page=left,
        right_page=right,
        card=card_on(left),
        prompt=prompt,
        commands=buttons.adjusted(0, 0, -tools_width - (gap if tools else 0), 0),
        tools=buttons.adjusted(buttons.width() - tools_width, 0, 0, 0),
        seats=tuple(first_seat.translated(number * step, 0) for number in range(seats)),
    )

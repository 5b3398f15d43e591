"""Where everything lies on a table of a given size."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF, QSize, QSizeF

from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.schattenwald.forest_box.shell import ASPECT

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
    side = QRectF(
        box_area.right() + gap / 2,
        upper.y(),
        upper.right() - box_area.right() - gap / 2,
        upper.height() - gap / 2,
    )
    buttons = QRectF(side.x(), side.bottom() - 44 * unit, side.width(), 44 * unit)
    tools_width = tools * 48 * unit
    prompt_height = 62 * unit * (1 + (text_scale - 1) * 0.7)
    prompt = QRectF(side.x(), buttons.top() - prompt_height - 4 * unit, side.width(), prompt_height)
    book = QRectF(
        side.x() + 17 * unit,
        side.y() + 11 * unit,
        side.width() - 34 * unit,
        prompt.top() - side.y() - 27 * unit,
    )
    left = QRectF(book.x(), book.y(), book.width() / 2, book.height()).adjusted(
        12 * unit, 8 * unit, -16 * unit, -6 * unit
    )
    right = QRectF(book.center().x(), book.y(), book.width() / 2, book.height()).adjusted(
        12 * unit, 8 * unit, -7 * unit, -4 * unit
    )
    seat_width = (table.width() + gap) / seats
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
        seats=tuple(
            QRectF(
                table.x() + number * seat_width, table.bottom() - seat_height, seat_width - gap, seat_height
            )
            for number in range(seats)
        ),
    )

"""The line that says what to do, and the buttons under it."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.tooltips import plain_tooltip
from rulespal_desktop.ui.kit.widgets import PAINTS_ITSELF, announce
from rulespal_desktop.ui.schattenwald import paint
from rulespal_desktop.ui.schattenwald.models.items.commands import Command, CommandsModel
from rulespal_desktop.ui.schattenwald.models.items.prompt import PromptModel
from rulespal_desktop.ui.schattenwald.table.views.rack import Rack, RowPiece
from rulespal_desktop.ui.services.preferences import Preferences

_NEWS_SIZE = 0.9


def captioned_width(command: Command, height: float) -> float:
    """What a button needs to show its words beside its picture, on two lines."""
    letters = max(len(command.name) * 0.55, *map(len, command.name.split()))
    return height * (1.05 + 0.16 * letters)


class CommandButton(RowPiece[Command]):
    def __init__(self, preferences: Preferences, parent: QWidget) -> None:
        super().__init__(parent)
        self._preferences = preferences

    def show_row(self, row: Command) -> None:
        super().show_row(row)
        self.setObjectName(row.id)
        self.setEnabled(row.enabled)
        self.setToolTip(plain_tooltip(f"{row.name} ({row.key})" if row.key else row.name))

    def outline(self) -> tuple[QRectF, float]:
        return self.area, self.height() * 0.24

    def look(self) -> object:
        return (
            self.row,
            self.isEnabled(),
            self.isDown(),
            self.underMouse(),
            self._preferences.value.text_scale,
        )

    def draw(self, painter: QPainter) -> None:
        rect, radius = self.outline()
        primary = self.row.primary and self.isEnabled()
        fill = paint.GOLD if primary else paint.VIOLET
        if self.isEnabled():
            fill = fill.darker(115) if self.isDown() else fill.lighter(115) if self.underMouse() else fill
        painter.setOpacity(1 if self.isEnabled() else 0.4)
        paint.plate(painter, rect, radius, fill, paint.CREAM if primary else paint.LILAC, rect.height() / 30)
        side, size = (
            min(rect.width(), rect.height()),
            rect.height() * 0.3 * self._preferences.value.text_scale,
        )
        icon = paint.square(rect.center(), side * 0.7)
        if rect.width() >= captioned_width(self.row, rect.height()):
            spare = max(0, rect.width() - side * (1.3 + 0.18 * len(self.row.name))) / 2
            icon.moveLeft(side * 0.16 + spare)
            room = rect.adjusted(icon.right() + side * 0.05, 2, -side * 0.12 - spare, -2)
            paint.write(painter, room, self.row.name, size, paint.INK if primary else paint.CREAM, bold=True)
        art.draw(painter, self.row.icon, icon)
        if self.row.costs_a_drop:
            paint.price(painter, paint.part(icon, -0.17, 0.51, 0.66, 0.66))

    def takes_second_click(self) -> bool:
        return self.row.repeats


def _bar_button(commands: CommandsModel, preferences: Preferences, bar: QWidget) -> CommandButton:
    button = CommandButton(preferences, bar)
    button.clicked.connect(lambda: commands.trigger(button.row.id))
    return button


class CommandBar(Rack[Command]):
    """Buttons in a row or a column. As many as have room show their words, the first ones first."""

    gap = 0.0

    def __init__(self, commands: CommandsModel, preferences: Preferences, parent: QWidget) -> None:
        super().__init__(parent, commands, partial(_bar_button, commands, preferences))
        commands.dataChanged.connect(self._lay_out)

    def _places(self, room: QRectF) -> Iterator[QRectF]:
        if room.height() > room.width():
            step = min(room.width() + self.gap, (room.height() + self.gap) / max(1, len(self.pieces)))
            step = max(step, room.width())
            yield from (
                QRectF(0, number * step, room.width(), room.width()) for number in range(len(self.pieces))
            )
            return
        count = max(1, len(self.pieces))
        free = room.width() - self.gap * (count - 1)
        widths = [min(room.height(), free / count)] * len(self.pieces)
        for number, piece in enumerate(self.pieces):
            wanted = captioned_width(piece.row, room.height()) + 1
            if sum(widths) - widths[number] + wanted > free:
                break
            widths[number] = wanted
        spare = min(room.height() * 1.5, (free - sum(widths)) / count)
        left = room.x() + (free - sum(widths) - spare * count) / 2
        for width in widths:
            yield QRectF(left, room.y(), width + spare, room.height())
            left += width + spare + self.gap


class PromptLine(QLabel):
    def __init__(self, model: PromptModel, preferences: Preferences, parent: QWidget) -> None:
        super().__init__(parent)
        self._model, self._preferences = model, preferences
        self.unit = 1.0
        self.setObjectName("prompt")
        self.setProperty(PAINTS_ITSELF, True)
        self.setTextFormat(Qt.TextFormat.PlainText)
        model.value_changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        self.prompt = self._model.value
        self.setText(f"{self.prompt.news} {self.prompt.text}".strip())
        announce(self, self.text())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        prompt, room = self.prompt, QRectF(self.rect())
        size = max(15, 19 * self.unit) * self._preferences.value.text_scale
        with paint.smooth_painter(self) as painter:
            # A firefly among the words would read as a full stop.
            paint.plate(
                painter,
                room,
                room.height() * 0.24,
                paint.NIGHT,
                paint.EMBER if prompt.alarming else None,
                2 * self.unit,
            )
            room.adjust(0, 2 * self.unit, -6 * self.unit, -3 * self.unit)
            side = min(room.height(), room.width() / 7)
            picture = paint.square(QPointF(side * 0.62, room.center().y()), side * 0.92)
            sign = paint.square(picture.center() + QPointF(side * 0.74, side * 0.08), side * 0.66)
            for name, place in ((prompt.picture, picture), (prompt.sign, sign)):
                if name:
                    art.draw(painter, name, place)
            room.setLeft((sign if prompt.sign else picture).right() + side * 0.16)
            size = self._fitting_size(room, size)
            above, below = self._heights(room, size)
            squeeze = min(1, room.height() / max(1, above + below))
            room.setTop(room.center().y() - (above + below) * squeeze / 2)
            room.setHeight(above * squeeze)
            paint.write(painter, room, prompt.news, size * _NEWS_SIZE, paint.GOLD, paint.LEFT, bold=True)
            room = QRectF(room.x(), room.bottom(), room.width(), below * squeeze)
            paint.write(
                painter, room, prompt.text, size, paint.EMBER if prompt.alarming else paint.CREAM, paint.LEFT
            )

    def _fitting_size(self, room: QRectF, largest: float) -> int:
        """News and text wrap onto as many lines as lets them be largest."""
        smallest = round(largest / 2)
        sizes = range(round(largest), smallest, -1)
        return next((size for size in sizes if sum(self._heights(room, size)) <= room.height()), smallest)

    def _heights(self, room: QRectF, size: float) -> tuple[float, float]:
        return (
            paint.height_of(self.prompt.news, size * _NEWS_SIZE, room.width(), bold=True),
            paint.height_of(self.prompt.text, size, room.width()),
        )

"""The line that says what to do, and the buttons under it."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.tooltips import plain_tooltip
from rulespal_desktop.ui.kit.widgets import announce
from rulespal_desktop.ui.schattenwald import paint
from rulespal_desktop.ui.schattenwald.models.items.commands import Command, CommandsModel
from rulespal_desktop.ui.schattenwald.models.items.prompt import PromptModel
from rulespal_desktop.ui.schattenwald.table.views.rack import Rack, RowPiece
from rulespal_desktop.ui.services.preferences import Preferences

# In letters.
_SHORT_CAPTION = 12
_NEWS_SIZE = 0.9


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
        return self.area, self.height() * 0.3

    def draw(self, painter: QPainter) -> None:
        rect, radius = self.outline()
        primary = self.row.primary and self.isEnabled()
        fill = paint.GOLD if primary else paint.VIOLET
        if self.isEnabled():
            fill = fill.darker(115) if self.isDown() else fill.lighter(115) if self.underMouse() else fill
        painter.setOpacity(1 if self.isEnabled() else 0.4)
        paint.plate(painter, rect, radius, fill, paint.CREAM if primary else paint.LILAC, rect.height() / 30)
        if self.row.icon:
            art.draw(painter, self.row.icon, paint.inset(rect, rect.height() * 0.2))
        else:
            size = rect.height() * 0.42 * self._preferences.value.text_scale
            room = rect.adjusted(radius / 2, 2, -radius / 2, -2)
            paint.write(painter, room, self.row.name, size, paint.INK if primary else paint.CREAM, bold=True)

    def takes_second_click(self) -> bool:
        return self.row.repeats


def _bar_button(commands: CommandsModel, preferences: Preferences, bar: QWidget) -> CommandButton:
    button = CommandButton(preferences, bar)
    button.clicked.connect(lambda: commands.trigger(button.row.id))
    return button


class CommandBar(Rack[Command]):
    """Buttons side by side. A long caption gets a wider one."""

    def __init__(self, commands: CommandsModel, preferences: Preferences, parent: QWidget) -> None:
        super().__init__(parent, commands, partial(_bar_button, commands, preferences))
        commands.dataChanged.connect(self._lay_out)

    def _places(self, room: QRectF) -> Iterator[QRectF]:
        rows = (piece.row for piece in self.pieces)
        weights = [1 if row.icon else max(_SHORT_CAPTION, len(row.name)) for row in rows]
        gap, left = room.height() / 7, room.x()
        for weight in weights:
            width = (room.width() + gap) * weight / sum(weights)
            yield QRectF(left, room.y(), width - gap, room.height())
            left += width


class PromptLine(QLabel):
    def __init__(self, model: PromptModel, preferences: Preferences, parent: QWidget) -> None:
        super().__init__(parent)
        self._model, self._preferences = model, preferences
        self.unit = 1.0
        self.setObjectName("prompt")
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
        size = 19 * self.unit * self._preferences.value.text_scale
        with paint.smooth_painter(self) as painter:
            # A firefly among the words would read as a full stop.
            paint.plate(painter, room, 13 * self.unit, paint.NIGHT)
            room.adjust(0, 2 * self.unit, -6 * self.unit, -3 * self.unit)
            if prompt.picture:
                art.draw(
                    painter, prompt.picture, QRectF(5 * self.unit, room.y(), 50 * self.unit, room.height())
                )
                room.setLeft(60 * self.unit)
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

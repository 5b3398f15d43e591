"""The line that says what to do, and the buttons under it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.widgets import announce, plain_tooltip
from rulespal_desktop.ui.schattenwald import paint
from rulespal_desktop.ui.schattenwald.table.rack import RowPiece
from rulespal_desktop.ui.schattenwald.table.sitting import Sitting


@dataclass(frozen=True)
class Command:
    id: str
    name: str
    do: Callable[[], object] = field(compare=False)
    key: str = ""
    icon: str = ""
    primary: bool = False
    enabled: bool = True
    repeats: bool = False
    """Whether a double click does it twice."""


@dataclass(frozen=True)
class Prompt:
    text: str
    news: str = ""
    """What has just happened or been said."""
    picture: str = ""
    alarming: bool = False


class CommandButton(RowPiece[Command]):
    def __init__(self, sitting: Sitting, parent: QWidget) -> None:
        super().__init__(parent)
        self._sitting = sitting
        self.clicked.connect(self._do)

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
            size = rect.height() * 0.42 * self._sitting.settings.text_scale
            room = rect.adjusted(radius / 2, 2, -radius / 2, -2)
            paint.write(painter, room, self.row.name, size, paint.INK if primary else paint.CREAM, bold=True)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """A child's double click must not draw two cards."""
        if self.row.repeats:
            super().mouseDoubleClickEvent(event)

    def _do(self) -> None:
        self.row.do()


def side_by_side(room: QRectF, number: int) -> Iterator[QRectF]:
    gap = room.height() / 7
    width = (room.width() + gap) / max(1, number)
    return (QRectF(room.x() + index * width, room.y(), width - gap, room.height()) for index in range(number))


class PromptLine(QLabel):
    def __init__(self, sitting: Sitting, parent: QWidget) -> None:
        super().__init__(parent)
        self._sitting = sitting
        self.prompt = Prompt("")
        self.unit = 1.0
        self.setObjectName("prompt")
        self.setTextFormat(Qt.TextFormat.PlainText)

    def show_prompt(self, prompt: Prompt) -> None:
        if prompt != self.prompt:
            self.prompt = prompt
            self.setText(f"{prompt.news} {prompt.text}".strip())
            announce(self, self.text())
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        prompt, room = self.prompt, QRectF(self.rect())
        size = 19 * self.unit * self._sitting.settings.text_scale
        with QPainter(self) as painter:
            if prompt.picture:
                art.draw(painter, prompt.picture, QRectF(0, 0, 52 * self.unit, room.height()))
                room.setLeft(60 * self.unit)
            if prompt.news:
                paint.write(
                    painter,
                    paint.part(room, 0, 0, 1, 0.5),
                    prompt.news,
                    size * 0.9,
                    paint.GOLD,
                    paint.LEFT,
                    bold=True,
                )
                room = paint.part(room, 0, 0.5, 1, 0.5)
            paint.write(
                painter, room, prompt.text, size, paint.EMBER if prompt.alarming else paint.CREAM, paint.LEFT
            )

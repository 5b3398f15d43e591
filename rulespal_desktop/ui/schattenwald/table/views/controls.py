"""The line that says what to do, and the buttons under it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.widgets import announce, plain_tooltip
from rulespal_desktop.ui.schattenwald import paint
from rulespal_desktop.ui.schattenwald.models.session import Session
from rulespal_desktop.ui.schattenwald.table.views.rack import Rack, RowPiece

# In letters.
_SHORT_CAPTION = 12
_NEWS_SIZE = 0.9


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
    def __init__(self, sitting: Session, parent: QWidget) -> None:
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

    def takes_second_click(self) -> bool:
        return self.row.repeats

    def _do(self) -> None:
        self.row.do()


class CommandBar(Rack[Command]):
    """Buttons side by side. A long caption gets a wider one."""

    def __init__(self, sitting: Session, parent: QWidget) -> None:
        super().__init__(parent, lambda rack: CommandButton(sitting, rack), self._side_by_side)

    def show_commands(self, commands: Sequence[Command]) -> None:
        self.model.set_rows(commands)
        # Rows that look alike may act on another seat by now.
        for piece, command in zip(self.pieces, commands, strict=True):
            piece.row = command
        self._lay_out()

    def _side_by_side(self, room: QRectF, number: int) -> Iterator[QRectF]:
        rows = (piece.row for piece in self.pieces)
        weights = [1 if row.icon else max(_SHORT_CAPTION, len(row.name)) for row in rows]
        gap, left = room.height() / 7, room.x()
        for weight in weights:
            width = (room.width() + gap) * weight / sum(weights)
            yield QRectF(left, room.y(), width - gap, room.height())
            left += width


class PromptLine(QLabel):
    def __init__(self, sitting: Session, parent: QWidget) -> None:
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

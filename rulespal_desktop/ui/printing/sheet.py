"""A printout of one page, which stretches or shrinks to the paper."""

from abc import abstractmethod
from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from rulespal_desktop.ui.printing.canvas import Canvas
from rulespal_desktop.ui.services.printout import Options, Page, Printout

# A sheet stretches between these sizes, which take in A4 and Letter, and shrinks on smaller paper.
_SMALLEST = QSizeF(520, 716)
_LARGEST = QSizeF(560, 790)


class Sheet(Printout):
    """A printout that is one page on any paper."""

    @abstractmethod
    def draw(self, canvas: Canvas, area: QRectF, options: Options) -> None: ...

    def pages(self, room: QSizeF, options: Options) -> Sequence[Page]:
        return one_page(self.draw, room, options)


def one_page(draw: Callable[[Canvas, QRectF, Options], None], room: QSizeF, options: Options) -> list[Page]:
    scale = min(1, room.width() / _SMALLEST.width(), room.height() / _SMALLEST.height())
    size = (room / scale).boundedTo(_LARGEST)

    def paint(painter: QPainter) -> None:
        painter.translate((room.width() - size.width() * scale) / 2, 0)
        painter.scale(scale, scale)
        draw(
            Canvas(painter, options.language, options.outline),
            QRectF(0, 0, size.width(), size.height()),
            options,
        )

    return [paint]

"""A dialog that is a loose sheet of the book's parchment."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QDialog, QWidget

from rulespal_desktop.ui.schattenwald import paint
from rulespal_desktop.ui.schattenwald.theme import Metrics


class ParchmentDialog(QDialog):
    def __init__(self, metrics: Metrics, parent: QWidget) -> None:
        super().__init__(parent)
        self._metrics = metrics
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setPalette(metrics.palette())

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paper on paper needs an edge, whatever frame the system adds."""
        with paint.smooth_painter(self) as painter:
            paint.plate(painter, QRectF(self.rect()), 0, None, self._metrics.accent, self._metrics.px(3))

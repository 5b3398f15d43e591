"""Reads text that is tapped, and marks what is being said."""

from PySide6.QtCore import QObject, QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QTextDocumentFragment, QTextLayout, QTextOption
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.widgets import PAINTS_ITSELF
from rulespal_desktop.ui.services.container import Services

_MARKER = QColor(255, 196, 0, 105)


class ReadAlong(QObject):
    """Works on every label of the window, so that no screen has to do anything for it."""

    def __init__(self, services: Services, window: QWidget) -> None:
        super().__init__(window)
        self._speech = services.speech
        services.devices.acted.connect(self._speech.stop)
        services.devices.tapped.connect(self._read_at)
        self._speech.speaking.connect(self._mark)
        self._speech.fell_silent.connect(self._unmark)
        self._marker: Marker | None = None

    def _read_at(self, point: QPoint) -> None:
        if self._speech.is_on and isinstance(label := QApplication.widgetAt(point), QLabel):
            rich = label.textFormat() == Qt.TextFormat.RichText
            self._speech.read(
                QTextDocumentFragment.fromHtml(label.text()).toPlainText() if rich else label.text()
            )

    def _mark(self, text: str, start: int, length: int) -> None:
        if not (self._marker and self._marker.text == text):
            self._unmark()
            labels = window.findChildren(QLabel) if (window := self.parent()) else []
            plain = (each for each in labels if each.isVisible() and not each.property(PAINTS_ITSELF))
            if label := next((each for each in plain if each.text() == text), None):
                self._marker = Marker(label)
                self._marker.destroyed.connect(self._forget)
        if self._marker:
            self._marker.show_span(start, length)

    def _unmark(self) -> None:
        if marker := self._marker:
            marker.destroyed.disconnect(self._forget)
            marker.hide()
            marker.deleteLater()
        self._forget()

    def _forget(self) -> None:
        self._marker = None


class Marker(QWidget):
    """A highlighter's stroke over a plain label. Selecting the text instead would lay the label out anew."""

    def __init__(self, label: QLabel) -> None:
        super().__init__(label)
        self.text = label.text()
        self.strokes: list[QRectF] = []
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.show()

    def show_span(self, start: int, length: int) -> None:
        if isinstance(label := self.parentWidget(), QLabel):
            self.setGeometry(label.contentsRect())
            self.strokes = _strokes(label, start, start + length)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
            for stroke in self.strokes:
                art.rounded(painter, stroke.adjusted(-2, 0, 2, 0), 4, _MARKER)


def _strokes(label: QLabel, start: int, end: int) -> list[QRectF]:
    room, option = label.contentsRect(), QTextOption(label.alignment())
    option.setWrapMode(QTextOption.WrapMode.WordWrap if label.wordWrap() else QTextOption.WrapMode.ManualWrap)
    layout = QTextLayout(label.text().replace("\n", "\u2028"), label.font())
    layout.setTextOption(option)
    strokes, y = [], 0.0
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(room.width())
        first, last = max(start, line.textStart()), min(end, line.textStart() + line.textLength())
        if first < last:
            left, right = (line.cursorToX(place)[0] for place in (first, last))  # type: ignore[index]
            strokes.append(QRectF(QPointF(left, y), QPointF(right, y + line.height())))
        y += label.fontMetrics().lineSpacing()
    layout.endLayout()
    above = max(0, room.height() - y) / 2 if label.alignment() & Qt.AlignmentFlag.AlignVCenter else 0
    return [stroke.translated(0, above) for stroke in strokes]

"""Where marked words stand on the original pages, and how they are picked out there."""

from collections.abc import Iterable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from rulespal_desktop.rulebook.document import Edition
from rulespal_desktop.rulebook.placement import Box
from rulespal_desktop.ui.services.rulebooks.searcher import Mark

# The page keeps its own colours in either scheme, and so do these.
_MATCH, _CURRENT, _EDGE = QColor("#fff176"), QColor("#ffcf70"), QColor("#e86a00")


def boxes_of(mark: Mark, edition: Edition) -> tuple[Box, ...]:
    section = edition.section(mark.section) if mark.language == edition.language else None
    if section is None:
        return ()
    if not mark.in_title:
        return section.boxes(mark.start, mark.end)
    heading = section.heading_box
    return (heading,) if heading and heading != Box(heading.page) else ()


def rect_on(page: QRectF, box: Box) -> QRectF:
    left, top = page.left() + box.left * page.width(), page.top() + box.top * page.height()
    return QRectF(left, top, (box.right - box.left) * page.width(), (box.bottom - box.top) * page.height())


def paint_marks(painter: QPainter, rects: Iterable[QRectF], *, current: bool = False) -> None:
    """Like a highlighter, which leaves the letters dark. The edge shows on a dark page too."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for rect in rects:
        shape = rect.adjusted(-2, -1, 2, 1)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
        painter.fillRect(shape, _CURRENT if current else _MATCH)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
        painter.setPen(QPen(_EDGE, 2.5 if current else 0.8))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(shape, 2, 2)
    painter.restore()

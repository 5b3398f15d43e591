"""A page of an imported PDF, as a page of a printout."""

from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter

from rulespal_desktop.rulebook.placement import Box
from rulespal_desktop.ui.services.printout import Page
from rulespal_desktop.ui.services.rulebooks.pictures import PageTile

_FINEST = 300 / 72  # Dots a point.


@dataclass(frozen=True)
class OriginalPage:
    path: Path
    number: int
    room: QSizeF

    def __call__(self, painter: QPainter) -> None:
        self.rendered(painter.transform().m11())(painter)

    def rendered(self, dots_per_point: float) -> Page:
        """The slow part, for any thread. A wide page is turned to fill upright paper."""
        from rulespal_desktop.rulebook.pages import Pages  # Our own sheets need no PDFium.

        room = self.room
        with closing(Pages(self.path)) as pages:
            size = QSizeF(*pages.size(self.number))
            is_turned = (size.width() > size.height()) != (room.width() > room.height())
            fitted = size.scaled(room.transposed() if is_turned else room, Qt.AspectRatioMode.KeepAspectRatio)
            scale = min(dots_per_point, _FINEST) * fitted.width() / size.width()
            image = PageTile(self.path, Box(self.number), scale).draw(pages)

        def paint(painter: QPainter) -> None:
            painter.translate(room.width() / 2, room.height() / 2)
            painter.rotate(-90 * is_turned)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            width, height = fitted.width(), fitted.height()
            painter.drawImage(QRectF(-width / 2, -height / 2, width, height), image)

        return paint

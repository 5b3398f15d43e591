"""A button that is a picture, with a few words under it for those who read."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QPushButton, QSizePolicy

from rulespal_desktop.ui.kit import FINGER, art
from rulespal_desktop.ui.kit.controls import em
from rulespal_desktop.ui.kit.painting import blend
from rulespal_desktop.ui.kit.tooltips import plain_tooltip
from rulespal_desktop.ui.kit.widgets import shows_focus

# A long caption first gets smaller letters, then a wider button, and only then loses its end.
_SMALLEST_LETTERS = 0.8
_WIDEST_LINES = 6
_INSET = 5
# Pictures grow with the text only so far: a row of them must still fit a small screen.
_LOWEST_LINE, _TALLEST_LINE = 17, 22


class PortraitButton(QPushButton):
    def __init__(self, name: str, lines: float, *, captioned: bool = True, wide: float = 1.35) -> None:
        super().__init__()
        self.picture = self.badge = self.caption = ""
        self._lines, self._captioned, self._wide = lines, captioned, wide
        self.setObjectName(name)
        self.setAutoDefault(False)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def show_as(self, picture: str, caption: str, *, badge: str = "", about: str = "") -> None:
        self.picture, self.caption, self.badge = picture, caption, badge
        self.setAccessibleName(about or caption)
        self.setToolTip(plain_tooltip(about or caption))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        side = max(FINGER, round(min(max(em(self), _LOWEST_LINE), _TALLEST_LINE) * self._lines))
        if not self._captioned:
            return QSize(side, side)
        words = (
            QFontMetrics(self._letters(_SMALLEST_LETTERS)).horizontalAdvance(self.caption) + 2 * _INSET + 1
        )
        return QSize(max(round(side * self._wide), min(words, em(self, _WIDEST_LINES))), side + em(self))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def nextCheckState(self) -> None:
        """The owner shows what is chosen. A click only asks for it."""

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, face = self.palette(), QRectF(self.rect()).adjusted(2, 2, -2, -2)
        accent, chosen = palette.accent().color(), self.isChecked()
        tint = 0.25 if chosen or self.isDown() else 0.1 if self.underMouse() else 0
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() else 0.4)
            ground = blend(palette.base().color(), accent, tint)
            art.rounded(painter, face, 10, ground, accent if chosen else palette.mid(), 3 if chosen else 1)
            room = face.adjusted(3, 3, -3, -2 - em(self) * self._captioned)
            if self.picture:
                art.draw(painter, self.picture, room)
            if self.badge:
                side = room.height() * 0.42
                art.draw(painter, self.badge, QRectF(room.right() - side, room.top(), side, side))
            if self._captioned:
                line = QRectF(room.left(), room.bottom(), room.width(), em(self))
                fonts = [self._letters(share) for share in (1, 0.9, _SMALLEST_LETTERS)]
                fitting = (f for f in fonts if QFontMetrics(f).horizontalAdvance(self.caption) < line.width())
                painter.setFont(next(fitting, fonts[-1]))
                text = painter.fontMetrics().elidedText(
                    self.caption, Qt.TextElideMode.ElideRight, int(line.width())
                )
                painter.setPen(palette.text().color())
                painter.drawText(line, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextSingleLine, text)
            if shows_focus(self):
                painter.setPen(QPen(palette.text(), 2, Qt.PenStyle.DashLine))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(face.adjusted(2, 2, -2, -2), 8, 8)

    def _letters(self, share: float) -> QFont:
        font = self.font()
        font.setPixelSize(round(self.fontInfo().pixelSize() * share))
        return font

"""A game's cover. A click on it is the card's main button."""

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPixmap
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from rulespal_desktop.games.entry import GameEntry
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.controls import em


class Cover(QAbstractButton):
    def __init__(self, game: GameEntry) -> None:
        super().__init__()
        self._game = game
        self._picture = QPixmap()
        self.setAccessibleName(game.title)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(240, 200)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._picture = QPixmap()
        super().changeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._picture.size() != self.size() * self.devicePixelRatioF():
            self._picture = self._render()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)
            if self.underMouse():
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.fillPath(self._outline(), QColor(255, 250, 225, 22))

    def _outline(self) -> QPainterPath:
        """Round at the top only: the card goes on below."""
        radius = em(self, 0.8) - 1
        outline = QPainterPath()
        outline.addRoundedRect(QRectF(self.rect()).adjusted(0, 0, 0, radius), radius, radius)
        return outline

    def _render(self) -> QPixmap:
        picture = art.blank(self.size(), self.devicePixelRatioF())
        room = QRectF(self.rect())
        scene = QRectF(
            QPointF(), QSizeF(4, 3).scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatioByExpanding)
        )
        scene.moveCenter(room.center())
        corners = QPainterPath()
        corners.addRect(room.adjusted(-1, -1, 1, 0))
        corners.addPath(self._outline())
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            art.draw_vector(painter, self._game.cover, scene.adjusted(-1, -1, 1, 1))
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
            painter.fillPath(corners, Qt.GlobalColor.black)
        return picture

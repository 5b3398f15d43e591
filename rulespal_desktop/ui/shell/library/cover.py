"""A game's cover. A click on it is the card's main button."""

import contextlib
import os
import zlib
from pathlib import Path

from PySide6.QtCore import QEvent, QRectF, QSize, QSizeF, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPixmap
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from rulespal_desktop import __version__
from rulespal_desktop.games.entry import GameEntry
from rulespal_desktop.resources import resource_path
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.controls import em

# Long enough that the sizes which a window passes while it is dragged are not stored.
_STORE_AFTER_MILLISECONDS = 500
_STORED_PICTURES = 12


class Cover(QAbstractButton):
    """Its picture is kept in the folder `cache`, so that the next launch need not render it."""

    def __init__(self, game: GameEntry, cache: Path) -> None:
        super().__init__()
        self._game = game
        self._cache = cache
        self._storing = QTimer(self)
        self._storing.setSingleShot(True)
        self._storing.timeout.connect(self._store)
        self._picture = QPixmap()
        self._file = cache
        self.setAccessibleName(game.title)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(240, 120)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._picture = QPixmap()
        super().changeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._picture.size() != self.size() * self.devicePixelRatioF():
            self._load()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)
            if self.underMouse():
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.fillPath(self._outline(), QColor(255, 250, 225, 22))

    def _load(self) -> None:
        svg = resource_path("art", f"{self._game.cover}.svg").read_bytes()
        look = f"{self.width()}x{self.height()}@{self.devicePixelRatioF()}-{em(self)}"
        self._file = self._cache / f"{self._game.id}-{look}-{__version__}-{zlib.crc32(svg):x}.png"
        self._storing.stop()
        if self._picture.load(str(self._file)):
            self._picture.setDevicePixelRatio(self.devicePixelRatioF())
        else:
            self._picture = self._render()
            self._storing.start(_STORE_AFTER_MILLISECONDS)

    def _store(self) -> None:
        """A failure only costs the next launch a rendering."""
        with contextlib.suppress(OSError):
            self._cache.mkdir(parents=True, exist_ok=True)
            # At this quality a PNG is not compressed, and quickest to read.
            self._picture.save(str(self._file), quality=100)
            for old in sorted(self._cache.glob("*.png"), key=os.path.getmtime)[:-_STORED_PICTURES]:
                old.unlink()

    def _outline(self) -> QPainterPath:
        """Round at the top only: the card goes on below."""
        radius = em(self, 0.8) - 1
        outline = QPainterPath()
        outline.addRoundedRect(QRectF(self.rect()).adjusted(0, 0, 0, radius), radius, radius)
        return outline

    def _render(self) -> QPixmap:
        picture = art.blank(self.size(), self.devicePixelRatioF())
        room = QRectF(self.rect())
        scene = art.covering(QSizeF(4, 3), room)
        corners = QPainterPath()
        corners.addRect(room.adjusted(-1, -1, 1, 0))
        corners.addPath(self._outline())
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            art.draw_vector(painter, self._game.cover, scene.adjusted(-1, -1, 1, 1))
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
            painter.fillPath(corners, Qt.GlobalColor.black)
        return picture

"""A strip above the screen for what the player should know but need not answer."""

from collections.abc import Callable
from dataclasses import dataclass
from time import monotonic

from PySide6.QtCore import QEvent, QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from rulespal_desktop.i18n import Phrase
from rulespal_desktop.ui.kit.controls import Button, draw_glyph, em
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.kit.layouts import hbox
from rulespal_desktop.ui.kit.painting import blend
from rulespal_desktop.ui.kit.widgets import Retranslating, announce, plain_label

_SECONDS_TO_READ = 4


@dataclass(frozen=True)
class Notice:
    """A `passing` one goes with the screen, once it has been on top long enough to be read."""

    text: Phrase
    offer: Phrase | None = None
    accept: Callable[[], object] | None = None
    passing: bool = False


class NoticeStrip(Retranslating, QWidget):
    """Shows the newest notice; closing it uncovers the one before."""

    def __init__(self) -> None:
        super().__init__()
        self.notices: list[Notice] = []
        self._on_top: Notice | None = None
        self._on_top_since = 0.0
        self._read: list[Notice] = []
        self._text = plain_label(wrap=True)
        self._text.setObjectName("notice")
        self._text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._offer = Button("notice-offer", lines=1.8)
        self._offer.clicked.connect(self._accept)
        self._close = Button("notice-close", "close", "quiet", lines=1.8)
        self._close.clicked.connect(lambda: self.withdraw(self.notices[-1]))
        self._row = hbox((self._text, 1), self._offer, self._close, on=self)
        self.hide()

    def post(self, notice: Notice) -> None:
        self.notices = [*(other for other in self.notices if other != notice), notice]
        self._note_reading(notice)
        self.retranslate()
        announce(self, self._text.text())

    def withdraw(self, notice: Notice | None) -> None:
        self.notices = [other for other in self.notices if other != notice]
        self._note_reading()
        self.retranslate()

    def drop_those_read(self) -> None:
        self._note_reading()
        for notice in self._read:
            self.withdraw(notice)

    def retranslate(self) -> None:
        self.setVisible(bool(self.notices))
        if not self.notices:
            return
        notice = self.notices[-1]
        self._row.setContentsMargins(em(self, 2.6), 4, 8, 5)
        self._text.setText(say(notice.text))
        self._offer.setVisible(notice.offer is not None)
        self._offer.set_caption(say(notice.offer) if notice.offer else "")
        self._close.set_caption("", self.tr("Close this notice"))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self.retranslate()
        super().changeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, side = self.palette(), em(self, 1.2)
        accent = palette.accent().color()
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), blend(palette.base().color(), accent, 0.16))
            painter.fillRect(0, self.height() - 1, self.width(), 1, accent)
            draw_glyph(
                painter, "notice", QRect(em(self, 0.8), (self.height() - side) // 2, side, side), accent
            )

    def _note_reading(self, posted: Notice | None = None) -> None:
        if self._on_top and self._on_top.passing and monotonic() - self._on_top_since >= _SECONDS_TO_READ:
            self._read = [*self._read, self._on_top]
        self._read = [notice for notice in self.notices if notice in self._read and notice != posted]
        if (top := self.notices[-1] if self.notices else None) is not self._on_top:
            self._on_top, self._on_top_since = top, monotonic()

    def _accept(self) -> None:
        if accept := self.notices[-1].accept:
            accept()

"""A board that is held up in front of the farm while the game stands still."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QFrame, QGridLayout, QLayout, QScrollArea, QWidget

from rulespal_desktop.koettel_alarm.record import Record
from rulespal_desktop.ui.kit.layouts import hbox, vbox
from rulespal_desktop.ui.kit.result_guard import ResultGuard
from rulespal_desktop.ui.kit.widgets import ENTER_KEYS, Retranslating
from rulespal_desktop.ui.koettel_alarm.signs.controls import WoodButton, label
from rulespal_desktop.ui.services.profiles import Profiles


class _Scrim(QWidget):
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), QColor(30, 24, 8, 45))


class Sign(Retranslating, QScrollArea):
    """Fill `body`. A `large` one takes all the room. It scrolls only when large text leaves no other way."""

    escaped = Signal()
    noise_wanted = Signal(str)

    def __init__(self, *, large: bool = False) -> None:
        super().__init__()
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.title = label("title", wrap=True)
        self._large = large
        board = QFrame()
        board.setObjectName("board")
        self.body = vbox(self.title, on=board)
        scrim = _Scrim()
        scrim.setObjectName("scrim")
        self.viewport().setObjectName("scrim")
        middle = QGridLayout(scrim)
        middle.setContentsMargins(4, 4, 4, 4)
        middle.addWidget(board, 1, 1)
        for stretching in (1,) if large else (0, 2):
            middle.setRowStretch(stretching, 1)
            middle.setColumnStretch(stretching, 1)
        self.setWidget(scrim)

    @property
    def first_focus(self) -> QWidget:
        return self.main_button

    def set_title(self, text: str) -> None:
        self.title.setText(text)
        self.setAccessibleName(text)

    def add_buttons(self, *buttons: QAbstractButton) -> None:
        """The last is the one that the sign is there for."""
        self.body.addLayout(hbox(*buttons))
        self.main_button = buttons[-1]

    def space_for(self, text_size: int) -> None:
        for layout in self.findChildren(QLayout):
            layout.setSpacing(round(0.45 * text_size))
        side, top = round((0.7 if self._large else 1.2) * text_size), round(0.7 * text_size)
        self.body.setContentsMargins(side, top, side, top)

    def present(self, *, calm: bool) -> None:
        """It has just been held up."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and not event.isAutoRepeat():
            self.escaped.emit()
        else:
            super().keyPressEvent(event)


class ChoiceSign(Sign):
    """Every change goes straight into the profile, and `retranslate` shows what the profile then says."""

    def __init__(self, profiles: Profiles, back: WoodButton, *, large: bool = False) -> None:
        super().__init__(large=large)
        self.profiles, self.back = profiles, back
        self.escaped.connect(self.back.click)
        profiles.changed.connect(self._follow_profile)

    @property
    def record(self) -> Record:
        return self.profiles.record(Record)

    def choose(self, **changes: object) -> None:
        self.profiles.keep(self.record.choosing(**changes))

    def retranslate(self) -> None:
        self.back.setText(self.tr("Back"))

    def _follow_profile(self) -> None:
        """One that has been put away may show what is no longer there."""
        if self.isVisible():
            self.retranslate()


class ResultSign(Sign):
    """No key that plays can press its buttons, since the sign itself has the focus. Enter goes on."""

    def __init__(self, *, large: bool = False) -> None:
        super().__init__(large=large)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.guard = ResultGuard(self)

    @property
    def first_focus(self) -> QWidget:
        return self

    def present(self, *, calm: bool) -> None:
        # A stray click must not hand a button the focus, and with it the space bar.
        for button in self.findChildren(QAbstractButton):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.guard.hold()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.main_button.click()
        else:
            super().keyPressEvent(event)

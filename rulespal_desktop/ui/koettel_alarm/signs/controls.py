"""Small widgets that the signs share. They size themselves by their font, and so grow with the window."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QLabel,
    QPushButton,
    QSizePolicy,
    QToolButton,
    QWidget,
)

from rulespal_desktop.koettel_alarm.record import Pace
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.controls import em
from rulespal_desktop.ui.kit.layouts import hbox
from rulespal_desktop.ui.kit.widgets import Retranslating, plain_label
from rulespal_desktop.ui.koettel_alarm.meadow.sprites import picture


def label(variant: str = "", *, wrap: bool = False) -> QLabel:
    result = plain_label(wrap=wrap)
    result.setProperty("variant", variant)
    result.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return result


class WoodButton(QPushButton):
    def __init__(self, name: str, then: Callable[[], object], variant: str = "") -> None:
        super().__init__()
        self.setObjectName(name)
        self.setProperty("variant", variant)
        self.setAutoDefault(True)  # Enter presses it, too.
        self.clicked.connect(lambda: then())


class Pictures(QWidget):
    """A row of pictures, each `lines` lines of text high."""

    def __init__(self, lines: float, *names: str) -> None:
        super().__init__()
        self._lines = lines
        self._names = names
        self.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)

    def show_pictures(self, *names: str) -> None:
        self._names = names
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        side = em(self, self._lines)
        return QSize(side * len(self._names), side)

    def paintEvent(self, event: QPaintEvent) -> None:
        side = self.sizeHint().height()
        left = (self.width() - side * len(self._names)) / 2
        with QPainter(self) as painter:
            for index, name in enumerate(self._names):
                art.draw(painter, picture(name), QRectF(left + index * side, 0, side, side))


class WoodPictureButton(QToolButton):
    def __init__(self, lines: float) -> None:
        super().__init__()
        self._lines = lines
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.FontChange, QEvent.Type.StyleChange):
            side = em(self, self._lines)
            self.setIconSize(QSize(side, side))
        super().changeEvent(event)


class PacePicker(Retranslating, QWidget):
    chosen = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._group = QButtonGroup(self)
        layout = hbox(on=self, margins=0)
        for index, pace in enumerate(Pace):
            button = WoodPictureButton(2.2)
            button.setObjectName(f"pace-{pace}")
            button.setCheckable(True)
            button.setIcon(art.icon(picture(f"paces/{pace}")))
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
            button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
            self._group.addButton(button, index)
            layout.addWidget(button)
        self._group.buttonClicked.connect(self.chosen)
        self.retranslate()

    @property
    def pace(self) -> Pace:
        return tuple(Pace)[self._group.checkedId()]

    def show_pace(self, pace: Pace) -> None:
        self._group.button(tuple(Pace).index(pace)).setChecked(True)

    def retranslate(self) -> None:
        texts = self.tr("Slow"), self.tr("Normal"), self.tr("Fast")
        for button, text in zip(self._group.buttons(), texts, strict=True):
            button.setText(text)
            button.setAccessibleName(self.tr("Pace: {pace}").format(pace=text))

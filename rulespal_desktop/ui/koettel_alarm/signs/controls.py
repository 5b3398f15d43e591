"""Small widgets that the signs share. They size themselves by their font, and so grow with the window."""

from collections.abc import Callable
from functools import partial
from typing import Final

from PySide6.QtCore import QEvent, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QPushButton, QSizePolicy, QToolButton, QWidget

from rulespal_desktop.koettel_alarm.record import Pace
from rulespal_desktop.ui.kit import FINGER, art
from rulespal_desktop.ui.kit.controls import em
from rulespal_desktop.ui.kit.fonts import display_font
from rulespal_desktop.ui.kit.layouts import hbox
from rulespal_desktop.ui.kit.tooltips import plain_tooltip
from rulespal_desktop.ui.kit.widgets import ENTER_KEYS, Retranslating, plain_caption, plain_label
from rulespal_desktop.ui.koettel_alarm.paints import picture

Step = Callable[[], object]
_RESTYLED: Final = (QEvent.Type.FontChange, QEvent.Type.StyleChange)


def label(variant: str = "", *, wrap: bool = False) -> QLabel:
    result = plain_label(wrap=wrap)
    result.setProperty("variant", variant)
    result.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return result


class WoodButton(QPushButton):
    """`icon` is one of the farm's icons, and says what the words say."""

    def __init__(self, name: str, icon: str, then: Step | None = None, variant: str = "") -> None:
        super().__init__()
        self._icon = picture(f"icons/{icon}")
        self._show_icon()
        self.setObjectName(name)
        self.setProperty("variant", variant)
        self.setAutoDefault(True)  # Enter presses it, too.
        if then:
            self.clicked.connect(lambda: then())

    def sizeHint(self) -> QSize:
        return QSize(super().sizeHint().width(), max(FINGER, em(self, 2.2)))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def event(self, event: QEvent) -> bool:
        if event.type() in (*_RESTYLED, QEvent.Type.DevicePixelRatioChange):
            self._show_icon()
        return super().event(event)

    def _show_icon(self) -> None:
        """The gap is part of the picture, since Qt sets the words right against it."""
        side = em(self, 1.5)
        self.setIconSize(QSize(em(self, 1.8), side))
        draw = partial(art.draw_vector, name=self._icon, room=QRectF(0, 0, side, side))
        self.setIcon(art.painted(("button", self._icon), self.iconSize(), self.devicePixelRatioF(), draw))


class Pictures(QWidget):
    """A row of pictures, each `lines` lines of text high. What follows a # in a name is written on it."""

    def __init__(self, lines: float, *names: str) -> None:
        super().__init__()
        self._lines = lines
        self.names = names
        self.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)

    def show_pictures(self, *names: str) -> None:
        if names != self.names:
            self.names = names
            self.updateGeometry()
            self.update()

    def sizeHint(self) -> QSize:
        side = em(self, self._lines)
        return QSize(side * len(self.names), side)

    def side(self) -> int:
        return self.sizeHint().height()

    def paintEvent(self, event: QPaintEvent) -> None:
        side = self.side()
        left, top = (self.width() - side * len(self.names)) / 2, (self.height() - side) // 2
        with QPainter(self) as painter:
            for index, name in enumerate(self.names if side else ()):
                art_name, _, letter = name.partition("#")
                cell = QRectF(left + index * side, top, side, side)
                art.draw(painter, art_name, cell)
                painter.setFont(display_font(side / 2, bold=True))
                painter.drawText(cell.adjusted(0, 0, 0, -side / 10), Qt.AlignmentFlag.AlignCenter, letter)


class WoodPictureButton(QToolButton):
    """A picture `lines` high. The owner shows what is chosen; a press only asks for it."""

    def __init__(self, name: str, lines: float, then: Step, variant: str = "") -> None:
        super().__init__()
        self._lines = lines
        self.setObjectName(name)
        self.setProperty("variant", variant)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.clicked.connect(lambda: then())

    def show_as(
        self, art_name: str, caption: str = "", *, about: str = "", chosen: bool | None = None
    ) -> None:
        self.setIcon(art.icon(art_name))
        self.setText(plain_caption(caption))
        style = Qt.ToolButtonStyle
        self.setToolButtonStyle(style.ToolButtonTextUnderIcon if caption else style.ToolButtonIconOnly)
        self.setAccessibleName(about or caption)
        self.setToolTip(plain_tooltip(about))
        self.setCheckable(chosen is not None)
        self.setChecked(bool(chosen))

    def nextCheckState(self) -> None:
        pass

    def sizeHint(self) -> QSize:
        return super().sizeHint().expandedTo(QSize(FINGER, FINGER))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.click()
        else:
            super().keyPressEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in _RESTYLED:
            side = em(self, self._lines)
            self.setIconSize(QSize(side, side))
        super().changeEvent(event)


class PacePicker(Retranslating, QWidget):
    chosen = Signal(object)

    def __init__(self, pace: Pace) -> None:
        super().__init__()
        self._pace = pace
        self._buttons = {
            each: WoodPictureButton(f"pace-{each}", 2.2, partial(self._choose, each)) for each in Pace
        }
        hbox(*((button, 1) for button in self._buttons.values()), on=self, margins=0)
        self.retranslate()

    def retranslate(self) -> None:
        texts = self.tr("Slow"), self.tr("Normal"), self.tr("Fast")
        for (pace, button), text in zip(self._buttons.items(), texts, strict=True):
            about = self.tr("Pace: {pace}").format(pace=text)
            button.show_as(picture(f"paces/{pace}"), text, about=about, chosen=pace is self._pace)

    def _choose(self, pace: Pace) -> None:
        self._pace = pace
        self.retranslate()
        self.chosen.emit(pace)

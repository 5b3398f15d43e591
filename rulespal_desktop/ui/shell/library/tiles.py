"""Buttons with a picture and two lines of text: the profile switcher and the things for the real table."""

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QActionGroup, QPainter, QPaintEvent
from PySide6.QtWidgets import QMenu

from rulespal_desktop.storage.people import SEATS
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.controls import Button, draw_glyph, em
from rulespal_desktop.ui.kit.widgets import Retranslating, plain_caption
from rulespal_desktop.ui.services.profiles import Profiles

_OVERLAP = 0.58


class Tile(Button):
    def __init__(self, name: str, *pictures: str, chevron: bool = False) -> None:
        super().__init__(name)
        self._pictures = pictures
        self._chevron = chevron
        self._heading = self._detail = ""

    def set_texts(self, heading: str, detail: str) -> None:
        self._heading, self._detail = heading, detail
        self.set_caption(heading)
        self.setAccessibleDescription(detail)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(em(self, 17), em(self, 3.3))

    def minimumSizeHint(self) -> QSize:
        return QSize(em(self, 12), em(self, 3.3))

    def paintEvent(self, event: QPaintEvent) -> None:
        inset, line = em(self, 0.45), em(self, 1.1)
        side = self.height() - 2 * inset
        with QPainter(self) as painter:
            ink = self.draw_ground(painter)
            for place, picture in reversed(list(enumerate(self._pictures))):
                art.draw(painter, picture, QRectF(inset + round(place * side * _OVERLAP), inset, side, side))
            left = 2 * inset + round(side * (1 + _OVERLAP * (len(self._pictures) - 1)))
            right = self.width() - inset - (line if self._chevron else 0)
            if self._chevron:
                draw_glyph(painter, "more", QRect(right, (self.height() - line) // 2, line, line), ink)
            row = QRect(left, self.height() // 2, right - left, line)
            self.draw_text(painter, self._detail, row, self.palette().placeholderText().color())
            bold = painter.font()
            bold.setBold(True)
            painter.setFont(bold)
            self.draw_text(painter, self._heading, row.translated(0, -line), ink)


class ProfileSwitcher(Retranslating, Tile):
    new_asked = Signal()
    manage_asked = Signal()

    def __init__(self, profiles: Profiles) -> None:
        super().__init__("profile-switcher", chevron=True)
        self._profiles = profiles
        self.clicked.connect(self._drop_down)
        profiles.list_changed.connect(self.retranslate)
        self.retranslate()

    def retranslate(self) -> None:
        profile = self._profiles.current
        players = ", ".join(person.name for person in profile.people if person.name)
        self._pictures = tuple(person.picture for person in profile.people[:SEATS])
        self.set_texts(profile.name, players or self.tr("Who is playing?"))
        self.setAccessibleName(self.tr("Profile: {name}").format(name=profile.name))

    def _drop_down(self) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.setFont(self.font())
        menu.setMinimumWidth(self.width())
        group = QActionGroup(menu)
        for profile in self._profiles.all:
            name = self.fontMetrics().elidedText(profile.name, Qt.TextElideMode.ElideRight, self.width())
            action = group.addAction(menu.addAction(plain_caption(name)))
            action.setCheckable(True)
            action.setChecked(profile.id == self._profiles.current.id)
            action.triggered.connect(lambda _, chosen=profile.id: self._profiles.switch_to(chosen))
        menu.addSeparator()
        menu.addAction(self.tr("&Names and Profiles…")).triggered.connect(self.manage_asked)
        menu.addAction(self.tr("New &Profile…")).triggered.connect(self.new_asked)
        menu.popup(self.mapToGlobal(QPoint(0, self.height() + 2)))

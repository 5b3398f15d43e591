"""The slim bar above every screen: the way back, the menus, the title, the rulebook and the sound."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QKeySequence, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QMenuBar, QSizePolicy, QWidget

from rulespal_desktop.ui.kit.controls import Button, em
from rulespal_desktop.ui.kit.tooltips import plain_tooltip
from rulespal_desktop.ui.kit.widgets import Retranslating
from rulespal_desktop.ui.shell.menus import Menus


class _MenuBar(QMenuBar):
    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        # Styles underline a menu bar, but the bar around this one has a line of its own.
        with QPainter(self) as painter:
            painter.fillRect(0, self.height() - 1, self.width(), 1, self.palette().window())


class _Title(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.text = ""

    def sizeHint(self) -> QSize:
        return QSize(min(self.fontMetrics().horizontalAdvance(self.text) + 1, em(self, 14)), 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        fitting = self.fontMetrics().elidedText(self.text, Qt.TextElideMode.ElideRight, self.width())
        # In the middle of the window, as far as the menus allow.
        width = self.fontMetrics().horizontalAdvance(fitting)
        left = min(max(0, (self.window().width() - width) // 2 - self.x()), self.width() - width)
        with QPainter(self) as painter:
            painter.setPen(self.palette().placeholderText().color())
            painter.drawText(self.rect().adjusted(left, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, fitting)


class Bar(Retranslating, QWidget):
    def __init__(self, menus: Menus) -> None:
        super().__init__()
        self._menus = menus
        self._library = self._button("to-library", "back", menus.library)
        self._rulebook = self._button("to-rulebook", "book", menus.rulebook)
        self._mute = self._button("mute", "sound", menus.mute)
        self._settings = self._button("to-settings", "settings", menus.settings)
        self._title = _Title()
        menu_bar = _MenuBar()
        menu_bar.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        for menu in menus.menus:
            menu_bar.addMenu(menu)
        self.offer: QWidget | None = None
        # It gives up its captions rather than make the window wider.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._row = row = QHBoxLayout(self)
        row.setContentsMargins(6, 2, 6, 3)
        row.setSpacing(4)
        row.addWidget(self._library)
        row.addWidget(menu_bar)
        row.addSpacing(12)
        row.addWidget(self._title, 1)
        for button in (self._rulebook, self._mute, self._settings):
            row.addWidget(button)
        menus.mute.toggled.connect(self._show_mute)
        self._show_mute()
        self.retranslate()

    def show_page(self, title: str, *, at_home: bool, has_rulebook: bool) -> None:
        self._title.text = title
        self._title.update()
        self._library.setVisible(not at_home)
        self._rulebook.setVisible(has_rulebook)
        self.retranslate()

    def show_offer(self, offer: QWidget | None) -> None:
        """A question takes the title's place until it is answered."""
        if self.offer:
            self.offer.hide()
            self.offer.deleteLater()
        self.offer = offer
        if offer:
            self._row.insertWidget(self._row.indexOf(self._title), offer, 1)
            offer.show()
        self._title.setHidden(offer is not None)
        self.retranslate()

    def retranslate(self) -> None:
        mute = self.tr("Turn the sound on") if self._menus.mute.isChecked() else self.tr("Turn the sound off")
        texts = (
            (self._library, self._menus.library, self.tr("Library"), self.tr("Back to the library")),
            (self._rulebook, self._menus.rulebook, self.tr("Rulebook"), self.tr("Show or hide the rulebook")),
            (self._mute, self._menus.mute, "", mute),
            (self._settings, self._menus.settings, "", self.tr("Settings")),
        )
        for button, action, caption, spoken in texts:
            button.set_caption(caption, spoken)
            keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            button.setToolTip(plain_tooltip(f"{spoken} ({keys})"))
        self._title.updateGeometry()
        self._row.invalidate()
        if self.isVisible() and self._row.sizeHint().width() > self.width():
            for button in (self._library, self._rulebook):
                button.set_caption("", button.accessibleName())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.retranslate()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(0, self.height() - 1, self.width(), 1, self.palette().mid())

    def _button(self, name: str, glyph: str, action: QAction) -> Button:
        button = Button(name, glyph, "quiet", lines=1.8)
        # Each has its key and its menu item, so Tab stays within the screen and a click leaves its focus.
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        button.clicked.connect(action.trigger)
        return button

    def _show_mute(self) -> None:
        self._mute.set_look("muted" if self._menus.mute.isChecked() else "sound", "quiet")
        self.retranslate()

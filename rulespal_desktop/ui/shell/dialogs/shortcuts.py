"""The list of shortcuts, made from the real menus and from what the open screen says of itself."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QGridLayout, QWidget

from rulespal_desktop.ui.kit.controls import Card, em, set_heading_font
from rulespal_desktop.ui.kit.layouts import hbox
from rulespal_desktop.ui.kit.widgets import plain_label
from rulespal_desktop.ui.services.screen import Screen
from rulespal_desktop.ui.shell.dialogs.base import ShellDialog


class ShortcutsDialog(ShellDialog):
    def __init__(self, actions: list[QAction], page: Screen | None, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Keyboard Shortcuts"))
        # Nothing in the list takes the focus, so the keys must be able to scroll it.
        self.scroll_area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.scroll_area.setAccessibleName(self.windowTitle())
        native = QKeySequence.SequenceFormat.NativeText
        everywhere = [
            (action.shortcut().toString(native), action.iconText().rstrip("…")) for action in actions
        ]
        here = page.shortcuts() if page else []
        moving = [
            (self.tr("Tab"), self.tr("Go to the next control")),
            (self.tr("Space, Enter"), self.tr("Press it")),
            (self.tr("Esc"), self.tr("Close the rulebook or a dialog")),
        ]
        self.columns = row = hbox(on=self.content, spacing=em(self, 0.8))
        if here:
            row.addWidget(self._table(self.tr("On this screen"), here), 1)
        row.addWidget(self._table(self.tr("Everywhere"), moving + everywhere), 1)
        self.fit(58 if here else 30)

    def _table(self, title: str, shortcuts: list[tuple[str, str]]) -> Card:
        card = Card()
        grid = QGridLayout(card)
        grid.setContentsMargins(em(self), em(self, 0.8), em(self), em(self))
        grid.setHorizontalSpacing(em(self))
        grid.setVerticalSpacing(em(self, 0.3))
        heading = plain_label(title)
        set_heading_font(heading, self, 1.25)
        grid.addWidget(heading, 0, 0, 1, 2)
        bold = self.font()
        bold.setBold(True)
        for row, (keys, purpose) in enumerate(shortcuts, 1):
            key_label = plain_label(keys, wrap=len(keys) > 18)
            key_label.setFont(bold)
            key_label.setAlignment(Qt.AlignmentFlag.AlignTop)
            grid.addWidget(key_label, row, 0)
            purpose_label = plain_label(purpose, wrap=True)
            purpose_label.setAlignment(Qt.AlignmentFlag.AlignTop)
            grid.addWidget(purpose_label, row, 1)
        grid.setColumnStretch(1, 1)
        grid.setRowStretch(len(shortcuts) + 1, 1)
        return card

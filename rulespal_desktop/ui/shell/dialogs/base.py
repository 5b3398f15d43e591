"""What the shell's larger dialogs share."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QBoxLayout, QDialog, QDialogButtonBox, QWidget

from rulespal_desktop.ui.kit.controls import em
from rulespal_desktop.ui.kit.layouts import scrolling, vbox


class ShellDialog(QDialog):
    """A dialog with a Close button whose content scrolls when large text does not fit the window."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.content = QWidget()
        self.columns: QBoxLayout | None = None
        """Stacked where they do not fit side by side."""
        self.buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        self.buttons.rejected.connect(self.reject)
        self.scroll_area = scrolling(self.content)
        self.buttons.setContentsMargins(em(self, 0.6), 0, em(self, 0.6), em(self, 0.5))
        vbox((self.scroll_area, 1), self.buttons, on=self, margins=em(self, 0.5))

    def fit(self, lines_wide: float, lines_high: float = 0) -> None:
        """Take this size, or more if the content needs it, but stay within the window."""
        for button in self.buttons.buttons():
            button.setMinimumHeight(em(self, 2))
        frame = QSize(em(self, 2), self.buttons.sizeHint().height() + em(self, 1.8))
        owner = self.parentWidget()
        room = owner.window().size() - QSize(24, 24) if owner else self.maximumSize()
        if self.columns:
            self.columns.setDirection(QBoxLayout.Direction.LeftToRight)
            if self.content.minimumSizeHint().width() + frame.width() > room.width():
                self.columns.setDirection(QBoxLayout.Direction.TopToBottom)
        width = max(em(self, lines_wide), self.content.minimumSizeHint().width())
        needed = max(self.content.heightForWidth(width), self.content.minimumSizeHint().height())
        self.resize((QSize(width, max(needed, em(self, lines_high))) + frame).boundedTo(room))

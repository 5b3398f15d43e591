"""How far some work in the background has come, and the button that calls it off."""

from PySide6.QtWidgets import QProgressBar, QWidget

from rulespal_desktop.ui.kit.controls import Button
from rulespal_desktop.ui.kit.layouts import hbox


class ProgressRow(QWidget):
    def __init__(self, cancel_name: str) -> None:
        super().__init__()
        self.bar = QProgressBar()
        self.bar.setTextVisible(False)  # No one colour can be read on both its parts.
        self.cancel = Button(cancel_name, "close", "quiet", 2.1)
        hbox((self.bar, 1), self.cancel, on=self, margins=0)

    def set_names(self, work: str, cancel: str) -> None:
        self.bar.setAccessibleName(work)
        self.cancel.setAccessibleName(cancel)
        self.cancel.setToolTip(cancel)

    def show_share(self, share: float) -> None:
        self.bar.setValue(round(100 * share))

"""What the table helper's tabs share."""

from typing import ClassVar

from PySide6.QtCore import QEvent, QSignalBlocker, QSize, Signal
from PySide6.QtWidgets import QBoxLayout, QLabel, QSizePolicy, QSpinBox, QWidget

from rulespal_desktop.i18n import Phrase
from rulespal_desktop.ui.kit.controls import Picture, em
from rulespal_desktop.ui.kit.fonts import display_font
from rulespal_desktop.ui.kit.widgets import Retranslating, plain_label
from rulespal_desktop.ui.services.container import Services
from rulespal_desktop.ui.services.launch import RuleLink
from rulespal_desktop.ui.services.printout import Printout


class HelperTab(Retranslating, QWidget):
    """Shows the current profile, and again when that changes. It gets the calls of the helper's `Screen`."""

    title: ClassVar[Phrase]
    icon: ClassVar[str]
    lines_for_columns: ClassVar[int] = 48
    """Below this width, in lines of text, the tab is narrow."""

    commands_changed = Signal()
    status_changed = Signal(str)
    """A few signs to be shown beside all tabs, or none."""

    def __init__(self, services: Services) -> None:
        super().__init__()
        self.services = services
        self.narrow = False
        self._folding: list[QBoxLayout] = []
        self._headings: list[tuple[QLabel, float]] = []
        services.profiles.changed.connect(self.refresh)

    def refresh(self) -> None:
        raise NotImplementedError

    def heading(self, lines: float, *, wrap: bool = False, bold: bool = True) -> QLabel:
        """A label in the display font, which follows the text size."""
        self._headings.append((label := plain_label(wrap=wrap), lines))
        label.setFont(display_font(em(self, lines), bold=bold))
        return label

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            for label, lines in self._headings:
                label.setFont(display_font(em(self, lines), bold=label.font().bold()))
        super().changeEvent(event)

    def folding(self, row: QBoxLayout) -> QBoxLayout:
        """A row that becomes a column when the tab is narrow."""
        self._folding.append(row)
        return row

    def set_narrow(self, narrow: bool) -> None:
        self.narrow = narrow
        for row in self._folding:
            row.setDirection(QBoxLayout.Direction.TopToBottom if narrow else QBoxLayout.Direction.LeftToRight)

    def undo_text(self) -> str | None:
        return None

    def redo_text(self) -> str | None:
        return None

    def undo(self) -> None:
        pass

    def redo(self) -> None:
        pass

    def help_link(self) -> RuleLink:
        raise NotImplementedError

    def shortcuts(self) -> list[tuple[str, str]]:
        return []

    def printout(self) -> Printout | None:
        return None

    def leave(self) -> None:
        pass


class ArtView(Picture):
    """A picture at least so many lines high, which fills the room that its layout gives it."""

    def __init__(self, lines: float, name: str = "") -> None:
        super().__init__(name, lines)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)

    def show_art(self, name: str) -> None:
        self._name = name
        self.update()

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


def number_box(lowest: int, highest: int, name: str) -> QSpinBox:
    box = QSpinBox()
    box.setObjectName(name)
    box.setRange(lowest, highest)
    box.setMinimumHeight(em(box, 2))
    box.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
    # Otherwise the 1 of a typed 12 would already count.
    box.setKeyboardTracking(False)
    return box


def show_number(box: QSpinBox, value: int) -> None:
    """Set it as the profile has it, which is no input by the user."""
    if box.value() != value:
        with QSignalBlocker(box):
            box.setValue(value)


def label_box(label: QLabel, box: QWidget, text: str) -> None:
    label.setText(text)
    label.setBuddy(box)
    box.setAccessibleName(text)

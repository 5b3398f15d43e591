"""The calm word about an unexpected error."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QApplication, QDialog, QDialogButtonBox, QPlainTextEdit, QWidget

from rulespal_desktop.ui.kit.controls import Button, Picture, em, quiet_label, set_heading_font
from rulespal_desktop.ui.kit.layouts import hbox, vbox
from rulespal_desktop.ui.kit.widgets import plain_label


class ErrorDialog(QDialog):
    def __init__(self, details: str, log_file: Path | None, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("RulesPal")
        heading = plain_label(self.tr("That did not work"))
        set_heading_font(heading, self, 1.5)
        comfort = self.tr(
            "Something went wrong inside RulesPal. Your game is saved after every move, so you can go on. "
            "If the screen looks wrong, go back to the library and choose Continue."
        )
        self._details = QPlainTextEdit(details, readOnly=True)
        self._details.setAccessibleName(self.tr("Details of the error"))
        self._details.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self._details.setTabChangesFocus(True)
        self._details.hide()
        where = quiet_label()
        where.setText(self.tr("The details are in {file}.").format(file=log_file) if log_file else "")
        buttons = QDialogButtonBox()
        show = buttons.addButton(self.tr("&Show Details"), QDialogButtonBox.ButtonRole.HelpRole)
        show.setCheckable(True)
        show.toggled.connect(self._details.setVisible)
        self._copy = buttons.addButton(self.tr("&Copy Details"), QDialogButtonBox.ButtonRole.HelpRole)
        self._copy.setObjectName("copy-details")
        self._copy.clicked.connect(self._copy_details)
        # It looks like the library's Play, so that a child who cannot read finds the way on.
        go_on = Button("go-on", "play", "strong")
        go_on.set_caption(self.tr("Go on"))
        go_on.clicked.connect(self.accept)
        column = vbox(
            hbox(Picture("schattenwald/tools/warning", 3), (heading, 1)),
            plain_label(comfort, wrap=True),
            where,
            self._details,
            buttons,
            go_on,
            on=self,
            margins=(em(self, 1.2), em(self), em(self, 1.2), em(self)),
            spacing=em(self, 0.7),
        )
        go_on.setDefault(True)
        go_on.setFocus()
        self.resize(em(self, 32), column.heightForWidth(em(self, 32)))

    def _copy_details(self) -> None:
        QApplication.clipboard().setText(self._details.toPlainText())
        self._copy.setText(self.tr("&Copied"))

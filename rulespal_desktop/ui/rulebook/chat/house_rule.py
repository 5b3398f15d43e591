"""The dialog in which the user writes a house rule."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QPlainTextEdit, QWidget

from rulespal_desktop.rulebook.chat.answer import HouseRule
from rulespal_desktop.rulebook.chat.notes import LONGEST_HOUSE_RULE
from rulespal_desktop.ui.kit.controls import em, quiet_label
from rulespal_desktop.ui.kit.layouts import vbox
from rulespal_desktop.ui.kit.widgets import plain_label


class HouseRuleDialog(QDialog):
    """Accepted with an empty `text` when the rule is to be removed."""

    def __init__(self, rule: HouseRule, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("House rule"))
        question = plain_label(rule.question, wrap=True)
        self.editor = QPlainTextEdit()
        self.editor.setPlainText(rule.text)
        self.editor.setTabChangesFocus(True)
        self.editor.setPlaceholderText(self.tr("How do you play it at your table?"))
        self.editor.setAccessibleName(self.tr("House rule"))
        self._hint = quiet_label()
        standard = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(standard.Save | standard.Cancel)
        self._save = buttons.button(standard.Save)
        if rule.text:
            remove = buttons.addButton(self.tr("Remove"), QDialogButtonBox.ButtonRole.DestructiveRole)
            remove.setObjectName("remove-house-rule")
            remove.clicked.connect(self._remove)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.editor.textChanged.connect(self._check)
        vbox(question, (self.editor, 1), self._hint, buttons, on=self, spacing=em(self, 0.6))
        self.resize(em(self, 28), em(self, 15))
        self.editor.setFocus(Qt.FocusReason.OtherFocusReason)
        self._check()

    @property
    def text(self) -> str:
        return self.editor.toPlainText().strip()

    def _check(self) -> None:
        self._save.setEnabled(0 < len(self.text) <= LONGEST_HOUSE_RULE)
        if len(self.text) > LONGEST_HOUSE_RULE:
            self._hint.setText(
                self.tr("A house rule may have {most} characters.").format(most=LONGEST_HOUSE_RULE)
            )
        else:
            self._hint.setText(self.tr("It comes first for this question, marked as your own."))

    def _remove(self) -> None:
        self.editor.clear()
        self.accept()

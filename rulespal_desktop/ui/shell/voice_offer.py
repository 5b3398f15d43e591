"""The question at the first game: is it to be read aloud?"""

from PySide6.QtCore import QMargins, QSize, Qt
from PySide6.QtWidgets import QWidget

from rulespal_desktop.ui.kit.layouts import hbox
from rulespal_desktop.ui.kit.widgets import Retranslating, plain_label
from rulespal_desktop.ui.people.portrait import PortraitButton
from rulespal_desktop.ui.services.container import Services


class VoiceOffer(Retranslating, QWidget):
    """It stands in the top bar, so that a game can be played without answering it."""

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._preferences, self._speech = services.preferences, services.speech
        self._question = plain_label(wrap=True)
        self._question.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._yes, self._no = (
            PortraitButton(f"voice-{name}", 2.4, captioned=False) for name in ("yes", "no")
        )
        for button in (self._yes, self._no):
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._yes.clicked.connect(self._accept)
        self._no.clicked.connect(self._decline)
        hbox((self._question, 1), self._yes, self._no, on=self, margins=(0, 0, 12, 0), spacing=4)
        self.retranslate()

    def sizeHint(self) -> QSize:
        """With the question on one line."""
        question = self.fontMetrics().horizontalAdvance(self._question.text())
        return self._yes.sizeHint().grownBy(QMargins(question + 24, 0, self._no.sizeHint().width(), 0))

    def retranslate(self) -> None:
        self._question.setText(self.tr("Shall I read aloud?"))
        self._yes.show_as("people/signs/voice", self.tr("Yes, read aloud"), badge="schattenwald/pieces/tick")
        self._no.show_as("people/signs/no-voice", self.tr("No, thank you"))

    def _accept(self) -> None:
        self._preferences.update(voice=True, muted=False)
        if not self._speech.is_speaking:
            self._speech.say(self.tr("Tap any text, and I will read it to you."))

    def _decline(self) -> None:
        self._preferences.update(voice=False)

"""The question at the first game: is it to be read aloud?"""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from rulespal_desktop.ui.kit.controls import Card
from rulespal_desktop.ui.kit.layouts import hbox
from rulespal_desktop.ui.kit.widgets import Retranslating, plain_label
from rulespal_desktop.ui.people.portrait import PortraitButton
from rulespal_desktop.ui.services.container import Services


class VoiceOffer(Retranslating, Card):
    """It floats over the top bar, so that a game can be played without answering it."""

    def __init__(self, services: Services, window: QWidget) -> None:
        super().__init__(window)
        self._preferences, self._speech = services.preferences, services.speech
        self._question = plain_label()
        self._yes, self._no = (PortraitButton(f"voice-{name}", 2, captioned=False) for name in ("yes", "no"))
        for button in (self._yes, self._no):
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._yes.clicked.connect(self._accept)
        self._no.clicked.connect(self._decline)
        hbox(self._question, self._yes, self._no, on=self, margins=(12, 2, 6, 2), spacing=4)
        self._preferences.changed.connect(self.retranslate)
        self.retranslate()

    def retranslate(self) -> None:
        self._question.setText(self.tr("Shall I read aloud?"))
        self._yes.show_as("people/signs/voice", self.tr("Yes, read aloud"), badge="schattenwald/pieces/tick")
        self._no.show_as("people/signs/no-voice", self.tr("No, thank you"))
        if self._preferences.value.voice is not None:
            self.hide()
        self.adjustSize()
        self.move(self.window().width() * 2 // 3 - self.width() // 2, 0)

    def _accept(self) -> None:
        self._preferences.update(voice=True, muted=False)
        if not self._speech.is_speaking:
            self._speech.say(self.tr("Tap any text, and I will read it to you."))

    def _decline(self) -> None:
        self._preferences.update(voice=False)

"""The plank under the farm: the round, what can be done now, and the way to pause."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QLabel, QSizePolicy

from rulespal_desktop.ui.kit import FINGER
from rulespal_desktop.ui.kit.layouts import hbox
from rulespal_desktop.ui.kit.widgets import PAINTS_ITSELF, Retranslating
from rulespal_desktop.ui.koettel_alarm.models.prompts import MeadowPrompt
from rulespal_desktop.ui.koettel_alarm.signs.controls import Pictures, WoodButton, label


class _Line(QLabel):
    """Shrinks a text that two lines cannot hold."""

    def paintEvent(self, event: QPaintEvent) -> None:
        font, flags = self.font(), Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap
        while (
            font.pixelSize() > 12
            and QFontMetrics(font).boundingRect(self.rect(), flags, self.text()).height() > self.height()
        ):
            font.setPixelSize(font.pixelSize() - 1)
        with QPainter(self) as painter:
            painter.setFont(font)
            painter.drawText(self.rect(), flags, self.text())


class Plank(Retranslating, QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("plank")
        self.heading = label("strong")
        self.heading.setObjectName("heading")
        self.line = _Line(textFormat=Qt.TextFormat.PlainText)
        self.line.setProperty("variant", "strong")
        self.line.setObjectName("prompt")
        self.line.setProperty(PAINTS_ITSELF, True)
        self.pictures = Pictures(1.9)
        self.pause = WoodButton("pause", "pause")
        # A longer line must never move the board under a sweeping hand.
        self.line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        hbox(
            self.heading,
            self.pictures,
            (self.line, 1),
            self.pause,
            on=self,
            margins=(12, 1, 12, 1),
            spacing=12,
        )
        self.retranslate()

    def show_prompt(self, prompt: MeadowPrompt) -> None:
        self.line.setText(prompt.text)
        self.pictures.show_pictures(*prompt.pictures)

    def set_in_game(self, in_game: bool) -> None:
        self.heading.setVisible(in_game)
        self.pause.setVisible(in_game)

    def sizeHint(self) -> QSize:
        """Room for two lines."""
        self.line.ensurePolished()
        return QSize(0, max(FINGER + 5, 2 * self.line.fontMetrics().lineSpacing() + 6))

    def retranslate(self) -> None:
        self.pause.setText(self.tr("Pause"))

"""One game in the library: its cover, how far the profile has come, and the ways in."""

from pathlib import Path

from PySide6.QtCore import QEvent, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from rulespal_desktop.games.entry import Blurb, GameEntry
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.controls import Button, Card, em, quiet_label, set_heading_font
from rulespal_desktop.ui.kit.layouts import hbox, vbox
from rulespal_desktop.ui.kit.tooltips import plain_tooltip
from rulespal_desktop.ui.kit.widgets import plain_label
from rulespal_desktop.ui.shell.library.cover import Cover


class Progress(QWidget):
    """The game's emblem and a line of text; for a campaign also a bead for each chapter."""

    def __init__(self) -> None:
        super().__init__()
        self._blurb: Blurb | None = None
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_blurb(self, blurb: Blurb) -> None:
        self._blurb = blurb
        self.setAccessibleName(blurb.progress)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(em(self, 12), em(self, 2.9))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._blurb:
            return
        palette, inset = self.palette(), em(self, 0.35)
        room = QRectF(self.rect()).adjusted(self.height() + inset, inset, -2 * inset, -inset)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(palette.alternateBase())
            painter.drawRoundedRect(self.rect(), em(self, 0.55), em(self, 0.55))
            art.draw(painter, self._blurb.emblem, QRectF(1.5 * inset, inset, room.height(), room.height()))
            if self._blurb.steps:
                self._draw_beads(painter, room, *self._blurb.steps)
                room.setHeight(em(self, 1.2))
            painter.setPen(palette.text().color())
            text = self.fontMetrics().elidedText(
                self._blurb.progress, Qt.TextElideMode.ElideRight, int(room.width())
            )
            painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, text)

    def _draw_beads(self, painter: QPainter, room: QRectF, done: int, total: int) -> None:
        side = min(em(self, 0.62), room.width() / total - 2)
        pitch = min((room.width() - side) / (total - 1), side * 1.7)
        for step in range(total):
            painter.setPen(
                (self.palette().accent() if step < done else self.palette().placeholderText()).color()
            )
            painter.setBrush(self.palette().accent() if step < done else Qt.BrushStyle.NoBrush)
            painter.drawEllipse(QRectF(room.left() + 1 + step * pitch, room.bottom() - side - 2, side, side))


class GameCard(Card):
    play_asked = Signal()
    resume_asked = Signal()
    rulebook_asked = Signal()
    chat_asked = Signal()

    def __init__(self, game: GameEntry, cover_cache: Path) -> None:
        super().__init__()
        self._game = game
        self._title = plain_label(game.title)
        self._pitch = plain_label(wrap=True)
        self._pitch.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._facts = quiet_label(wrap=False)
        self._progress = Progress()
        self._resume = Button(f"continue-{game.id}", "play", "strong", lines=2.6)
        self._play = Button(f"play-{game.id}", lines=2.6)
        self._rulebook, self._chat = Button(f"rulebook-{game.id}"), Button(f"chat-{game.id}")
        self._rulebook.set_picture("shell/pictures/rulebook")
        self._chat.set_picture("shell/pictures/question")
        for button in (self._resume, self._play, self._rulebook, self._chat):
            button.for_fingers = True
        self._blurb: Blurb | None = None
        self._compact = False
        self._resume.clicked.connect(self.resume_asked)
        self._play.clicked.connect(self.play_asked)
        self._rulebook.clicked.connect(self.rulebook_asked)
        self._chat.clicked.connect(self.chat_asked)
        self._cover = Cover(game, cover_cache)
        self._cover.clicked.connect(lambda: self.main_button.click())

        self._heading = hbox((vbox(self._title, self._facts, spacing=0), 1), spacing=6)
        self._reading = hbox(self._rulebook, self._chat)
        playing = hbox((self._resume, 3), (self._play, 1))
        self._body = vbox(self._heading, self._pitch, self._progress, playing, self._reading)
        vbox((self._cover, 1), self._body, on=self, margins=1, spacing=0)
        self._space_out()

    @property
    def main_button(self) -> Button:
        return self._play if self._resume.isHidden() else self._resume

    def show_blurb(self, blurb: Blurb) -> None:
        title, self._blurb = self._game.title, blurb
        self._cover.setToolTip(plain_tooltip(f"{blurb.pitch}\n{blurb.facts}") if self._compact else "")
        self._cover.setAccessibleDescription(f"{blurb.pitch} {blurb.facts}")
        self._pitch.setText(blurb.pitch)
        self._facts.setText(blurb.facts)
        self._progress.show_blurb(blurb)
        self._resume.setHidden(blurb.resume is None)
        self._play.set_look("play", "plain" if blurb.resume else "strong")
        self._play.set_picture(blurb.emblem if blurb.resume else "")
        captions = (
            (self._resume, blurb.resume or self.tr("Continue")),
            (self._play, self.tr("Play")),
            (self._rulebook, self.tr("Rulebook")),
            (self._chat, self.tr("Rules chat")),
        )
        for button, caption in captions:
            bare = self._compact and button is not self.main_button
            button.set_caption("" if bare else caption, f"{title}: {caption}")
            button.setToolTip(plain_tooltip(caption) if bare else "")

    def set_compact(self, compact: bool, *, with_progress: bool) -> None:
        """Where the window is low, the cover and the way into the game come before all words about it."""
        self._progress.setVisible(with_progress)
        if compact == self._compact:
            return
        self._compact = compact
        for label in (self._pitch, self._facts):
            label.setHidden(compact)
        old, new = (self._reading, self._heading) if compact else (self._heading, self._reading)
        for button in (self._rulebook, self._chat):
            old.removeWidget(button)
            new.addWidget(button)
        self._space_out()
        if self._blurb:
            self.show_blurb(self._blurb)

    def set_least_height(self, height: int) -> None:
        """The cover takes what the rest leaves of it."""
        rest = self._body.sizeHint().height() + 2
        self._cover.setMinimumHeight(max(height - rest, self._cover.minimumSizeHint().height()))

    def pitch_height(self, card_width: int) -> int:
        self._pitch.setMinimumHeight(0)
        return self._pitch.heightForWidth(card_width - 2 * em(self) - 2)

    def set_pitch_height(self, height: int) -> None:
        self._pitch.setMinimumHeight(height)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._space_out()
        super().changeEvent(event)

    def _space_out(self) -> None:
        side = em(self, 0.6 if self._compact else 1)
        self._body.setContentsMargins(side, round(0.7 * side), side, side)
        self._body.setSpacing(em(self, 0.4 if self._compact else 0.5))
        set_heading_font(self._title, self, 1.7)

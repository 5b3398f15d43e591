"""Who sits at the table, above the Start button: portraits, names and amulets."""

from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from rulespal_desktop.schattenwald.pieces import SEAT_COUNTS, Player
from rulespal_desktop.schattenwald.setup import Amulets
from rulespal_desktop.schattenwald.words.names import name_of
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.kit.tooltips import plain_tooltip
from rulespal_desktop.ui.schattenwald import paint, pictures
from rulespal_desktop.ui.schattenwald.adventure_book.team_dialog import TeamDialog
from rulespal_desktop.ui.schattenwald.adventure_book.widgets import elements
from rulespal_desktop.ui.schattenwald.adventure_book.widgets.controls import (
    BookButton,
    BookPictureButton,
    draw_line_of_text,
)
from rulespal_desktop.ui.schattenwald.models.adventure import Adventure
from rulespal_desktop.ui.schattenwald.theme import Metrics


class Seats(elements.Slot):
    def __init__(self, adventure: Adventure, metrics: Metrics) -> None:
        super().__init__()
        self._adventure = adventure
        self._metrics = metrics

    def show_team(self, amulets: Amulets) -> None:
        players = self._adventure.team.players
        if not self.shows((players, self._adventure.occupants(), amulets)):
            line = elements.row(self._metrics.px(4))
            for seat, player in enumerate(players):
                line.addLayout(self._seat(seat, player, amulets), 1)
            self.fill(line)

    def button(self) -> BookButton:
        """To stand beside the Start button."""
        return BookButton(
            self._metrics, "who-plays", self.tr("Who plays?"), self._open_dialog, "people/signs/newcomer"
        )

    def _seat(self, seat: int, player: Player, amulets: Amulets) -> QBoxLayout:
        metrics, occupants = self._metrics, self._adventure.occupants()
        name = occupants[seat].name
        worn, side = (
            elements.row(0),
            32 if len(amulets) == max(SEAT_COUNTS) or any(len(hand) > 2 for hand in amulets) else 40,
        )
        for spirit in amulets[seat] if amulets else ():
            onward = (seat + 1) % len(amulets)
            about = self.tr("{spirit} amulet: pass it on to {name}")
            about = about.format(spirit=say(name_of(spirit)), name=occupants[onward].name)
            pass_on = partial(self._adventure.hand_over, amulets, spirit, onward)
            worn.addWidget(
                BookPictureButton(metrics, f"amulet-{spirit}", about, pass_on, pictures.amulet(spirit), side)
            )
        worn.addStretch()
        about = f"{name} ({say(name_of(player))})"
        portrait = BookPictureButton(
            metrics, f"seat-{seat}", about, partial(self._open_dialog, seat), occupants[seat].picture, 46
        )
        lines = [_Name(metrics, name, 14)]
        if player is not Player.HUMAN:
            lines.append(_Name(metrics, self.tr("Companion"), 11))
        words = elements.column(0, None, *lines, worn, None)
        return elements.row(0, portrait, words)

    def _open_dialog(self, seat: int = 0) -> None:
        TeamDialog(self._adventure, self._metrics, self.window(), seat).open()


class _Name(QWidget):
    """A label would rather widen the page than cut a long name short."""

    def __init__(self, metrics: Metrics, name: str, size: int) -> None:
        super().__init__()
        self._metrics = metrics
        self._name = name
        self.setFont(metrics.font(size))
        self.setFixedHeight(self.fontMetrics().height())
        self.setToolTip(plain_tooltip(name))

    def sizeHint(self) -> QSize:
        return QSize(self._metrics.px(60), self.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.smooth_painter(self) as painter:
            painter.setPen(self._metrics.ink)
            draw_line_of_text(painter, QRectF(self.rect()).adjusted(self._metrics.px(2), 0, 0, 0), self._name)

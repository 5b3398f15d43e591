"""Who sits at the table, above the Start button: portraits, names and amulets."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from rulespal_desktop.schattenwald.campaign.pack import Chapter
from rulespal_desktop.schattenwald.pieces import Player, Spirit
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
    CheckBox,
    MainButton,
    draw_line_of_text,
    drop_caption,
)
from rulespal_desktop.ui.schattenwald.models.adventure import Adventure
from rulespal_desktop.ui.schattenwald.theme import Metrics

_FINGERS_IN_A_ROW = 7


class Seats(elements.Slot):
    def __init__(self, adventure: Adventure, metrics: Metrics) -> None:
        super().__init__()
        self._adventure = adventure
        self._metrics = metrics

    def show_team(self, amulets: Amulets, *, passable: bool = True) -> None:
        players = self._adventure.team.players
        if not self.shows((players, self._adventure.occupants(), amulets)):
            line = elements.row(self._metrics.px(3))
            for seat, player in enumerate(players):
                line.addLayout(self._seat(seat, player, amulets, passable), 1)
            self.fill(line)

    def hourglass_option(self, chapter: Chapter) -> list[CheckBox]:
        """Empty for a chapter without one."""
        if not chapter.hourglass_seconds:
            return []
        text = self.tr("Play without the hourglass, with one drop fewer")
        option = CheckBox(self._metrics, "without-hourglass", text, pictures.piece("hourglass"), crossed=True)
        option.setChecked(self._adventure.team.without_hourglass)
        option.clicked.connect(self._set_without_hourglass)
        return [option]

    def foot(self, start: MainButton, *options: CheckBox) -> QBoxLayout:
        """The foot of a page that starts a game. On a small page the options stand beside `start`."""
        metrics = self._metrics
        who = BookButton(
            metrics, "who-plays", self.tr("Who plays?"), self._open_dialog, "people/signs/newcomer"
        )
        above, beside = ((), options) if metrics.compact else (options, ())
        if beside:
            drop_caption(who, *beside)
        return elements.column(metrics.px(3), *above, self, elements.row(metrics.px(4), who, *beside, start))

    def _seat(self, seat: int, player: Player, amulets: Amulets, passable: bool) -> QBoxLayout:
        metrics, occupant = self._metrics, self._adventure.occupants()[seat]
        worn = [self._amulet(amulets, seat, each, passable) for each in (amulets[seat] if amulets else ())]
        about = f"{occupant.name} ({say(name_of(player))})"
        name = _Name(metrics, occupant.name, about)
        if len(amulets) + sum(map(len, amulets)) > _FINGERS_IN_A_ROW:
            small = elements.BookPicture(occupant.picture, metrics.px(28), about)
            return elements.column(0, elements.row(0, small, (name, 1)), elements.row(0, *worn, None))
        choose = partial(self._open_dialog, seat)
        portrait = BookPictureButton(metrics, f"seat-{seat}", about, choose, occupant.picture, 52)
        return elements.column(0, name, elements.row(0, portrait, *worn, None))

    def _amulet(self, amulets: Amulets, seat: int, spirit: Spirit, passable: bool) -> QWidget:
        metrics, picture, name = self._metrics, pictures.amulet(spirit), say(name_of(spirit))
        if not passable:
            return elements.BookPicture(picture, metrics.px(40), name)
        onward = (seat + 1) % len(amulets)
        about = self.tr("{spirit} amulet: pass it on to {name}")
        about = about.format(spirit=name, name=self._adventure.occupants()[onward].name)
        pass_on = partial(self._adventure.hand_over, amulets, spirit, onward)
        return BookPictureButton(metrics, f"amulet-{spirit}", about, pass_on, picture, 44)

    def _set_without_hourglass(self, without: bool) -> None:
        self._adventure.set_team(replace(self._adventure.team, without_hourglass=without))

    def _open_dialog(self, seat: int = 0) -> None:
        TeamDialog(self._adventure, self._metrics, self.window(), seat).open()


class _Name(QWidget):
    """A label would rather widen the page than cut a long name short."""

    def __init__(self, metrics: Metrics, name: str, about: str) -> None:
        super().__init__()
        self._metrics = metrics
        self._name = name
        self.setFont(metrics.font(14))
        self.setFixedHeight(self.fontMetrics().height())
        self.setToolTip(plain_tooltip(about))

    def sizeHint(self) -> QSize:
        return QSize(self._metrics.px(60), self.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.smooth_painter(self) as painter:
            painter.setPen(self._metrics.ink)
            draw_line_of_text(painter, QRectF(self.rect()).adjusted(self._metrics.px(2), 0, 0, 0), self._name)

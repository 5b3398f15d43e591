"""After a loss: the move after which no win was left, and where each missed spirit hid."""

import asyncio

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from rulespal_desktop.schattenwald.actions import Collect
from rulespal_desktop.schattenwald.events import CardDrawn, Collected, Declined
from rulespal_desktop.schattenwald.game import Game
from rulespal_desktop.schattenwald.pieces import Ingredient
from rulespal_desktop.schattenwald.solver.review import TurningPoint, missed_spirits, turning_point
from rulespal_desktop.schattenwald.solver.search import solve
from rulespal_desktop.schattenwald.words.names import name_of
from rulespal_desktop.ui.kit.language import say, short_name
from rulespal_desktop.ui.schattenwald import pictures
from rulespal_desktop.ui.schattenwald.adventure_book.parchment_dialog import ParchmentDialog
from rulespal_desktop.ui.schattenwald.adventure_book.spreads.spread import Leaf
from rulespal_desktop.ui.schattenwald.adventure_book.widgets import elements
from rulespal_desktop.ui.schattenwald.adventure_book.widgets.controls import MainButton
from rulespal_desktop.ui.schattenwald.forest_box.pictures import card_front
from rulespal_desktop.ui.schattenwald.models.replay import rewound
from rulespal_desktop.ui.schattenwald.models.session import Session
from rulespal_desktop.ui.schattenwald.models.words import things_on
from rulespal_desktop.ui.schattenwald.table.views.card import card_back
from rulespal_desktop.ui.schattenwald.theme import Metrics

_COLUMNS = 3


class Review(ParchmentDialog):
    def __init__(self, session: Session, look: Metrics, parent: QWidget) -> None:
        super().__init__(look, parent)
        self._session = session
        self._card_size = QSize(look.px(220), look.px(165))
        self.setWindowTitle(self.tr("What went wrong?"))
        self.missed = missed_spirits(session.game)
        self.verdict = elements.label(self.tr("Retracing your steps…"), look.prose_font(17), look.ink)
        self._turning_point = elements.row(look.px(16), (self.verdict, 1))
        page = Leaf(look, 28, 28)
        page.scroller.setAccessibleName(self.windowTitle())
        page.write(
            elements.heading(look, self.windowTitle(), centred=True),
            elements.PaperSlip(look, self._turning_point),
        )
        if self.missed:
            page.write(elements.heading(look, self.tr("Overlooked spirits"), centred=True), self._gallery())
        elif any(card.spirit for card in session.game.setup.cards):
            page.write(elements.remark(look, self.tr("You overlooked no spirit."), centred=True))
        page.write(None)
        close = MainButton(look, self.tr("Now we know"), self.accept)
        close.setDefault(True)
        page.write_foot(close)
        elements.column(0, page, on=self)
        self.resize(look.px(780), look.px(610 if self.missed else 350))
        session.tasks.spawn(self._retrace(), self)

    def _gallery(self) -> QGridLayout:
        grid, look = QGridLayout(), self._metrics
        for number, missed in enumerate(self.missed):
            row, column = divmod(number, _COLUMNS)
            words = self.tr("{name} missed this one: {spirit}")
            name = short_name(self._session.names[missed.seat])
            caption = words.format(name=name, spirit=say(name_of(missed.spirit)))
            front = card_front(
                missed.scene.spots,
                self._card_size,
                self.devicePixelRatioF(),
                ringed=[missed.spot],
                high_contrast=look.high_contrast,
            )
            grid.addWidget(_picture(front, caption), 2 * row, column, Qt.AlignmentFlag.AlignHCenter)
            grid.addWidget(elements.remark(look, caption, centred=True), 2 * row + 1, column)
        return grid

    async def _retrace(self) -> None:
        game = self._session.game
        point = await asyncio.to_thread(turning_point, game)
        if point is None:
            self.verdict.setText(self.tr("We found no single move that lost the chapter."))
            self._turning_point.insertWidget(0, elements.BookPicture(pictures.OWL, self._card_size.height()))
            return
        better = await asyncio.to_thread(_better_tile, game, point)
        lead = self.tr(
            "The chapter could still be won until this move, with %n card(s) drawn:", "", point.cards_drawn
        )
        lines = [lead, " ".join(map(say, point.lines(self._session.names)))]
        if better:
            lines.append(self.tr("This would have helped: {thing}").format(thing=say(name_of(better))))
        self.verdict.setText("\n".join(lines))
        self._turning_point.insertWidget(0, self._illustrate(point))

    def _illustrate(self, point: TurningPoint) -> QWidget:
        if not any(isinstance(event, CardDrawn | Collected | Declined) for event in point.events):
            return elements.BookPicture(pictures.OWL, self._card_size.height())
        game = self._session.game
        seat = next(e.seat for e in reversed(point.events) if isinstance(e, CardDrawn | Collected | Declined))
        happened = (event for _, _, events in rewound(game, point.move + 1).replay() for event in events)
        *_, drawn = (event for event in happened if isinstance(event, CardDrawn) and event.seat == seat)
        timed = game.state.hourglass is not None
        back = card_back(drawn.card, self._card_size, self.devicePixelRatioF(), timed=timed)
        return _picture(back, say(things_on(drawn.card)))


def _better_tile(game: Game, point: TurningPoint) -> Ingredient | None:
    """What a winning line collects instead, if the move was a choice of tile."""
    line = solve(rewound(game, point.move).state).line
    return line[0].ingredient if line and isinstance(line[0], Collect) else None


def _picture(pixmap: QPixmap, about: str) -> QLabel:
    picture = QLabel()
    picture.setAccessibleName(about)
    picture.setPixmap(pixmap)
    return picture

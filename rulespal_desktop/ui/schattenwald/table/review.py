"""After a loss: its cause, the move after which no win was left, and where each missed spirit hid."""

import asyncio

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from rulespal_desktop.i18n import translate
from rulespal_desktop.schattenwald.pieces import SpecialRule
from rulespal_desktop.schattenwald.solver.diagnosis import Slip, diagnose
from rulespal_desktop.schattenwald.solver.review import missed_spirits
from rulespal_desktop.schattenwald.words.names import name_of
from rulespal_desktop.ui.kit.language import say, short_name
from rulespal_desktop.ui.schattenwald import pictures
from rulespal_desktop.ui.schattenwald.adventure_book.parchment_dialog import ParchmentDialog
from rulespal_desktop.ui.schattenwald.adventure_book.spreads.spread import Leaf
from rulespal_desktop.ui.schattenwald.adventure_book.widgets import elements
from rulespal_desktop.ui.schattenwald.adventure_book.widgets.controls import MainButton
from rulespal_desktop.ui.schattenwald.forest_box.pictures import card_front
from rulespal_desktop.ui.schattenwald.models.session import Session
from rulespal_desktop.ui.schattenwald.models.words import listed
from rulespal_desktop.ui.schattenwald.theme import Metrics

_CARD_WIDTHS = (380, 330, 220)  # With one, two and three in a row.
_COLUMNS = len(_CARD_WIDTHS)
_SLIPS = {
    Slip.SPIRIT: (
        translate("Review", "A spirit met someone without its amulet: {things}."),
        pictures.piece("x-field"),
    ),
    Slip.SAND: (translate("Review", "Time cost too many magic drops."), pictures.piece("hourglass")),
    Slip.TALK: (
        translate("Review", "Talking cost a magic drop that was needed."),
        pictures.of(SpecialRule.SPEAKING_FORBIDDEN),
    ),
    Slip.TILE: (translate("Review", "This would have helped: {things}"), pictures.piece("backpack")),
    Slip.SEAT: (translate("Review", "That card should have gone to {name}."), pictures.tool("swap")),
    Slip.TOO_EARLY: (
        translate("Review", "That card was drawn too early. The path needed it later: {things}."),
        pictures.of(SpecialRule.INGREDIENT_PATH),
    ),
    Slip.OWL: (translate("Review", "An owl flew away, because nobody called it."), pictures.tool("eye")),
    Slip.OTHER: (
        translate("Review", "From here on, the cards were no longer enough."),
        pictures.piece("card-back"),
    ),
}


class Review(ParchmentDialog):
    def __init__(self, session: Session, look: Metrics, parent: QWidget) -> None:
        super().__init__(look, parent)
        self._session = session
        self.setWindowTitle(self.tr("What went wrong?"))
        self.missed = missed_spirits(session.game)
        width = _CARD_WIDTHS[min(len(self.missed), _COLUMNS) - 1]
        self._card_size = QSize(look.px(width), look.px(width * 3 // 4))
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
                setting=self._session.setting,
                ringed=[missed.spot],
                high_contrast=look.high_contrast,
            )
            grid.addWidget(_picture(front, caption), 2 * row, column, Qt.AlignmentFlag.AlignHCenter)
            grid.addWidget(elements.remark(look, caption, centred=True), 2 * row + 1, column)
        return grid

    async def _retrace(self) -> None:
        game, names = self._session.game, self._session.names
        found = await asyncio.to_thread(diagnose, game)
        if found is None:
            self.verdict.setText(self.tr("We found no single move that lost the chapter."))
            self._illustrate([pictures.OWL])
            return
        seat = "" if found.better_seat is None else short_name(names[found.better_seat])
        words, sign = _SLIPS[found.slip]
        lead = self.tr(
            "The chapter could still be won until this move, with %n card(s) drawn:",
            "",
            found.point.cards_drawn,
        )
        cause = say(words.format(things=listed(found.things), name=seat))
        self.verdict.setText(f"{lead} {' '.join(map(say, found.point.lines(names)))}\n\n{cause}")
        portraits = [] if found.better_seat is None else [self._session.portraits[found.better_seat]]
        self._illustrate([*map(pictures.of, found.things[:2]), *(portraits or [sign])])

    def _illustrate(self, shown: list[str]) -> None:
        """Only what the loss came from: the card's other things would look as if they were to blame."""
        for place, picture in enumerate(shown):
            side = self._metrics.px(110 if place == 0 else 70)
            self._turning_point.insertWidget(place, elements.BookPicture(picture, side))


def _picture(pixmap: QPixmap, about: str) -> QLabel:
    picture = QLabel()
    picture.setAccessibleName(about)
    picture.setPixmap(pixmap)
    return picture

"""Notes on a box: what a person or a companion believes to be on its card. Nothing checks them."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from rulespal_desktop.i18n import translate
from rulespal_desktop.schattenwald.events import CardDrawn, PeekBegan
from rulespal_desktop.schattenwald.game import Events
from rulespal_desktop.schattenwald.pieces import Ingredient, Spirit
from rulespal_desktop.schattenwald.sight import OWL, Thing
from rulespal_desktop.schattenwald.state import Note, Peek, PeekKind
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.schattenwald import paint, pictures
from rulespal_desktop.ui.schattenwald.models.session import Session
from rulespal_desktop.ui.schattenwald.table.referee import Referee
from rulespal_desktop.ui.schattenwald.table.views.piece import Piece
from rulespal_desktop.ui.schattenwald.table.views.rack import Rack, Token, TokenPiece
from rulespal_desktop.ui.schattenwald.table.words import thing_name


def note_tokens(sitting: Session, holder: int) -> list[Token]:
    """One for each thing, however many have seen it."""
    witnesses: dict[Thing, list[tuple[str, bool]]] = {}
    for report in sitting.view.seats[holder].box.reports:
        for note in report.notes:
            witnesses.setdefault(note.what, []).append((sitting.names[report.author], note.sure))
    tokens = []
    for thing, seen in witnesses.items():
        sure = any(is_sure for _, is_sure in seen)
        words = (
            translate("Notes", "{thing}, seen by {names}")
            if sure
            else translate("Notes", "{thing}, perhaps seen by {names}")
        )
        name = say(words.format(thing=thing_name(thing), names=tuple(name for name, _ in seen)))
        tokens.append(Token(name, pictures.of(thing), on_tile=True, badge="" if sure else "?"))
    return tokens


class NoteTray(Piece):
    """Lies over the book's left page, so that the box stays in view."""

    changed = Signal()

    def __init__(self, sitting: Session, referee: Referee, parent: QWidget) -> None:
        super().__init__(parent)
        self._sitting, self._referee = sitting, referee
        self.choices = Rack[Token](self, self._make_choice)
        self.make_ornament()
        self.hide()
        sitting.moved.connect(self._follow)

    @property
    def may_open(self) -> bool:
        sitting, view = self._sitting, self._sitting.view
        has_card = bool(view.seats[sitting.holder].box.compartments)
        return sitting.playable and view.may_talk and has_card and not sitting.memorising

    @property
    def is_open(self) -> bool:
        return not self.isHidden()

    def set_open(self, is_open: bool) -> None:
        self.setVisible(is_open)
        self.refresh()
        if self.is_open:
            self.choices.pieces[0].setFocus()
        self.changed.emit()

    def refresh(self) -> None:
        sitting, view = self._sitting, self._sitting.view
        if not self.may_open:
            self.hide()
        self.describe(self.tr("What did you see?"), tip=False)
        if self.is_open:
            pins = {note.symbol: note for note in view.pins(sitting.holder)}
            self.choices.model.set_rows([self._token(thing, pins.get(thing)) for thing in self._things()])

    def draw(self, painter: QPainter) -> None:
        unit = self.width() / 300
        paint.plate(painter, self.area, 14 * unit, paint.DUSK, paint.GOLD, 2 * unit)
        paint.write(painter, self._band(0.02, 0.1), self.accessibleName(), 22 * unit, paint.CREAM, bold=True)
        how = self.tr("Click once if you are sure, twice if not, and again to take the note off.")
        paint.write(
            painter, self._band(0.86, 0.12), how, 14 * unit * self._sitting.settings.text_scale, paint.LILAC
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.choices.setGeometry(self._band(0.12, 0.74).toRect())

    def _follow(self, happened: Events) -> None:
        """It opens when a companion needs notes, and makes way for a card that the person must see."""
        humans = self._sitting.humans
        for event in happened:
            match event:
                case PeekBegan(seat=seat, peek=Peek(kind=PeekKind.GLIMPSE)) if seat not in humans:
                    self.set_open(True)
                case CardDrawn(seat=seat) if seat in humans and self.is_open:
                    self.set_open(False)

    def _band(self, top: float, height: float) -> QRectF:
        return paint.part(self.area, 0.04, top, 0.92, height)

    def _things(self) -> list[Thing]:
        setup = self._sitting.game.setup
        in_play = {card.spirit for card in setup.cards}
        return [*Ingredient, *(s for s in Spirit if s in in_play), *([OWL] if setup.owls_per_seat else [])]

    def _token(self, thing: Thing, note: Note | None) -> Token:
        name = say(thing_name(thing))
        if note:
            name = (
                self.tr("{thing}: pinned") if note.sure else self.tr("{thing}: pinned as a guess")
            ).format(thing=name)
        badge = "?" if note and not note.sure else ""
        return Token(name, pictures.of(thing), on_tile=note is not None, badge=badge, key=thing)

    def _make_choice(self, rack: QWidget) -> TokenPiece:
        piece = TokenPiece(rack)
        piece.chosen.connect(self._cycle)
        return piece

    def _cycle(self, symbol: str) -> None:
        view, holder = self._sitting.view, self._sitting.holder
        pinned = any(note.symbol == symbol for note in view.pins(holder))
        self._referee.attempt(view.pinning(holder, Note(symbol, sure=not pinned)))

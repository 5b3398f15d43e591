"""Shows and sounds what a move caused. The pieces are already in their new places, veiled until it lands."""

import random

from PySide6.QtCore import QObject, QPointF, QRectF
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QWidget

from rulespal_desktop.schattenwald import events
from rulespal_desktop.schattenwald.game import Events
from rulespal_desktop.schattenwald.pieces import Ingredient
from rulespal_desktop.schattenwald.sight import OWL, Thing
from rulespal_desktop.schattenwald.state import Outcome
from rulespal_desktop.schattenwald.words.log import describe
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.kit.widgets import announce
from rulespal_desktop.ui.schattenwald import paint, pictures
from rulespal_desktop.ui.schattenwald.forest_box.pictures import box_picture
from rulespal_desktop.ui.schattenwald.forest_box.scene import CLOSED
from rulespal_desktop.ui.schattenwald.table.animation.flights import Flyer, Sparkles, rect_of, tiles_picture
from rulespal_desktop.ui.schattenwald.table.board import Board
from rulespal_desktop.ui.schattenwald.table.chronicle import Turned
from rulespal_desktop.ui.schattenwald.table.views.piece import Piece

_SOUNDS: dict[type, str] = {
    events.CardDrawn: "draw",
    events.Swapped: "swap",
    events.Collected: "collect",
    events.TileSent: "collect",
    events.TaskCompleted: "complete",
    events.IngredientLaid: "complete",
    events.SpiritLaid: "complete",
    events.OwlKept: "complete",
    events.WardedOff: "ward",
    events.Startled: "spirit",
    events.DropsLost: "drop",
    events.HourglassFlipped: "flip",
}
_SHUFFLES = 3


class Choreography(QObject):
    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self._board, self._sitting = board, board.sitting
        self._turned: Turned | None = board.sitting.turned
        self._was_shown = self._shown = board.sitting.holder
        board.sitting.moved.connect(self._perform)
        board.sitting.changed.connect(self._note_the_box_in_hand)

    def deal(self) -> None:
        """A shell game with identical closed boxes."""
        board = self._board
        self._sitting.services.sounds.play("schattenwald/shuffle")
        if self._sitting.settings.reduced_motion:
            return
        places = [self._rect(seat.box) for seat in board.seats]
        orders = [random.sample(places, len(places)) for _ in range(_SHUFFLES)]
        picture = self._closed_box()
        for number, seat in enumerate(board.seats):
            stops = [*(order[number] for order in orders), places[number]]
            middle = paint.square(board.plan.stage.center(), board.plan.stage.height() / 3)
            Flyer(board, picture, middle).fly(*stops, milliseconds=1500, arc=0.12, onto=seat.box)

    def _note_the_box_in_hand(self) -> None:
        self._was_shown, self._shown = self._shown, self._sitting.holder

    def _perform(self, happened: Events) -> None:
        sitting = self._sitting
        lines = (describe(event, sitting.names, sitting.view.silent) for event in happened)
        announce(self._board, " ".join(say(line) for line in lines if line))
        for event in happened:
            if sound := _sound_of(event):
                sitting.services.sounds.play(f"schattenwald/{sound}")
            if not sitting.settings.reduced_motion:
                self._animate(event)
        if (
            self._turned
            and self._turned != sitting.turned
            and happened
            and not sitting.settings.reduced_motion
        ):
            self._discard(self._turned)
        self._turned = sitting.turned

    def _animate(self, event: events.Event) -> None:
        board = self._board
        match event:
            case events.CardDrawn() if (turned := self._sitting.turned) and turned.drawn is event:
                self._slide_out(turned)
            case events.Swapped(seat=seat, other=other):
                for giver, taker, arc in ((seat, other, 0.2), (other, seat, 0.05)):
                    box = board.seats[taker].box
                    flyer = Flyer(board, box.picture(), self._rect(board.seats[giver].box))
                    flyer.fly(self._rect(box), milliseconds=480, arc=arc, onto=box)
            case events.Collected(seat=seat, ingredient=ingredient):
                self._pack(ingredient, self._tile_on_the_card(), seat)
            case events.TileSent(seat=seat, other=other, ingredient=ingredient):
                self._pack(ingredient, self._tile_in(board.seats[seat].backpack), other)
            case events.TaskCompleted(seat=seat, number=number, task=task):
                circle = self._rect(board.right.tasks.pieces[number])
                start = self._start(self._tile_in(board.seats[seat].backpack))
                Flyer(board, self._tiles(*task.ingredients), start).fly(
                    paint.part(circle, 0.1, 0.4, 0.8, 0.45), arc=0.1
                )
                self._sparkle(circle)
            case (
                events.IngredientLaid(ingredient=thing, step=step)
                | events.SpiritLaid(spirit=thing, step=step)
            ):
                stone = self._rect(board.right.path.pieces[step])
                Flyer(board, self._tiles(thing), self._tile_on_the_card()).fly(
                    stone, milliseconds=800, arc=0.3
                )
                self._sparkle(stone)
            case events.OwlKept(seat=seat):
                perch = self._rect(board.seats[seat].owls.pieces[self._sitting.view.seats[seat].owls - 1])
                Flyer(board, self._tiles(OWL), self._tile_on_the_card()).fly(perch, milliseconds=800, arc=0.2)
            case events.WardedOff(seat=seat):
                self._sparkle(self._rect(board.seats[seat].amulets))
            case events.DropsLost(count=count):
                self._spend(count)
            case events.HourglassFlipped():
                board.right.hourglass.turn_over()
            case events.ChapterEnded(outcome=Outcome.WON):
                Sparkles(board, QRectF(board.rect()), 140, 2600)

    def _slide_out(self, turned: Turned) -> None:
        board, seat = self._board, turned.drawn.seat
        large = board.stage.box_of(seat) or (board.stage.in_hand if seat == self._was_shown else None)
        box = self._rect(large or board.seats[seat].box)
        inside = paint.part(box, 0.16, 0.2, 0.68, 0.62)
        raised = inside.translated(0, -min(inside.top(), box.height() * 0.25))
        back = None if turned.overlooked else board.card.back(turned)
        flyer = Flyer(board, board.card.front(turned), inside, back)
        flyer.fly(raised, self._rect(board.card), milliseconds=850 if back else 600, onto=board.card)

    def _discard(self, turned: Turned) -> None:
        board, pile = self._board, self._board.right.discard
        if turned.drawn.card in self._sitting.view.discard[-2:]:
            place = pile.card_rect.translated(self._rect(pile).topLeft())
            Flyer(board, board.card.back(turned), self._rect(board.card)).fly(place, milliseconds=420)

    def _pack(self, ingredient: Ingredient, start: QRectF, seat: int) -> None:
        backpack = self._board.seats[seat].backpack
        tile: Piece | None = next((p for p in backpack.pieces if p.row.art == pictures.of(ingredient)), None)
        flyer = Flyer(self._board, self._tiles(ingredient), self._start(start))
        flyer.fly(self._rect(tile) if tile else self._tile_in(backpack), arc=0.08, onto=tile)

    def _spend(self, count: int) -> None:
        right = self._board.right
        start, end = (
            field.picture_rect.translated(self._rect(field).topLeft())
            for field in (right.drops, right.x_field)
        )
        picture = art.pixmap(pictures.piece("drop"), start.size().toSize(), right.devicePixelRatioF())
        for number in range(count):
            flyer = Flyer(self._board, picture, art.fitted(picture.deviceIndependentSize(), start))
            flyer.fly(paint.inset(end, end.height() / 4), milliseconds=750 + 250 * number, arc=0.9)

    def _sparkle(self, around: QRectF) -> None:
        Sparkles(self._board, paint.square(around.center(), 230 * self._board.plan.unit), 14, 900)

    def _start(self, usual: QRectF) -> QRectF:
        """A dragged piece flies on from where it was let go."""
        dropped: QPointF | None = self._board.cast.hand.dropped_at
        return usual if dropped is None else paint.square(dropped, usual.height())

    def _tile_on_the_card(self) -> QRectF:
        card = self._rect(self._board.card)
        return paint.square(card.center(), card.height() * 0.4)

    def _tile_in(self, backpack: QWidget) -> QRectF:
        return paint.square(self._rect(backpack).center(), backpack.height() * 0.8)

    def _tiles(self, *things: Thing) -> QPixmap:
        side = round(self._board.card.height() * 0.4)
        return tiles_picture(things, side, self._board.devicePixelRatioF())

    def _closed_box(self) -> QPixmap:
        contrast, board = self._sitting.settings.high_contrast, self._board
        return box_picture(
            CLOSED, board.seats[0].box.size(), board.devicePixelRatioF(), high_contrast=contrast
        )

    def _rect(self, widget: QWidget) -> QRectF:
        return rect_of(widget, self._board)


def _sound_of(event: events.Event) -> str | None:
    if isinstance(event, events.ChapterEnded):
        return "win" if event.outcome is Outcome.WON else "lose"
    return _SOUNDS.get(type(event))

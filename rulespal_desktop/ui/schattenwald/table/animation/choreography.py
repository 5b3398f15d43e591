"""Shows and sounds what a move caused. The pieces are already in their new places, veiled until it lands."""

import random
from functools import partial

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
from rulespal_desktop.ui.schattenwald.models.history import Turned
from rulespal_desktop.ui.schattenwald.models.table import TableModels
from rulespal_desktop.ui.schattenwald.table.animation.flights import Flyer, Sparkles, rect_of, tiles_picture
from rulespal_desktop.ui.schattenwald.table.table_view import TableView
from rulespal_desktop.ui.schattenwald.table.views.piece import Piece
from rulespal_desktop.ui.services.sounds import Sounds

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
    def __init__(self, table: TableView, models: TableModels, sounds: Sounds) -> None:
        super().__init__(table)
        session = models.session
        self._table, self._session, self._sounds = table, session, sounds
        self._turned: Turned | None = session.turned
        self._was_shown = self._shown = session.holder
        session.moved.connect(self._perform)
        session.position_changed.connect(self._note_the_box_in_hand)
        session.looked.connect(self._note_the_box_in_hand)
        models.interaction.refused.connect(partial(sounds.play, "schattenwald/refuse"))
        table.right.hourglass.running_low.connect(partial(sounds.play, "schattenwald/sand"))

    def deal(self) -> None:
        """A shell game with identical closed boxes."""
        table = self._table
        self._sounds.play("schattenwald/shuffle")
        if self._session.settings.reduced_motion:
            return
        places = [self._rect(seat.box) for seat in table.seats]
        orders = [random.sample(places, len(places)) for _ in range(_SHUFFLES)]
        size, contrast = table.seats[0].box.size(), self._session.settings.high_contrast
        picture = box_picture(CLOSED, size, table.devicePixelRatioF(), high_contrast=contrast)
        for number, seat in enumerate(table.seats):
            stops = [*(order[number] for order in orders), places[number]]
            middle = paint.square(table.places.box_area.center(), table.places.box_area.height() / 3)
            Flyer(table, picture, middle).fly(*stops, milliseconds=1500, arc=0.12, onto=seat.box)

    def _note_the_box_in_hand(self) -> None:
        self._was_shown, self._shown = self._shown, self._session.holder

    def _perform(self, happened: Events) -> None:
        session = self._session
        lines = (describe(event, session.names, session.view.silent) for event in happened)
        announce(self._table, " ".join(say(line) for line in lines if line))
        animated = not session.settings.reduced_motion
        for event in happened:
            if sound := _sound_of(event):
                self._sounds.play(f"schattenwald/{sound}")
            if animated:
                self._animate(event)
        if animated and happened and self._turned and self._turned != session.turned:
            self._discard(self._turned)
        self._turned = session.turned

    def _animate(self, event: events.Event) -> None:
        table = self._table
        match event:
            case events.CardDrawn() if (turned := self._session.turned) and turned.drawn is event:
                self._slide_out(turned)
            case events.Swapped(seat=seat, other=other):
                for giver, taker, arc in ((seat, other, 0.2), (other, seat, 0.05)):
                    box = table.seats[taker].box
                    flyer = Flyer(table, box.picture(), self._rect(table.seats[giver].box))
                    flyer.fly(self._rect(box), milliseconds=480, arc=arc, onto=box)
            case events.Collected(seat=seat, ingredient=ingredient):
                self._pack(ingredient, self._tile_on_the_card(), seat)
            case events.TileSent(seat=seat, other=other, ingredient=ingredient):
                self._pack(ingredient, self._tile_in(table.seats[seat].backpack), other)
            case events.TaskCompleted(seat=seat, number=number, task=task):
                circle = self._rect(table.right.tasks.pieces[number])
                start = self._start(self._tile_in(table.seats[seat].backpack))
                Flyer(table, self._tiles(*task.ingredients), start).fly(
                    paint.part(circle, 0.1, 0.4, 0.8, 0.45), arc=0.1
                )
                self._sparkle(circle)
            case (
                events.IngredientLaid(ingredient=thing, step=step)
                | events.SpiritLaid(spirit=thing, step=step)
            ):
                stone = self._rect(table.right.path.pieces[step])
                Flyer(table, self._tiles(thing), self._tile_on_the_card()).fly(
                    stone, milliseconds=800, arc=0.3
                )
                self._sparkle(stone)
            case events.OwlKept(seat=seat):
                perch = self._rect(table.seats[seat].owls.pieces[self._session.view.seats[seat].owls - 1])
                Flyer(table, self._tiles(OWL), self._tile_on_the_card()).fly(perch, milliseconds=800, arc=0.2)
            case events.WardedOff(seat=seat):
                self._sparkle(self._rect(table.seats[seat].amulets))
            case events.DropsLost(count=count):
                self._spend(count)
            case events.HourglassFlipped():
                table.right.hourglass.turn_over()
            case events.ChapterEnded(outcome=Outcome.WON):
                Sparkles(table, QRectF(table.rect()), 140, 2600)

    def _slide_out(self, turned: Turned) -> None:
        table, seat = self._table, turned.drawn.seat
        large = table.box_area.box_of(seat) or (table.box_area.in_hand if seat == self._was_shown else None)
        box = self._rect(large or table.seats[seat].box)
        inside = paint.part(box, 0.16, 0.2, 0.68, 0.62)
        raised = inside.translated(0, -min(inside.top(), box.height() * 0.25))
        back = None if turned.overlooked else table.card.back(turned)
        flyer = Flyer(table, table.card.front(turned), inside, back)
        flyer.fly(raised, self._rect(table.card), milliseconds=850 if back else 600, onto=table.card)

    def _discard(self, turned: Turned) -> None:
        table, pile = self._table, self._table.right.discard
        if turned.drawn.card in self._session.view.discard[-2:]:
            place = pile.card_rect.translated(self._rect(pile).topLeft())
            Flyer(table, table.card.back(turned), self._rect(table.card)).fly(place, milliseconds=420)

    def _pack(self, ingredient: Ingredient, start: QRectF, seat: int) -> None:
        backpack = self._table.seats[seat].backpack
        tile: Piece | None = next((p for p in backpack.pieces if p.row.art == pictures.of(ingredient)), None)
        flyer = Flyer(self._table, self._tiles(ingredient), self._start(start))
        flyer.fly(self._rect(tile) if tile else self._tile_in(backpack), arc=0.08, onto=tile)

    def _spend(self, count: int) -> None:
        right = self._table.right
        start, end = (
            field.picture_rect.translated(self._rect(field).topLeft())
            for field in (right.drops, right.x_field)
        )
        picture = art.pixmap(pictures.piece("drop"), start.size().toSize(), right.devicePixelRatioF())
        for number in range(count):
            flyer = Flyer(self._table, picture, art.fitted(picture.deviceIndependentSize(), start))
            flyer.fly(paint.inset(end, end.height() / 4), milliseconds=750 + 250 * number, arc=0.9)

    def _sparkle(self, around: QRectF) -> None:
        Sparkles(self._table, paint.square(around.center(), 230 * self._table.places.unit), 14, 900)

    def _start(self, usual: QRectF) -> QRectF:
        """A dragged piece flies on from where it was let go."""
        dropped: QPointF | None = self._table.drag.dropped_at
        return usual if dropped is None else paint.square(dropped, usual.height())

    def _tile_on_the_card(self) -> QRectF:
        card = self._rect(self._table.card)
        return paint.square(card.center(), card.height() * 0.4)

    def _tile_in(self, backpack: QWidget) -> QRectF:
        return paint.square(self._rect(backpack).center(), backpack.height() * 0.8)

    def _tiles(self, *things: Thing) -> QPixmap:
        side = round(self._table.card.height() * 0.4)
        return tiles_picture(things, side, self._table.devicePixelRatioF())

    def _rect(self, widget: QWidget) -> QRectF:
        return rect_of(widget, self._table)


def _sound_of(event: events.Event) -> str | None:
    if isinstance(event, events.ChapterEnded):
        return "win" if event.outcome is Outcome.WON else "lose"
    return _SOUNDS.get(type(event))

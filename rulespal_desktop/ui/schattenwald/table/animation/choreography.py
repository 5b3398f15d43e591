"""Shows and sounds what a move caused. The pieces are already in their new places, veiled until it lands."""

import random
from functools import partial
from itertools import chain

from msgspec.structs import replace
from PySide6.QtCore import QObject, QPointF, QRectF, QSizeF
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QWidget

from rulespal_desktop.schattenwald import events
from rulespal_desktop.schattenwald.game import Events
from rulespal_desktop.schattenwald.pieces import Ingredient
from rulespal_desktop.schattenwald.sight import OWL, Spot, Thing
from rulespal_desktop.schattenwald.state import Outcome
from rulespal_desktop.schattenwald.words.log import describe
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.kit.painting import inset
from rulespal_desktop.ui.kit.widgets import announce
from rulespal_desktop.ui.schattenwald import paint, pictures
from rulespal_desktop.ui.schattenwald.forest_box.card_face import spot_rect
from rulespal_desktop.ui.schattenwald.forest_box.pictures import box_picture
from rulespal_desktop.ui.schattenwald.forest_box.scene import CLOSED
from rulespal_desktop.ui.schattenwald.models.history import Turned, only_notes
from rulespal_desktop.ui.schattenwald.models.table import TableModels
from rulespal_desktop.ui.schattenwald.table.animation.flights import Flyer, Sparkles, rect_of, tiles_picture
from rulespal_desktop.ui.schattenwald.table.animation.moments import (
    EmptyGlassMoment,
    Moment,
    SpiritMoment,
    figure_size,
)
from rulespal_desktop.ui.schattenwald.table.layout import card_before
from rulespal_desktop.ui.schattenwald.table.table_view import TableView
from rulespal_desktop.ui.schattenwald.table.views.card import card_back, prepare_backs
from rulespal_desktop.ui.schattenwald.table.views.goals import TaskCircle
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
        self._source: tuple[QRectF, QPixmap | None] | None = None
        """Where the card being drawn stood in a large box, and its front."""
        self._card_was_at = QRectF()
        table.laid_out.connect(self._prepare)
        session.moving.connect(self._note_the_source)
        session.moved.connect(self._perform)
        session.laid.connect(self._lay)
        models.boxes.found.connect(self._answer)
        models.interaction.refused.connect(partial(sounds.play, "schattenwald/refuse"))
        table.page.hourglass.running_low.connect(partial(sounds.play, "schattenwald/sand"))

    def deal(self) -> None:
        """A shell game with identical closed boxes."""
        table = self._table
        self._sounds.play("schattenwald/shuffle")
        if self._session.settings.reduced_motion:
            return
        places = [self._rect(seat.box) for seat in table.seats]
        orders = [random.sample(places, len(places)) for _ in range(_SHUFFLES)]
        picture = self._closed_box()
        for number, seat in enumerate(table.seats):
            stops = [*(order[number] for order in orders), places[number]]
            middle = paint.square(table.places.box_area.center(), table.places.box_area.height() / 3)
            Flyer(table, picture, middle).fly(*stops, milliseconds=1500, arc=0.12, onto=seat.box)

    def end_moments(self) -> None:
        for moment in self._table.findChildren(Moment):
            moment.end()

    def _prepare(self) -> None:
        """Paint ahead what a move would otherwise have to, for all of the chapter's cards alike."""
        if self._session.settings.reduced_motion:
            return
        table, cards = self._table, self._session.game.setup.cards
        ratio, spirits = table.devicePixelRatioF(), {card.spirit for card in cards if card.spirit}
        figures = (*map(pictures.of, spirits), *map(pictures.amulet, spirits))
        rooms = card_before(self._rect(table.box_area.in_hand)), table.page.card_room()
        timed = self._session.view.hourglass is not None
        things = {ingredient for card in cards for ingredient in card.ingredients}
        side = self._tile_side()
        slices = chain(
            *(prepare_backs(set(cards), room.toRect().size(), ratio, timed=timed) for room in rooms),
            *(art.prepare(name, figure_size(table), ratio) for name in figures),
            (tiles_picture([thing], side, ratio) for thing in things),
        )
        table.baker.run("flights", slices)

    def _note_the_source(self, happened: Events) -> None:
        self._source, self._card_was_at = None, self._rect(self._table.card)
        for drawn in (event for event in happened if isinstance(event, events.CardDrawn)):
            for box in self._table.box_area.boxes:
                if box.scene.spots == drawn.scene.spots or (
                    box.hasFocus() and drawn.seat in self._session.humans
                ):
                    front = box.card_picture if box.scene.spots == drawn.scene.spots else None
                    self._source = box.opening_rect().translated(self._rect(box).topLeft()), front

    def _answer(self, number: int, spot: Spot) -> None:
        """A found thing hops out of the scene, and down to its pin."""
        self._sounds.play("schattenwald/mark")
        if self._session.settings.reduced_motion:
            return
        box = self._table.box_area.boxes[number]
        place = spot_rect(spot, box.card_rect()).translated(self._rect(box).topLeft())
        large, name = paint.square(place.center(), place.height() * 2), pictures.of(spot.what)
        pins = (pin for rack in self._table.box_area.notes for pin in rack.pieces if pin.isVisible())
        pin = next(
            (pin for pin in pins if pin.row.art == name and self._rect(box).intersects(self._rect(pin))), None
        )
        picture = art.pixmap(name, large.size().toSize(), box.devicePixelRatioF())
        Flyer(self._table, picture, place).fly(
            large, large, self._rect(pin) if pin else place, milliseconds=750
        )

    def _lay(self, event: events.IngredientLaid | events.SpiritLaid) -> None:
        self._card_was_at = card_before(self._rect(self._table.box_area.in_hand))
        self._sounds.play("schattenwald/complete")
        if not self._session.settings.reduced_motion:
            self._animate(event)

    def _perform(self, happened: Events) -> None:
        session = self._session
        lines = (describe(event, session.names, session.view.silent) for event in happened)
        announce(self._table, " ".join(say(line) for line in lines if line))
        animated = not session.settings.reduced_motion
        waiting = session.unlaid
        for event in (event for event in happened if event is not waiting):
            if sound := _sound_of(event):
                self._sounds.play(f"schattenwald/{sound}")
            if animated:
                self._animate(event)
        if animated and not only_notes(happened):
            self._big_moment(happened)
        if animated and happened and self._turned and self._turned != session.turned:
            self._discard(self._turned)
        self._turned = session.turned

    def _animate(self, event: events.Event) -> None:
        table = self._table
        match event:
            case events.CardDrawn() if (turned := self._session.turned) and turned.drawn is event:
                self._slide_out(turned)
            case events.Swapped(seat=seat, other=other):
                closed = self._closed_box()
                for giver, taker, arc in ((seat, other, 0.2), (other, seat, 0.05)):
                    box = table.seats[taker].box
                    flyer = Flyer(table, closed, self._rect(table.seats[giver].box))
                    flyer.fly(self._rect(box), milliseconds=480, arc=arc, onto=box)
            case events.Collected(seat=seat, ingredient=ingredient):
                self._pack(ingredient, self._tile_on_the_card(), seat)
            case events.TileSent(seat=seat, other=other, ingredient=ingredient):
                self._pack(ingredient, self._tile_in(table.seats[seat].backpack), other)
            case events.TaskCompleted(seat=seat, number=number, task=task):
                circle = self._rect(table.page.tasks.pieces[number])
                start = self._start(self._tile_in(table.seats[seat].backpack))
                Flyer(table, self._tiles(*task.ingredients), start).fly(
                    paint.part(circle, 0.1, 0.4, 0.8, 0.45), arc=0.1
                )
                self._sparkle(circle)
                if isinstance(animal := table.page.tasks.pieces[number], TaskCircle):
                    animal.cheer()
            case (
                events.IngredientLaid(ingredient=thing, step=step)
                | events.SpiritLaid(spirit=thing, step=step)
            ):
                stone = self._rect(table.page.path.pieces[step])
                Flyer(table, self._tiles(thing), self._start(self._tile_on_the_card())).fly(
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
                table.page.hourglass.turn_over()
            case events.ChapterEnded(outcome=Outcome.WON):
                Sparkles(table, table.places.panel, 90, 2600)

    def _big_moment(self, happened: Events) -> None:
        """Over the box that the card came from. A companion's plays aside, so that the person can look on."""
        drawn = next((event for event in happened if isinstance(event, events.CardDrawn)), None)
        if drawn is None:
            return
        table = self._table
        room, front = self._source or (self._rect(table.card), None)
        self.end_moments()
        for event in happened:
            if isinstance(event, events.DropsLost) and event.debt is events.Debt.SAND_RAN_OUT:
                EmptyGlassMoment(table, self._source[0] if self._source else table.places.panel, event.count)
                return
            if isinstance(event, events.WardedOff | events.Startled):
                lair = next(spot for spot in drawn.scene.spots if spot.what is event.spirit)
                amulet = pictures.amulet(event.spirit) if isinstance(event, events.WardedOff) else None
                SpiritMoment(table, room, front, lair, amulet)

    def _slide_out(self, turned: Turned) -> None:
        table, card = self._table, self._table.card
        start, front = self._source or (self._rect(table.seats[turned.drawn.seat].box), None)
        if turned.drawn.card.spirit and self._source:
            return  # The spirit has the stage.
        inside = art.fitted(QSizeF(4, 3), inset(start, start.height() * 0.1))
        if front and not turned.overlooked:
            flyer = Flyer(table, front, inside, card.back(turned))
        else:
            flyer = Flyer(table, card.back(turned), inside)
        flyer.fly(
            inside.translated(0, -inside.height() * 0.15), self._rect(card), milliseconds=650, onto=card
        )

    def _discard(self, turned: Turned) -> None:
        table, pile = self._table, self._table.page.discard
        if turned.drawn.card in self._session.view.discard[-2:]:
            place = pile.card_rect.translated(self._rect(pile).topLeft())
            timed = self._session.view.hourglass is not None
            back = card_back(
                turned.drawn.card, self._card_was_at.size().toSize(), table.devicePixelRatioF(), timed=timed
            )
            Flyer(table, back, self._card_was_at).fly(place, milliseconds=420)

    def _pack(self, ingredient: Ingredient, start: QRectF, seat: int) -> None:
        backpack = self._table.seats[seat].backpack
        tile: Piece | None = next((p for p in backpack.pieces if p.row.art == pictures.of(ingredient)), None)
        flyer = Flyer(self._table, self._tiles(ingredient), self._start(start))
        flyer.fly(self._rect(tile) if tile else self._tile_in(backpack), arc=0.08, onto=tile)

    def _spend(self, count: int) -> None:
        page = self._table.page
        start, end = (
            field.picture_rect.translated(self._rect(field).topLeft()) for field in (page.drops, page.x_field)
        )
        picture = art.pixmap(pictures.piece("drop"), start.size().toSize(), page.devicePixelRatioF())
        for number in range(count):
            flyer = Flyer(self._table, picture, art.fitted(picture.deviceIndependentSize(), start))
            flyer.fly(inset(end, end.height() / 4), milliseconds=750 + 250 * number, arc=0.9)

    def _closed_box(self) -> QPixmap:
        table, scene = self._table, replace(CLOSED, setting=self._session.setting)
        contrast = self._session.settings.high_contrast
        size, ratio = table.seats[0].box.size(), table.devicePixelRatioF()
        bake = partial(box_picture, scene, size, ratio, high_contrast=contrast)
        return art.cached(f"closed-box:{scene.setting}:{contrast}:{size.toTuple()}@{ratio}", bake)

    def _sparkle(self, around: QRectF) -> None:
        Sparkles(self._table, paint.square(around.center(), 230 * self._table.places.unit), 14, 900)

    def _start(self, usual: QRectF) -> QRectF:
        """A dragged piece flies on from where it was let go."""
        dropped: QPointF | None = self._table.drag.dropped_at
        return usual if dropped is None else paint.square(dropped, usual.height())

    def _tile_on_the_card(self) -> QRectF:
        card = self._card_was_at
        return paint.square(card.center(), card.height() * 0.4)

    def _tile_in(self, backpack: QWidget) -> QRectF:
        return paint.square(self._rect(backpack).center(), backpack.height() * 0.8)

    def _tiles(self, *things: Thing) -> QPixmap:
        return tiles_picture(things, self._tile_side(), self._table.devicePixelRatioF())

    def _tile_side(self) -> int:
        return round(110 * self._table.places.unit)

    def _rect(self, widget: QWidget) -> QRectF:
        return rect_of(widget, self._table)


def _sound_of(event: events.Event) -> str | None:
    if isinstance(event, events.ChapterEnded):
        return "win" if event.outcome is Outcome.WON else "lose"
    return _SOUNDS.get(type(event))

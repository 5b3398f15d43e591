"""The box in hand, large. When all play at once, each of the person's boxes is in hand."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from rulespal_desktop.i18n import translate
from rulespal_desktop.schattenwald.actions import Draw
from rulespal_desktop.schattenwald.events import CardDrawn
from rulespal_desktop.schattenwald.game import Events
from rulespal_desktop.schattenwald.looking import look, scene_for
from rulespal_desktop.schattenwald.pieces import SpecialRule
from rulespal_desktop.schattenwald.sight import FINDABLE, Spot, Tilt, spot_at
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.kit.widgets import announce
from rulespal_desktop.ui.schattenwald import paint, pictures
from rulespal_desktop.ui.schattenwald.forest_box.scene import BoxScene, Face
from rulespal_desktop.ui.schattenwald.forest_box.shell import ASPECT
from rulespal_desktop.ui.schattenwald.forest_box.view import ForestBoxView
from rulespal_desktop.ui.schattenwald.models.session import Session
from rulespal_desktop.ui.schattenwald.table.chronicle import only_notes
from rulespal_desktop.ui.schattenwald.table.referee import Referee, Remark
from rulespal_desktop.ui.schattenwald.table.views.notes import note_tokens
from rulespal_desktop.ui.schattenwald.table.views.rack import Rack, Token, TokenPiece
from rulespal_desktop.ui.schattenwald.table.words import listed, thing_name


def box_scene(sitting: Session, holder: int) -> tuple[BoxScene, Tilt | None]:
    """What the box of `holder` shows to the person, and the angle at which it is fixed, if it is."""
    box = sitting.view.seats[holder].box
    cards, sight = len(box.compartments), box.sight
    time_stands = sitting.covered or sitting.memorising
    if time_stands or not sight:
        blind = SpecialRule.EYES_CLOSED in sitting.view.rules and not time_stands
        return BoxScene(face=Face.REAR if blind else Face.CLOSED, cards=cards), None
    scene = scene_for(sitting.game.state, sitting.seat, holder)
    shown = BoxScene(
        cards=cards,
        frames=box.frames,
        spots=scene.spots if scene else (),
        compartment=scene.compartment if scene else 0,
        fog=sight.fog,
        dense=sight.dim,
        lantern=not sight.through_frames,
    )
    return shown, sight.fixed_tilt


class BoxArea(QWidget):
    changed = Signal()
    tilted = Signal(Tilt)
    held = Signal(int, bool)

    def __init__(self, sitting: Session, referee: Referee, parent: QWidget) -> None:
        super().__init__(parent)
        self._sitting, self._referee = sitting, referee
        self._all_at_once = sitting.view.turn is None and len(sitting.humans) > 1
        self.aiming = False
        self.boxes = [self._make_box(n) for n in range(len(sitting.humans) if self._all_at_once else 1)]
        self._notes = [Rack[Token](self, TokenPiece) for _ in self.boxes]
        for rack in self._notes:
            rack.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        sitting.moved.connect(self._stop_aiming)

    def box_of(self, holder: int) -> ForestBoxView | None:
        return next((box for n, box in enumerate(self.boxes) if self._holder(n) == holder), None)

    @property
    def in_hand(self) -> ForestBoxView:
        return self.box_of(self._sitting.holder) or self.boxes[0]

    def set_aiming(self, aiming: bool) -> None:
        self.aiming = aiming
        self.in_hand.setFocus()
        self.changed.emit()

    def draw_card(self, holder: int, owl_at: tuple[float, float] | None = None) -> None:
        self._referee.attempt(Draw(holder, owl_at, self._sitting.view.seats[holder].box.face))

    def may_draw(self, holder: int) -> bool:
        """A seat with a card still open must finish with it first, so that a slip wastes nothing."""
        seat = self._sitting.view.seats[holder]
        return self._sitting.allows(Draw(holder)) and not (seat.covered or seat.in_the_forest)

    def refresh(self) -> None:
        sitting, settings = self._sitting, self._sitting.settings
        for number, box in enumerate(self.boxes):
            holder = self._holder(number)
            box.set_comfort(reduced_motion=settings.reduced_motion, high_contrast=settings.high_contrast)
            box.scene, fixed = box_scene(sitting, holder)
            box.fix_tilt(fixed)
            box.pullable = self.may_draw(holder)
            box.aiming = self.aiming and box.pullable
            box.setAccessibleName(self.tr("{name}’s forest box").format(name=sitting.names[holder]))
            self._notes[number].model.set_rows(note_tokens(sitting, holder))
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        for box, notes, (room, _) in zip(self.boxes, self._notes, self._places(), strict=True):
            box.setGeometry(room.toRect())
            notes.setGeometry(paint.part(room, 0.1, 0.885, 0.8, 0.105).toRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        """Whose box each one is."""
        with paint.smooth_painter(self) as painter:
            for number, (_, tag) in enumerate(self._places()):
                if not event.rect().intersects(tag.toRect()):
                    continue
                holder, side = self._holder(number), tag.height()
                art.draw(painter, pictures.portrait(holder), QRectF(tag.x(), tag.y(), side, side))
                colour = paint.GOLD if holder == self._sitting.holder else paint.CREAM
                name = self._sitting.names[holder]
                paint.write(
                    painter,
                    tag.adjusted(side * 1.1, 0, 0, 0),
                    name,
                    side * 0.6,
                    colour,
                    paint.LEFT,
                    bold=True,
                )

    def _places(self) -> list[tuple[QRectF, QRectF]]:
        """Each box and its name tag."""
        area = QRectF(self.rect())
        if len(self.boxes) == 2:
            # Corner to corner, where only their clear margins overlap.
            corners = ((0, 0, 0.57, 0.17), (0.45, 0.45, 0.03, 0.7))
            return [
                (paint.part(area, x, y, 0.55, 0.55), paint.part(area, tag_x, tag_y, 0.42, 0.16))
                for x, y, tag_x, tag_y in corners
            ]
        rooms = (art.fitted(QSizeF(ASPECT, 1), cell) for cell in paint.cells(area, len(self.boxes), ASPECT))
        height = 0.1 if self._all_at_once else 0.075
        return [(room, paint.part(room, 0.06, 0, 0.32, height)) for room in rooms]

    def _holder(self, number: int) -> int:
        return self._sitting.humans[number] if self._all_at_once else self._sitting.holder

    def _make_box(self, number: int) -> ForestBoxView:
        box = ForestBoxView(self)
        box.setObjectName("box-in-hand" if number == 0 else f"box-in-hand-{number + 1}")
        box.tilts_on_hover = self._sitting.view.turn is None
        box.pulled.connect(lambda: self.draw_card(self._holder(number)))
        box.aimed.connect(lambda x, y: self.draw_card(self._holder(number), (x, y)))
        box.held_changed.connect(partial(self._hold, number))
        box.tilt_changed.connect(self.tilted)
        box.tilt_settled.connect(partial(self._name_what_shows, number))
        box.aim_moved.connect(lambda x, y: self._name_what_is_aimed_at(number, QPointF(x, y)))
        return box

    def _hold(self, number: int, held: bool) -> None:
        if held and self._holder(number) != self._sitting.holder:
            self._sitting.look_at(self._holder(number))
        self.held.emit(self._holder(number), held)

    def _stop_aiming(self, happened: Events) -> None:
        drew = any(isinstance(event, CardDrawn) and event.seat in self._sitting.humans for event in happened)
        if self.aiming and (drew or (self._sitting.view.turn is not None and not only_notes(happened))):
            self.set_aiming(False)

    def _name_what_shows(self, number: int, tilt: Tilt) -> None:
        if self._sitting.settings.sight_assist and self.boxes[number].scene.face is Face.OPEN:
            things = [spot.what for spot in self._plain_to_see(number, tilt)]
            words = (
                translate("Stage", "In view: {things}")
                if things
                else translate("Stage", "Only trees in view.")
            )
            self._referee.say(Remark(words.format(things=listed(things))))

    def _name_what_is_aimed_at(self, number: int, point: QPointF) -> None:
        if self._sitting.settings.sight_assist:
            spot = spot_at(self._plain_to_see(number, self.boxes[number].tilt), point.x(), point.y())
            announce(self, say(thing_name(spot.what)) if spot else "")

    def _plain_to_see(self, number: int, tilt: Tilt) -> list[Spot]:
        showing = look(self._sitting.game.state, self._sitting.seat, tilt, self._holder(number))
        return [spot for spot, share in showing if share >= FINDABLE]

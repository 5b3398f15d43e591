"""What the person is doing, and which moves their gestures mean."""

from enum import Enum, auto
from typing import Literal

from PySide6.QtCore import QObject, Signal

from rulespal_desktop.schattenwald.actions import Action, Complete, FlipHourglass
from rulespal_desktop.schattenwald.bots.clues import Target
from rulespal_desktop.schattenwald.events import CardDrawn, PeekBegan
from rulespal_desktop.schattenwald.game import Events, Game
from rulespal_desktop.schattenwald.sight import Thing
from rulespal_desktop.schattenwald.state import PeekKind
from rulespal_desktop.ui.schattenwald.models.companion_runner import CompanionRunner
from rulespal_desktop.ui.schattenwald.models.guide import Guide
from rulespal_desktop.ui.schattenwald.models.help.hints import HintSteps
from rulespal_desktop.ui.schattenwald.models.help.lost_game import LostGame
from rulespal_desktop.ui.schattenwald.models.history import only_notes
from rulespal_desktop.ui.schattenwald.models.move_checks import MoveChecks
from rulespal_desktop.ui.schattenwald.models.moves import (
    BoxAt,
    CardIn,
    Figure,
    Load,
    Packed,
    PathTile,
    Place,
    SeatAt,
    StepAt,
    TaskAt,
    actions_for,
    drawing,
    handing,
    likeliest,
    next_claim,
)
from rulespal_desktop.ui.schattenwald.models.remarks import Remark
from rulespal_desktop.ui.schattenwald.models.replay import Replay
from rulespal_desktop.ui.schattenwald.models.session import Session
from rulespal_desktop.ui.services.devices import Device


class Mode(Enum):
    """Prompt, buttons, keys and the guide's hand all go by this."""

    WATCHING = auto()  # a replay
    ENDED = auto()
    PAUSED = auto()
    LOST = auto()  # the open cards prove it, and the table offers to end
    SPECTATING = auto()  # only companions play
    MEMORISING = auto()  # the swapped amulets
    LOOKING = auto()  # for someone with closed eyes, as long as it takes
    ASKED = auto()  # whether to make the move of a warning or a hint
    AIMING = auto()  # at an owl
    CARRYING = auto()
    HELPING = auto()  # a companion with closed eyes
    PINNING = auto()
    IDLE = auto()


class Interaction(QObject):
    mode_changed = Signal()
    """The mode, or what goes with it: the piece held, the remark, the note tray."""
    returning = Signal()
    """What is held is about to go back to where it came from."""
    refused = Signal()
    rule_wanted = Signal(str)

    def __init__(self, session: Session, *, guided: bool = False, watched: Game | None = None) -> None:
        super().__init__(session)
        self.session, self.lost = session, LostGame(session)
        self.companions = CompanionRunner(session, self.lost)
        self._checks = MoveChecks(session)
        self._hints = HintSteps(session, self.companions)
        self.guide = Guide(session, self.companions, active=guided)
        self.replay = Replay(session, watched) if watched else None
        self._gesture: Load | Literal[Mode.AIMING] | None = None
        self._published: object = None
        self.remark: Remark | None = None
        self.tray_open = False
        self.side_by_side = session.view.turn is None
        self.device = Device.MOUSE
        self.found: Thing | None = None
        """What has just been tapped in a box."""
        self.owls_found: dict[int, tuple[float, float]] = {}
        """By the card's `face`. Whoever is given that card calls the owl."""
        session.position_changed.connect(self._follow)
        for signal in (session.looked, session.pause_changed, self.companions.planned, self.lost.changed):
            signal.connect(self._publish)

    @property
    def mode(self) -> Mode:
        return Mode.CARRYING if self.held and self.session.playable else self.resting_mode

    @property
    def resting_mode(self) -> Mode:
        """The mode once the hand is empty."""
        session = self.session
        by_precedence = {
            Mode.WATCHING: session.watching,
            Mode.ENDED: session.view.outcome,
            Mode.PAUSED: session.covered,
            Mode.LOST: self.lost.offered,
            Mode.SPECTATING: not session.humans,
            Mode.MEMORISING: session.memorising,
            Mode.LOOKING: session.view.peek and session.view.peek.seconds is None,
            Mode.ASKED: self.remark and self.remark.anyway,
            Mode.AIMING: self._gesture is Mode.AIMING,
            Mode.HELPING: self.companions.request,
            Mode.PINNING: self.tray_open,
        }
        return next((mode for mode, holds in by_precedence.items() if holds), Mode.IDLE)

    @property
    def held(self) -> Load | None:
        return None if self._gesture is Mode.AIMING else self._gesture

    @property
    def places(self) -> list[Place]:
        return self._checks.places_for(self.held)

    @property
    def may_act(self) -> bool:
        return self.session.playable and not self.session.memorising

    @property
    def may_pin(self) -> bool:
        view = self.session.view
        return self.may_act and view.may_talk and bool(view.seats[self.session.holder].box.compartments)

    def card_in(self, holder: int) -> CardIn:
        return CardIn(holder, self.owls_found.get(self.session.view.seats[holder].box.face))

    def may_take_card(self, holder: int) -> bool:
        """An open card must be finished with first, so that a slip wastes nothing."""
        seat = self.session.view.seats[holder]
        free = not (self.session.choosing or seat.covered or seat.in_the_forest)
        return self.may_act and free and bool(seat.box.compartments)

    def may_draw(self, holder: int) -> bool:
        """Whether the seat on turn can draw the card in this box."""
        taker = self._taker(holder)
        actions = handing(self.session.view, CardIn(holder), taker)
        return self.may_take_card(holder) and bool(actions) and self.session.allows(actions[0])

    def attempt(self, *actions: Action, warned: bool = False) -> bool:
        """Play all of these or none."""
        if not self._approve(actions, warned=warned):
            return False
        self.session.play(*actions)
        return True

    def _approve(self, actions: tuple[Action, ...], *, warned: bool = False) -> bool:
        """Whether they can be played now. If not, the table says why."""
        if not (actions and self.session.playable):
            return False
        if objection := self._checks.objection(actions):
            self.refused.emit()
        if remark := objection or (None if warned else self._checks.warning(actions)):
            self.say(remark)
            return False
        self.say(None)
        return True

    def draw(self, holder: int, owl_at: tuple[float, float] | None = None) -> None:
        """For the seat on turn, whichever box the card is in."""
        card = CardIn(holder, owl_at) if owl_at else self.card_in(holder)
        self.attempt(*drawing(self.session.view, card, self._taker(holder)))

    def give(self, holder: int, taker: int) -> None:
        self.attempt(*handing(self.session.view, self.card_in(holder), taker))

    def look_at(self, holder: int) -> None:
        self.put_back()
        self.found = None
        self.say(None)
        self.session.look_at(holder)

    def hint(self) -> None:
        remark, self.tray_open = self._hints.next(), False
        if remark.clue and remark.clue.target is Target.BOX:
            self.look_at(remark.clue.number)
        self.say(remark)

    def flip_hourglass(self) -> None:
        self.attempt(FlipHourglass(self.session.seat))

    def say(self, remark: Remark | None) -> None:
        if remark and remark.anyway:
            self.returning.emit()
            self._gesture = None
        self.remark = remark
        self._publish()

    def set_aiming(self, aiming: bool) -> None:
        self._set_gesture(Mode.AIMING if aiming else None)

    def set_tray_open(self, is_open: bool) -> None:
        self.tray_open = is_open
        self._publish()

    def set_side_by_side(self, side_by_side: bool) -> None:
        self.side_by_side = side_by_side
        self._publish()

    def set_device(self, device: Device) -> None:
        self.device = device
        self._publish()

    def set_found(self, thing: Thing) -> None:
        self.found, self.remark = thing, None
        self._publish()

    def pick_up(self, load: Load) -> None:
        self.remark = None
        self._set_gesture(load)

    def put_down(self, place: Place | None) -> None:
        if isinstance(self.held, PathTile) and place in self.places:
            self.session.lay()
        elif self.held and place and self._approve(moves := actions_for(self.held, place, self.session.view)):
            self._gesture = None  # Published with the move, so that the table follows both at once.
            self.session.play(*moves)
        else:
            self.put_back()

    def put_back(self) -> bool:
        """False if nothing is held."""
        if not self.held:
            return False
        self.returning.emit()
        self._set_gesture(None)
        return True

    def touch(self, load: Load | None, place: Place | None, *, twice: bool = False) -> None:
        """A click or Enter on a piece, which may be a load and may lie in a place."""
        session = self.session
        if isinstance(place, StepAt) and place in self.places:
            session.lay()
        elif self.held and place and actions_for(self.held, place, session.view):
            self.put_down(place)
        elif load and load == self.held:
            obvious = (place for place in self.places if isinstance(place, likeliest(load)))
            self.put_down(next(obvious, None) if twice else None)
        elif load and not isinstance(load, BoxAt | Figure) and session.playable:
            self.pick_up(load)
        elif isinstance(place, SeatAt) and not session.covered:
            self.look_at(place.seat)
        elif isinstance(place, TaskAt) and not self.put_back():
            ready = (seat for seat in session.humans if session.view.seats[seat].may_complete)
            seat = next(ready, None)
            self.attempt(
                next_claim(session.view, place.number) if seat is None else Complete(seat, place.number)
            )

    def escape(self) -> bool:
        """Give up whatever has been begun; False if nothing has."""
        begun = bool(self.put_back() or self._gesture or self.remark or self.tray_open)
        self.remark, self.tray_open = None, False
        self._set_gesture(None)
        return begun

    def _taker(self, holder: int) -> int:
        session = self.session
        return holder if session.view.turn is None and holder in session.humans else session.seat

    def _set_gesture(self, gesture: Load | Literal[Mode.AIMING] | None) -> None:
        self._gesture = gesture
        self._publish()

    def _publish(self) -> None:
        self.tray_open = self.tray_open and self.may_pin
        now = (
            self.mode,
            self._gesture,
            self.remark,
            self.tray_open,
            self.side_by_side,
            self.device,
            self.found,
        )
        if now != self._published:
            self._published = now
            self.mode_changed.emit()

    def _follow(self, happened: Events) -> None:
        """End what a move has outdated. The tray opens when a companion needs notes."""
        view, humans, held = self.session.view, self.session.humans, self.held
        drew = any(isinstance(event, CardDrawn) and event.seat in humans for event in happened)
        moved_on = view.turn is not None and not only_notes(happened)
        if happened and moved_on:
            self.remark = None
        if drew or moved_on:
            self.found = None
        if held:
            gone = isinstance(held, Packed) and held.ingredient not in view.seats[held.seat].backpack
            self._gesture = None if gone or not self.places else held
        elif drew or moved_on:
            self._gesture = None
        peeks = (event for event in happened if isinstance(event, PeekBegan) and event.seat not in humans)
        self.set_tray_open(
            any(e.peek.kind is PeekKind.GLIMPSE and e.peek.tilt for e in peeks)
            or (self.tray_open and not drew)
        )

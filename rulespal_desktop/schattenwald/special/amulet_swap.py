"""Amulet Swap: all pass one seat on, are shown once, and then lie face down until they ward."""

from msgspec.structs import replace

from rulespal_desktop.schattenwald.actions import Draw
from rulespal_desktop.schattenwald.rules.step import Step
from rulespal_desktop.schattenwald.scene import Scene
from rulespal_desktop.schattenwald.special.hooks import Rule
from rulespal_desktop.schattenwald.state import Peek, PeekKind, State


class AmuletSwap(Rule):
    def prepare(self, state: State) -> State:
        seats = state.seats
        return replace(
            state,
            seats=tuple(
                replace(seat, amulets=seats[number - 1].amulets) for number, seat in enumerate(seats)
            ),
            face_down=tuple(sorted(spirit for seat in seats for spirit in seat.amulets)),
            peek=Peek(PeekKind.AMULETS),
        )

    def after_draw(self, step: Step, draw: Draw, scene: Scene, startled: bool) -> None:
        if not startled:
            step.change(face_down=tuple(s for s in step.state.face_down if s != scene.card.spirit))

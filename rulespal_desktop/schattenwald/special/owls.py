"""The Owls: spot one, call it by pointing at it, and keep the card."""

from rulespal_desktop.schattenwald.actions import Draw
from rulespal_desktop.schattenwald.events import OwlKept, OwlMissed
from rulespal_desktop.schattenwald.pieces import SpecialRule
from rulespal_desktop.schattenwald.rules.step import Step
from rulespal_desktop.schattenwald.scene import Scene
from rulespal_desktop.schattenwald.setup import Card, Setup
from rulespal_desktop.schattenwald.sight import OWL, spot_at
from rulespal_desktop.schattenwald.special.hooks import Rule
from rulespal_desktop.schattenwald.state import State


def must_point(setup: Setup) -> bool:
    """Nobody can point at a card that faces away, so with closed eyes the call alone counts."""
    return SpecialRule.EYES_CLOSED not in setup.rules


class Owls(Rule):
    def keeps_spots(self, card: Card) -> bool:
        return card.owl

    def claim(self, step: Step, draw: Draw, scene: Scene, startled: bool) -> bool:
        state = step.state
        if draw.owl_at is None:
            return False
        if not _is_right(state.setup, scene, draw.owl_at):
            step.tell(OwlMissed(draw.seat))
            return False
        owls = state.seats[draw.seat].owls
        if startled or len(owls) == state.setup.owls_per_seat:
            return False
        step.change_seat(draw.seat, owls=(*owls, state.discard[-1]))
        step.change(discard=state.discard[:-1])
        step.tell(OwlKept(draw.seat))
        return True

    def is_fulfilled(self, state: State) -> bool:
        return all(len(seat.owls) == state.setup.owls_per_seat for seat in state.seats)


def _is_right(setup: Setup, scene: Scene, point: tuple[float, float]) -> bool:
    if not (scene.card.owl and must_point(setup)):
        return scene.card.owl
    spot = spot_at(scene.spots, *point)
    return spot is not None and spot.what is OWL

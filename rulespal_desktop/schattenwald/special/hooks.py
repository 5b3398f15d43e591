"""The places where a single-chapter rule may change the game. Each default changes nothing."""

from random import Random

from rulespal_desktop.schattenwald.actions import Action, Draw
from rulespal_desktop.schattenwald.refusals import Reason
from rulespal_desktop.schattenwald.rules.step import Step
from rulespal_desktop.schattenwald.scene import Scene, Sight
from rulespal_desktop.schattenwald.setup import Card, Setup
from rulespal_desktop.schattenwald.sight import Tilt
from rulespal_desktop.schattenwald.state import State

Loading = tuple[int, int]
"""How many cards go into the front and the middle compartment; the rest go to the back."""
Views = tuple[Tilt, ...] | None


class Rule:
    """A hook that is given the `usual` answer passes it on or amends it, so that rules combine."""

    def settle(self, setup: Setup, chance: Random) -> Setup:
        """Before a new deal. What this writes into the setup tells the game from one of an older release."""
        return setup

    def loading(self, usual: Loading) -> Loading:
        return usual

    def prepare(self, state: State) -> State:
        """After the deal, before the first move."""
        return state

    def keeps_spots(self, card: Card) -> bool:
        """Whether an outcome depends on where this card's things are, so that a save must hold the places."""
        return False

    def views(self, setup: Setup, usual: Views) -> Views:
        """The tilts from which everything must be findable."""
        return usual

    def sight(self, state: State, viewer: int, holder: int, usual: Sight | None) -> Sight | None:
        """How `viewer` may look into the box of `holder`; None if not at all."""
        return usual

    def covers(self, state: State, viewer: int, seat: int) -> bool:
        """Whether the backpack and amulets of `seat` are hidden from `viewer`."""
        return False

    def refusal(self, state: State, action: Action) -> Reason | None:
        return None

    def swap_cost(self, state: State, seat: int) -> int:
        return 0

    def after_draw(self, step: Step, draw: Draw, scene: Scene, startled: bool) -> None:
        """Once the hourglass and the spirit have had their due."""

    def claim(self, step: Step, draw: Draw, scene: Scene, startled: bool) -> bool:
        """Use the card, which lies on top of the discard pile. True if so: then it offers nothing else."""
        return False

    def is_fulfilled(self, state: State) -> bool:
        """Whether this rule's part of the chapter's goal is reached."""
        return True

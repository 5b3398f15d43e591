"""The two paths, and the missing backpacks that often go with them."""

from msgspec.structs import replace

from rulespal_desktop.schattenwald.actions import Action, Collect, Draw, SendTile
from rulespal_desktop.schattenwald.events import IngredientLaid, SpiritLaid
from rulespal_desktop.schattenwald.pieces import Ingredient, Spirit
from rulespal_desktop.schattenwald.refusals import Reason
from rulespal_desktop.schattenwald.rules.step import Step
from rulespal_desktop.schattenwald.scene import Scene
from rulespal_desktop.schattenwald.special.hooks import Rule
from rulespal_desktop.schattenwald.state import State

Path = tuple[Ingredient | Spirit, ...]


def ways_ahead(state: State) -> tuple[Path, ...]:
    """What is still to be found, in order. A spirit path has two ways until its first step is taken."""
    found, spirits = state.path_found, state.setup.spirit_path
    if spirits and not found:
        return spirits, spirits[::-1]
    rest = (state.setup.ingredient_path or (spirits[::-1] if state.path_reversed else spirits))[found:]
    return (rest,) if rest else ()


class IngredientPath(Rule):
    def claim(self, step: Step, draw: Draw, scene: Scene, startled: bool) -> bool:
        path, found = step.state.setup.ingredient_path, step.state.path_found
        if startled or found == len(path):
            return False
        if path[found] not in scene.card.ingredients or not step.state.supply(path[found]):
            return False
        step.change(path_found=found + 1)
        step.tell(IngredientLaid(draw.seat, path[found], found))
        return True

    def is_fulfilled(self, state: State) -> bool:
        return state.path_found == len(state.setup.ingredient_path)


class SpiritPath(Rule):
    """The needed spirit counts even without its amulet: that only costs the usual drop."""

    def claim(self, step: Step, draw: Draw, scene: Scene, startled: bool) -> bool:
        state, spirit = step.state, scene.card.spirit
        if spirit is None or not any(way[0] == spirit for way in ways_ahead(state)):
            return False
        path, found = state.setup.spirit_path, state.path_found
        backwards = state.path_reversed if found else spirit != path[0]
        step.change(
            path_found=found + 1,
            path_reversed=backwards,
            path_cards=(*state.path_cards, state.discard[-1]),
            discard=state.discard[:-1],
        )
        step.tell(SpiritLaid(draw.seat, spirit, len(path) - 1 - found if backwards else found))
        return True

    def is_fulfilled(self, state: State) -> bool:
        return state.path_found == len(state.setup.spirit_path)


class NoBackpacks(Rule):
    def prepare(self, state: State) -> State:
        return replace(state, seats=tuple(replace(seat, backpack=()) for seat in state.seats))

    def refusal(self, state: State, action: Action) -> Reason | None:
        return Reason.NO_BACKPACKS if isinstance(action, Collect | SendTile) else None

    def claim(self, step: Step, draw: Draw, scene: Scene, startled: bool) -> bool:
        return True

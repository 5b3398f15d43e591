"""The eleven single-chapter rules, each a small unit on the hooks of `hooks.Rule`."""

from functools import cache

from rulespal_desktop.schattenwald.pieces import SpecialRule
from rulespal_desktop.schattenwald.special.amulet_swap import AmuletSwap
from rulespal_desktop.schattenwald.special.hooks import Rule
from rulespal_desktop.schattenwald.special.owls import Owls
from rulespal_desktop.schattenwald.special.paths import IngredientPath, NoBackpacks, SpiritPath
from rulespal_desktop.schattenwald.special.seeing import DenseForest, EyesClosed, Fog, NeckStiffening
from rulespal_desktop.schattenwald.special.silence import SpeakingForbidden
from rulespal_desktop.schattenwald.special.simultaneous import Simultaneous

# The order settles every mix: a called owl claims a card before a path does, Eyes Closed narrows the stiff
# neck's views, and the dense forest's loading overrides the fog's.
_UNITS: dict[SpecialRule, type[Rule]] = {
    SpecialRule.OWLS: Owls,
    SpecialRule.INGREDIENT_PATH: IngredientPath,
    SpecialRule.SPIRIT_PATH: SpiritPath,
    SpecialRule.NO_BACKPACKS: NoBackpacks,
    SpecialRule.NECK_STIFFENING: NeckStiffening,
    SpecialRule.EYES_CLOSED: EyesClosed,
    SpecialRule.SPEAKING_FORBIDDEN: SpeakingForbidden,
    SpecialRule.FOG: Fog,
    SpecialRule.DENSE_FOREST: DenseForest,
    SpecialRule.AMULET_SWAP: AmuletSwap,
    SpecialRule.SIMULTANEOUS: Simultaneous,
}


@cache
def units(rules: tuple[SpecialRule, ...]) -> tuple[Rule, ...]:
    return tuple(unit() for rule, unit in _UNITS.items() if rule in rules)

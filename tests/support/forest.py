"""Boxes with a card in them, for tests of sight and of the box on screen."""

from random import Random

from rulespal_desktop.schattenwald.pieces import Ingredient, Spirit
from rulespal_desktop.schattenwald.sight import FRAME_COUNT, OWL, place


def hidden_card(seed, compartment, views=None):
    """Three frames, and spots for two ingredients, a spirit and an owl (then the decoys) behind them."""
    chance = Random(seed)
    frames = tuple(chance.sample(range(FRAME_COUNT), 3))
    things = (*chance.sample(list(Ingredient), 2), chance.choice(list(Spirit)), OWL)
    return frames, place(things, frames, compartment, views, seed)


def open_box(seed, compartment, **changes):
    from rulespal_desktop.ui.schattenwald.forest_box.scene import BoxScene

    frames, spots = hidden_card(seed, compartment)
    return BoxScene(**{"cards": 3, "frames": frames, "spots": spots, "compartment": compartment} | changes)

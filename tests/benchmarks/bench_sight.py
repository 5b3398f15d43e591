"""How fair and how hard the forest is, over 1,000 deals of the campaign's chapters at 2, 3 and 4 seats.

Also holds the sight model against painted pixels, on a sample of those cards in every setting, and measures
how well things stand out there. Exits 1 if a target is missed.
"""

import os
import sys
import time
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import mean

from PySide6.QtGui import QGuiApplication

from rulespal_desktop.schattenwald.campaign.loading import bundled_pack
from rulespal_desktop.schattenwald.looking import scene_in
from rulespal_desktop.schattenwald.pieces import Ingredient, Spirit
from rulespal_desktop.schattenwald.rules.deal import deal
from rulespal_desktop.schattenwald.setting import Setting
from rulespal_desktop.schattenwald.sight import (
    FINDABLE,
    HIDDEN,
    SEARCH_TILTS,
    STRAIGHT,
    Decoy,
    Spot,
    Tilt,
    visible_share,
)
from rulespal_desktop.schattenwald.sight.spots import THINGS
from rulespal_desktop.ui.schattenwald.forest_box.scene import BoxScene

DEALS, CARDS_IN_A_SETTING = 1000, 5


def dealt_cards():
    chapters = bundled_pack().chapters
    for seed in range(DEALS):
        state = deal(chapters[seed % len(chapters)].setup(2 + seed // len(chapters) % 3), seed)
        for seat in state.seats:
            yield from (scene_in(state, seat.box, depth) for depth in range(len(seat.box.cards)))


def fairness(cards):
    best, straight, plain_tilts = [], defaultdict(list), defaultdict(list)
    for card in cards:
        for spot in (spot for spot in card.spots if not isinstance(spot.what, Decoy)):
            shares = [
                visible_share(spot, card.frames, card.compartment, t) for t in card.views or SEARCH_TILTS
            ]
            best.append(max(shares))
            share = visible_share(spot, card.frames, card.compartment, STRAIGHT)
            straight[type(spot.what), card.compartment].append(share)
            if card.views is None:
                plain_tilts[card.compartment].append(mean(share >= FINDABLE for share in shares))
    hidden = mean(share < HIDDEN for compartment in range(3) for share in straight[Spirit, compartment])
    print(f"{DEALS} deals, {len(cards)} cards, {len(best)} ingredients, spirits and owls")
    print(f"the worst of them shows {min(best):.0%} from its best view (target: at least {FINDABLE:.0%})")
    print(f"spirits under {HIDDEN:.0%} visible straight on: {hidden:.0%} (target: at least 50%)")
    print("compartment  ingredients plain straight on  spirits hidden  tilts that show a thing plainly")
    plain = [mean(share >= FINDABLE for share in straight[Ingredient, c]) for c in range(3)]
    for c, name in enumerate(("front", "middle", "back")):
        lurking = mean(share < HIDDEN for share in straight[Spirit, c])
        print(f"{name:11}  {plain[c]:29.0%}  {lurking:14.0%}  {mean(plain_tilts[c]):31.0%}")
    return min(best) >= FINDABLE and hidden >= 0.5 and plain[0] > plain[2]


def agreement(cards):
    from support.box_pixels import painted_shares

    chance, errors = Random(0), defaultdict(list)
    for setting, card in ((s, card) for s in Setting for card in chance.sample(cards, CARDS_IN_A_SETTING)):
        scene = BoxScene(
            setting=setting, cards=1, frames=card.frames, spots=card.spots, compartment=card.compartment
        )
        tilts = [Tilt(chance.uniform(-1, 1), chance.uniform(-1, 1)) for _ in range(5)]
        for spot in card.spots:
            for tilt, painted in zip(tilts, painted_shares(scene, spot, tilts), strict=True):
                errors[setting].append(
                    100 * abs(painted - visible_share(spot, card.frames, card.compartment, tilt))
                )
    every = [error for found in errors.values() for error in found]
    print(f"model against pixels, {len(every)} looks: {mean(every):.1f} points apart on average, ", end="")
    print(f"{max(every):.1f} at most (target: 10)")
    print(", ".join(f"{setting} {max(found):.1f}" for setting, found in errors.items()))
    return max(every) <= 10


def contrast():
    from support.box_pixels import standing_out

    chance, worst = Random(0), {}
    for setting in Setting:
        spots = [Spot(symbol, chance.randint(17, 143), chance.randint(17, 103)) for symbol in THINGS]
        shares = [standing_out(spot, setting, dense=index % 2 == 0) for index, spot in enumerate(spots)]
        worst[setting] = min(shares)
        print(f"{setting:13} {mean(shares):.0%} of a thing stands out in grey, {min(shares):.0%} at least")
    return min(worst.values()) >= 1 / 3


if __name__ == "__main__":
    sys.path.insert(0, str(Path(__file__).parents[1]))
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app = QGuiApplication([])
    start = time.process_time()
    cards = list(dealt_cards())
    passed = [fairness(cards), agreement(cards), contrast()]
    print(f"{time.process_time() - start:.0f} s of CPU")
    sys.exit(not all(passed))

"""Writes every picture and sound of the farm."""

import shutil
from collections.abc import Iterator
from typing import get_args

from rulespal_desktop.koettel_alarm.pieces import Colour, Face
from rulespal_desktop.koettel_alarm.terrain import PRINTED, trail
from rulespal_desktop.koettel_alarm.trail import Handle

from ..output import ART, write_picture, write_sound
from . import animals, boards, icons, pieces, residents, scenery, sounds
from .paint import Mood, placed, svg


def standing(drawing: str, width: float = 116) -> str:
    return svg(width, 104, drawing, left=-width / 2, top=-98)


def centred(drawing: str) -> str:
    return svg(104, 104, drawing, left=-52, top=-52)


def forks() -> Iterator[tuple[str, str]]:
    for wide, ending in ((False, ""), (True, "-wide")):
        for colour in (*Colour, None):
            yield (
                f"forks/{colour or 'nobody'}{ending}",
                svg(56, 62, pieces.head(colour, wide), left=-32, top=-31),
            )
        yield f"forks/tines{ending}", svg(24, 28, pieces.inner_tines(wide), left=-1, top=-14)
        yield f"forks/shadow{ending}", svg(116, 62, pieces.fork_shadow(wide), left=-92, top=-31)
    for kind in Handle:
        yield f"forks/handles/{kind}", svg(74, 30, pieces.handle(kind), left=-92, top=-15)
        whole = pieces.inner_tines(), pieces.handle(kind), pieces.head(None)
        yield f"forks/whole/{kind}", centred(placed(22, -22, *whole, turn=-45, size=0.98))
    yield "fork", centred(placed(0, 0, pieces.upright_fork(), turn=20))


def meadows() -> Iterator[tuple[str, str]]:
    for terrain in (PRINTED, *trail()):
        yield f"boards/{terrain.id}", boards.board(terrain)
        yield f"boards/{terrain.id}-plain", boards.board(terrain, plain=True)
        yield f"emblems/{terrain.id}", boards.emblem(terrain)
        yield f"mascots/{terrain.id}", standing(boards.LOOKS[terrain.id].mascot())
    yield "trail-map", boards.trail_map()
    yield "things/molehill", centred(residents.molehill())
    yield "things/gate", svg(110, 16, residents.gate(), left=-7, top=-8)
    yield "things/toadstool", svg(116, 116, residents.toadstool(), left=-58, top=-58)
    for thing in (residents.lantern, residents.fly, residents.leaf, residents.puff, residents.swish):
        yield f"things/{thing.__name__}", centred(thing())
    yield "things/firefly", centred(residents.fly(glowing=True))
    yield "things/mud", centred(residents.splat(residents.MUD))
    yield "things/water", centred(residents.splat("#c9efff"))


def pictures() -> Iterator[tuple[str, str]]:
    yield from forks()
    yield from meadows()
    for colour in Colour:
        yield f"droppings/{colour}", pieces.dropping(pieces.standing(colour))
        yield f"droppings/{colour}-lying", pieces.dropping(pieces.lying(colour))
        yield f"tiles/{colour}", pieces.tile(colour)
    for face in (*Face, None):
        yield f"faces/{face or 'unrolled'}", pieces.face(face)
    for sign in (pieces.halo, pieces.target, pieces.arrow, pieces.sparkle, pieces.crown, pieces.chevron):
        yield f"signs/{sign.__name__}", sign()
    for name, drawing in icons.icons():
        yield f"icons/{name}", centred(drawing)
    yield "token", pieces.token()
    yield "token-flat", pieces.token_flat()
    for animal in (animals.dogs, animals.cat, animals.goat, animals.sheep):
        for mood in get_args(Mood):
            if mood != ("dizzy" if animal is animals.sheep else "straining"):
                # The sheep's ear reaches farther to the right than the picture.
                figure = placed(-5, 0, animal(mood), size=0.96) if animal is animals.sheep else animal(mood)
                yield (
                    f"figures/{animal.__name__}{'' if mood == 'calm' else f'-{mood}'}",
                    standing(figure, 104),
                )
    yield "figures/stand", scenery.stand()
    for runner in (animals.snail, animals.sheep, animals.hare):
        yield f"paces/{runner.__name__}", standing(runner(), 124)
    for head in (animals.chick, animals.cow, animals.piglet, animals.hen):
        yield f"players/{head.__name__}", centred(head())
    yield "scenery/day", svg(1600, 900, *scenery.country())
    yield "scenery/winter", svg(1600, 900, *scenery.country(winter=True))
    yield "scenery/evening", svg(1600, 900, *scenery.country(evening=True))
    for light in (scenery.sun, scenery.moon, scenery.cloud):
        yield f"scenery/{light.__name__}", centred(light())
    for prop, width in ((scenery.barn, 104), (scenery.tree, 104), (scenery.hay, 156)):
        yield f"scenery/{prop.__name__}", standing(prop(), width)
    yield "scenery/fence", svg(250, 50, scenery.fence(12), left=-15, top=-48)


def main() -> None:
    shutil.rmtree(ART / "koettel-alarm")
    files = {f"koettel-alarm/{name}": markup for name, markup in pictures()}
    for name, markup in {**files, "covers/koettel-alarm": scenery.cover()}.items():
        write_picture(name, markup)
    for name, peak, samples in sounds.sounds():
        write_sound(f"koettel-alarm/{name}", peak, samples)


if __name__ == "__main__":
    main()

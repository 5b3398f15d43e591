"""Writes every picture and sound of the farm."""

from collections.abc import Iterator
from pathlib import Path

from rulespal_desktop.koettel_alarm.pieces import Colour, Face

from . import animals, pieces, scenery, sounds
from .paint import placed, svg

RESOURCES = Path(__file__).resolve().parents[2]


def standing(drawing: str, width: float = 116) -> str:
    return svg(width, 104, drawing, left=-width / 2, top=-98)


def centred(drawing: str) -> str:
    return svg(104, 104, drawing, left=-52, top=-52)


def pictures() -> Iterator[tuple[str, str]]:
    for colour in Colour:
        yield f"droppings/{colour}", pieces.dropping(pieces.standing(colour))
        yield f"droppings/{colour}-lying", pieces.dropping(pieces.lying(colour))
        yield f"tiles/{colour}", pieces.tile(colour)
        yield f"forks/{colour}", pieces.fork(pieces.fork_from_above(colour))
    yield "forks/nobody", pieces.fork(pieces.fork_from_above(None))
    yield "forks/tines", svg(24, 20, pieces.inner_tines(), left=-1, top=-10)
    yield "forks/shadow", pieces.fork(pieces.fork_shadow())
    yield "fork", centred(placed(0, 0, pieces.upright_fork(), turn=20))
    for face in Face:
        yield f"faces/{face}", pieces.face(face)
    for sign in (
        pieces.halo,
        pieces.target,
        pieces.arrow,
        pieces.sparkle,
        pieces.crown,
        pieces.tick,
        pieces.chevron,
    ):
        yield f"signs/{sign.__name__}", sign()
    yield "token", pieces.token()
    for figure in (animals.dogs, animals.cat, animals.goat):
        yield f"figures/{figure.__name__}", standing(figure(), 104)
    yield "figures/stand", scenery.stand()
    for runner in (animals.snail, animals.sheep, animals.hare):
        yield f"paces/{runner.__name__}", standing(runner(), 124)
    for head in (animals.child, animals.hen, animals.duck, animals.piglet, animals.cow):
        yield f"players/{head.__name__}", centred(head())
    yield "meadow", scenery.meadow()
    yield "meadow-plain", scenery.meadow(plain=True)
    yield "scenery/day", svg(1600, 900, *scenery.country())
    yield "scenery/evening", svg(1600, 900, *scenery.country(evening=True))
    for light in (scenery.sun, scenery.moon, scenery.cloud):
        yield f"scenery/{light.__name__}", centred(light())
    for prop, width in ((scenery.barn, 104), (scenery.tree, 104), (scenery.hay, 156), (scenery.flock, 260)):
        yield f"scenery/{prop.__name__}", standing(prop(), width)


def main() -> None:
    files = {f"koettel-alarm/{name}": markup for name, markup in pictures()}
    for name, markup in {**files, "covers/koettel-alarm": scenery.cover()}.items():
        path = RESOURCES / "art" / f"{name}.svg"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(markup, encoding="utf-8", newline="\n")
    folder = RESOURCES / "sounds" / "koettel-alarm"
    folder.mkdir(parents=True, exist_ok=True)
    for name, peak, samples in sounds.sounds():
        sounds.write(folder / f"{name}.wav", peak, samples)


if __name__ == "__main__":
    main()

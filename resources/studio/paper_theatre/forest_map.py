"""The adventure book's map of the forest, an emblem for each place on it, and the way beyond it."""

import math
from collections.abc import Callable
from random import Random

from rulespal_desktop.schattenwald.setting import Setting

from . import animals, pieces, props, spirits
from . import palette as p
from .apprentices import figure
from .cutout import Cutout
from .landscape import LAMP, Landscape, arch
from .places import place
from .shapes import band, box, fir, joined, leaf, oval, polar, polygon, puff
from .stage import Mood, Stage
from .vignettes import owlet

_WIDTH, _HEIGHT = 1200, 800
_LANDMARK_SCALE = 0.42
# An emblem covers the place itself, so the landmark stands a little behind it.
_LANDMARK_RISE = 22
_CLEARING = ((0, -10, 84, 30), (-44, 8, 50, 24), (40, 10, 54, 24), (0, 20, 48, 20))

_EMBLEMS: tuple[Callable[[], Cutout], ...] = (
    props.cauldron,
    animals.hedgehog,
    pieces.snail_mail,
    props.carrot,
    animals.frog,
    owlet,
    animals.squirrel,
    props.basket,
    props.spell_book,
    props.full_moon,
    props.hook,
    animals.badger,
    spirits.gnome,
    spirits.flower_spirit,
    animals.rabbit,
    spirits.tree_spirit,
    props.little_door,
    props.night_light,
)


def emblem(setting: Setting) -> str:
    style, c = setting.style, Cutout()
    glow = (oval(50, 54, 34), p.mix(style.lacquer, style.haze, 0.6))
    c.piece(
        oval(50, 50, 48), p.mix(style.lacquer, style.haze, 0.25), glow, (oval(50, 112, 70, 38), style.leaf)
    )
    c.add(_EMBLEMS[list(Setting).index(setting)](), 50, 50, 68)
    return c.svg()


def forest_map() -> str:
    """The way itself is left to the book, which knows how far the team has come."""
    s, chance = Stage(1, Mood("#16264e", "#2f6a70", "#16404a"), _WIDTH, _HEIGHT), Random(1)
    spots = {
        setting: (setting.style.on_map[0] * _WIDTH, setting.style.on_map[1] * _HEIGHT) for setting in Setting
    }
    s.sparks(50, (20, 10, _WIDTH - 20, 110), p.ICE, 5)
    peaks = joined(
        polygon(x - 150, 190, x, chance.uniform(40, 100), x + 150, 190) for x in range(40, 1300, 150)
    )
    s.flat(peaks, "#2b3a72")
    s.flat(
        joined(puff(x, 170, 90, 40, 12, 0.15) for x in range(0, 1300, 140)) | box(0, 170, _WIDTH, 640),
        "#1d4c55",
    )
    for setting, (x, y) in spots.items():
        style = setting.style
        s.wash(puff(x, y - 22, 128, 88, 15, 0.1), p.mix(style.lacquer, "#1d4c55", 0.3), 0.42)
    river = "M1210 220C1130 240 1210 330 1176 400S1200 500 1170 580S1030 640 1000 700S900 760 920 810"
    s.trail(river, 30, "#17505f")
    s.trail(river, 20, "#5ab4cc")
    for setting, (x, y) in spots.items():
        style = setting.style
        clearing = joined(
            oval(x + chance.uniform(-8, 8) + dx, y + dy, rx, ry) for dx, dy, rx, ry in _CLEARING
        )
        ground = p.mix(p.mix(style.ground, style.leaf, 0.6), style.haze, 0.3)
        s.wash(clearing.moved(0, 5), p.INK, 0.25)
        s.wash(clearing, "#58b0c4" if setting is Setting.POND else ground)
        s.wash(clearing.scaled(0.72, x, y - 8), style.light, 0.16)
        tufts = [polar(x, y * 2.6, 72, turn) for turn in (70, 115, 245, 290)]
        s.wash(
            joined(
                leaf(tx, y + (ty - y * 2.6) * 0.5, 11, 3, lean) for tx, ty in tufts for lean in (-30, 0, 30)
            ),
            style.light,
            0.45,
        )
    for y in range(176, _HEIGHT + 40, 32):
        groves: dict[str, list[tuple[float, float]]] = {}
        for column in range(0, _WIDTH + 30, 38):
            tree = column + chance.uniform(-12, 12), y + chance.uniform(-12, 12)
            nearest = min(spots, key=lambda setting: math.dist(spots[setting], tree))
            dx, dy = tree[0] - spots[nearest][0], tree[1] - spots[nearest][1]
            if (
                math.hypot(dx / 98, (dy + 2) / 62) > 1
                and not (oval(tree[0], tree[1] - 14, 12) & band(river, 30)).data
            ):
                groves.setdefault(p.mix(nearest.style.leaf, "#17605f", 0.16), []).append(tree)
        for colour, trees in groves.items():
            shapes = (
                fir(tx, ty, 46) if int(tx) % 3 else oval(tx, ty - 24, 16, 18) | box(tx - 2, ty - 10, 4, 10)
                for tx, ty in trees
            )
            grove = joined(shapes)
            s.wash(grove.moved(2, -2), p.mix(colour, p.CREAM, 0.4))
            s.wash(grove, p.mix(colour, p.INK, y % 64 / 300))
    for setting, (x, y) in sorted(spots.items(), key=lambda item: item[1][1]):
        offset = 300 * _LANDMARK_SCALE
        s.glue(place(setting, card=True).miniature, x - offset, y - offset - _LANDMARK_RISE, _LANDMARK_SCALE)
    return s.svg()


def endless_forest() -> str:
    """Arch behind arch, each in the colours of another place."""
    s = Landscape(Setting.SCHOOL)
    s.wash(box(0, 0, 600, 400), LAMP)
    rows = (
        Setting.MEADOW,
        Setting.NUT_GROVE,
        Setting.GARDEN,
        Setting.GNOME_RING,
        Setting.TALLEST_TREE,
        Setting.WINDY_HILL,
    )
    for index, setting in enumerate(rows):
        r, foot = 34 * 1.48**index, 226 + 7 * 1.8**index
        colour = p.mix(setting.style.lacquer, LAMP, 0.55 - index * 0.11)
        leaves = joined(
            puff(*polar(300, foot - r * 1.05, r * 1.14, turn), r * 0.27, r * 0.24, 7)
            for turn in range(-80, 81, 20)
        )
        s.wash(box(0, 0, 600, 400) - arch(300, foot, 2.3 * r, 2.2 * r), p.mix(colour, p.INK, 0.2))
        s.wash(
            joined(s.bole(300 + side * r * 1.12, foot + 2, r * 1.3, r * 0.26) for side in (-1, 1)),
            p.mix(colour, p.INK, 0.42),
        )
        s.flat(leaves, colour)
    s.wash(polygon(294, 232, 306, 232, 430, 402, 170, 402), LAMP, 0.6)
    s.fireflies(16)
    s.verge()
    s.stand(figure(0, "point"), 170, 380, 146)
    s.stand(figure(2), 428, 380, 136)
    s.put(pieces.lantern(), 226, 340, 52)
    s.put(owlet(wings_spread=True), 410, 130, 96, -12)
    return s.svg()

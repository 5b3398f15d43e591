"""The box's own pictures: curtain, rear, inner wall, fog sheet, and the crest on its front."""

from random import Random

from . import plants
from .paper import HEIGHT, WIDTH, Outline, along, curve, oval, path, points, ribbon, star, svg, turned
from .scenery import Landscape, Night, blank_sheet

GOLD = 'fill="#e9c46f"'


def _stars(chance: Random, count: int, opacity: float) -> str:
    places = (complex(chance.uniform(40, WIDTH - 40), chance.uniform(40, HEIGHT - 40)) for _ in range(count))
    return path((star(at, chance.uniform(8, 24)) for at in places), f'{GOLD} fill-opacity="{opacity}"')


def _mirrored(outlines: list[Outline]) -> list[Outline]:
    return outlines + [[WIDTH - point.conjugate() for point in outline] for outline in outlines]


def curtain() -> str:
    chance = Random("curtain")
    parts = [
        '<defs><linearGradient id="fold"><stop stop-color="#0b2c3e"/><stop offset=".4" stop-color="#1c6270"/>'
        '<stop offset=".62" stop-color="#175463"/><stop offset="1" stop-color="#0b2c3e"/></linearGradient>'
        '<linearGradient id="shade" x2="0" y2="1"><stop stop-color="#080a22" stop-opacity=".7"/>'
        '<stop offset=".5" stop-color="#080a22" stop-opacity="0"/>'
        '<stop offset="1" stop-color="#080a22" stop-opacity=".35"/></linearGradient></defs>'
    ]
    left = 0
    for width in (150, 110, 160, 120, 140, 120) * 2:
        parts.append(f'<rect x="{left - 1}" width="{width + 2}" height="{HEIGHT}" fill="url(#fold)"/>')
        left += width
    hem = blank_sheet()
    vine = curve([complex(x, 1040 + (22 if x % 200 else -22)) for x in range(-100, 800, 100)], 40)
    plants.spray(hem, chance, plants.BEECH, vine, (58, 58))
    hem.cuts += [ribbon(points(0, 1140, 800, 1140), (14, 14)), ribbon(points(786, 0, 786, HEIGHT), (12, 12))]
    parts += [
        _stars(chance, 60, 0.7),
        path(_mirrored(hem.cuts), f'{GOLD} fill-opacity=".85"'),
        f'<rect width="{WIDTH}" height="{HEIGHT}" fill="url(#shade)"/>',
    ]
    return svg(parts)


def rear() -> str:
    """A closed eye in a wreath."""
    chance, sheet = Random("rear"), blank_sheet()
    wreath = [800 + 600j + turned(degrees) * 400 for degrees in range(96, 256, 8)]
    plants.spray(sheet, chance, plants.SLIM, wreath, (120, 104, 74), 40, paired=True, stem=11)
    lid = curve(points(570, 560, 680, 650, 800, 676, 920, 650, 1030, 560))
    lashes = [
        ribbon([point, point + heading * 50j, point + heading * (105j + (share - 0.5) * 40)], (20, 14, 0))
        for share, point, heading in along(lid)[2:-1:3]
    ]
    return svg(
        [
            '<defs><radialGradient id="glow" r=".7"><stop stop-color="#40357f"/>'
            '<stop offset="1" stop-color="#1f1949"/></radialGradient></defs>',
            f'<rect width="{WIDTH}" height="{HEIGHT}" fill="url(#glow)"/>',
            _stars(chance, 70, 0.3),
            path([*_mirrored(sheet.cuts), ribbon(lid, (6, 30, 34, 30, 6)), *lashes], GOLD),
        ]
    )


def wall() -> str:
    """The wood goes on along the inner walls. It is seen at a slant, so the trees are wide."""
    land = Landscape("wall", Night("#5fa9b0", "#2c6482", "#1b2a5c", "#101a3c", 2300 + 500j))
    land.firs(0.3, 1050, 700, range(0, 1700, 210))
    land.mist(700, 420)
    land.trees(0.7, 1200, 1250, (200, 760, 1330))
    land.hill(0.9, 1090, 1130, 1080, 1120)
    return svg(land.parts)


def fog() -> str:
    chance = Random("fog")
    parts = [
        '<defs><radialGradient id="puff"><stop stop-color="#e4ebf2" stop-opacity=".4"/>'
        '<stop offset="1" stop-color="#e4ebf2" stop-opacity="0"/></radialGradient></defs>',
        f'<rect width="{WIDTH}" height="{HEIGHT}" fill="#b8c6d6" fill-opacity=".33"/>',
    ]
    wisps = []
    for index in range(16):
        x, y = round(index * 0.618 % 1 * WIDTH), 40 + index * 75
        parts.append(
            f'<ellipse cx="{x}" cy="{y}" rx="{chance.randint(280, 460)}" ry="130" fill="url(#puff)"/>'
        )
        if index % 2:
            line = plants.curl(complex(x - 330, y + 50), turned(4), 700, -480, 5)
            wisps.append(ribbon(line, (0, 34, 22, 3)))
    return svg([*parts, path(wisps, 'fill="#f2f6fa" fill-opacity=".2"')])


def _crest(*emblem: str) -> str:
    """It says which way up the box goes."""
    chance, sheet = Random("moon"), blank_sheet()
    plants.spray(
        sheet, chance, plants.SLIM, curve(points(520, 640, 340, 640, 170, 620), 95), (190, 150), 42, True, 18
    )
    return svg(
        [
            '<defs><radialGradient id="halo"><stop offset=".5" stop-color="#ffe9a8" stop-opacity=".4"/>'
            '<stop offset="1" stop-color="#ffe9a8" stop-opacity="0"/></radialGradient>'
            '<linearGradient id="gold" x2="1" y2="1"><stop stop-color="#fff6cf"/>'
            '<stop offset="1" stop-color="#f0bd55"/></linearGradient></defs>',
            '<circle cx="800" cy="600" r="590" fill="url(#halo)"/>',
            path(_mirrored(sheet.cuts), GOLD),
            '<circle cx="800" cy="600" r="370" fill="#1d1748" stroke="#e9c46f" stroke-width="30"/>',
            *emblem,
        ]
    )


def hook() -> str:
    """All that is left while the moon is stolen."""
    line = curve(points(800, 250, 800, 440, 806, 520, 930, 620, 900, 780, 760, 810, 670, 700))
    return _crest(path([ribbon(line, (44, 60, 64, 30)), star(620 + 480j, 70)], 'fill="url(#gold)"'))


def moon() -> str:
    return _crest(
        '<path fill="url(#gold)" d="M850 335A270 270 0 1 0 1040 725A235 235 0 0 1 850 335z"/>',
        path([star(950 + 520j, 86), oval(690 + 735j, 54, 40)], 'fill="#ffe9a8"'),
        path([ribbon(curve(points(610, 590, 655, 628, 710, 612), 14), (4, 20, 4))], 'fill="#7a5420"'),
    )


def box_pictures() -> dict[str, str]:
    return {design.__name__: design() for design in (curtain, rear, wall, fog, moon, hook)}

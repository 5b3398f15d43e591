"""Each chapter's picture, which changes in twelve steps as the team gets on.

The table crops it to a strip, so what changes lies between the heights 150 and 380.
"""

from functools import partial

from rulespal_desktop.schattenwald.pieces import Animal
from rulespal_desktop.schattenwald.setting import Setting
from rulespal_desktop.schattenwald.setup import FULL_SPIRIT_PATH

from . import animals, ingredients, pieces, props, spirits
from . import palette as p
from .apprentices import Look, figure
from .landscape import FESTIVE, LAMP, LAST_STEP, Landscape, swag
from .places import place
from .shapes import band, joined, leaf, oval, polar, puff, star
from .stage import limb

owlet = partial(animals.owl, perched=False)


def _lamps(s: Landscape, start: tuple[float, float], end: tuple[float, float], sag: float) -> None:
    s.line(start, end, sag)
    s.one_by_one(swag(start, end, sag), s.lamp)


def first_night(s: Landscape) -> None:
    s.glow(300, 290, 90, p.MINT, 0.5)
    s.one_by_one(
        [polar(300, 290, 125, turn) for turn in range(-66, 67, 12)], partial(s.twinkle, colour=p.LEMON)
    )
    s.stand(props.cauldron(), 300, 372, 120)
    s.put(owlet(), 300, 246, 88)
    s.stand(figure(3), 128, 346, 120)
    s.stand(figure(0, "point"), 190, 372, 136)
    s.stand(figure(2), 472, 346, 120)
    s.stand(figure(1, "cheer"), 410, 372, 130)
    for animal, draw, x, size in (
        (Animal.SQUIRREL, animals.squirrel, 530, 70),
        (Animal.HEDGEHOG, animals.hedgehog, 70, 62),
        (Animal.MOUSE, animals.mouse, 240, 50),
        (Animal.FROG, animals.frog, 358, 50),
    ):
        with s.helped(animal):
            s.stand(draw(), x, 380, size, flip=x < 300)
    with s.helped(Animal.BAT):
        s.put(animals.bat(), 120, 184, 80, -12)


def peeping_spirits(s: Landscape) -> None:
    s.one_by_one(swag((190, 200), (430, 200), -34), partial(s.twinkle, colour=p.LEMON, r=8))
    s.put(spirits.ghost(), 110, 220, 112, 16)
    with s.steps(0, 9):
        s.stand(spirits.moss_monster(), 484, 352, 124, -10)
    with s.steps(10):
        s.stand(spirits.moss_monster(), 470, 306, 64)
    s.fern(560, 384, 130, -30, s.style.leaf)
    s.glow(250, 300, 76)
    s.stand(figure(0, "point"), 310, 372, 160, flip=True)
    s.put(pieces.lantern(), 246, 322, 58)
    with s.helped(Animal.HEDGEHOG, yet=False):
        s.stand(props.rolled_hedgehog(), 164, 372, 66)
    with s.helped(Animal.HEDGEHOG):
        s.stand(animals.hedgehog(), 164, 372, 84, flip=True)


def snail_trail(s: Landscape) -> None:
    trail = [(210, 378), (238, 366), (268, 358), (300, 352), (334, 346), (366, 338), (378, 320), (354, 304)]
    s.one_by_one([*trail, (326, 292), (336, 276), (346, 262), (326, 248)], partial(s.twinkle, colour=p.AMBER))
    s.stand(figure(3), 96, 352, 130)
    s.stand(figure(2, "point"), 164, 374, 148)
    for first, last, x, foot, size in ((0, 3, 330, 384, 80), (4, 8, 440, 350, 72), (9, 12, 400, 300, 58)):
        with s.steps(first, last):
            s.stand(animals.mouse(), x, foot, size)
    with s.steps(12):
        s.stand(pieces.snail_mail(), 292, 252, 56)


def ransacked_garden(s: Landscape) -> None:
    for step in range(1, 13):
        x, y = 176 + step * 20, 352 + step % 2 * 16
        with s.steps(0, step - 1):
            s.put(props.carrot(), x, y - 8, 34, 180)
        with s.steps(step):
            s.blossom(x, y, 12, (p.WHITE, p.PINK, p.LEMON)[step % 3], p.AMBER)
    s.stand(spirits.aster(), 160, 318, 70, -10)
    s.stand(spirits.flower_spirit(), 212, 322, 96)
    s.stand(animals.rabbit(), 100, 374, 146, -6)
    with s.steps(0, 7):
        s.stand(spirits.gnome(), 488, 366, 120, 14)
        s.put(ingredients.berry(), 534, 326, 54, 16)
    with s.steps(8):
        s.stand(props.basket(), 484, 372, 92)
        s.stand(spirits.gnome(), 550, 322, 66)


def foggy_pond(s: Landscape) -> None:
    for last, y in ((1, 160), (4, 250), (7, 204), (11, 300)):
        with s.steps(0, last):
            s.mist(y, 0.5)
    s.put(props.log(), 500, 340, 110)
    s.stand(figure(1, look=Look.AMAZED), 120, 300, 132)
    s.put(props.lily_pad(), 350, 352, 160)
    s.stand(animals.frog(), 350, 352, 112)
    for step, x, foot in ((3, 240, 336), (6, 170, 362), (9, 440, 310)):
        with s.steps(step):
            s.put(props.lily_pad(), x, foot, 74)
            s.stand(animals.frog(), x, foot, 54)
    s.one_by_one(
        [(70 + n * 42, 372 + n % 2 * 9) for n in range(12)], partial(s.blossom, r=12, colour=p.PINK, petals=8)
    )


def hiding_owls(s: Landscape) -> None:
    for step, x, y in (
        (2, 176, 168),
        (4, 434, 160),
        (6, 228, 174),
        (8, 380, 166),
        (10, 484, 166),
        (12, 300, 246),
    ):
        if x != 300:
            s.crown(x, y + 4, 27, 20, s.style.leaf)
        with s.steps(step):
            s.put(owlet(), x, y, 44, x % 13 - 6)
        with s.steps(0, step - 1):
            s.wash(oval(x - 6, y, 4.5) | oval(x + 6, y, 4.5), p.GOLD)
            s.wash(oval(x - 6, y, 2) | oval(x + 6, y, 2), p.INK)
    s.one_by_one(swag((230, 356), (440, 356), 16), partial(s.twinkle, r=7))
    s.stand(owlet(), 130, 374, 124, 6)
    s.stand(ingredients.cone(), 206, 374, 48, 20)
    s.stand(figure(3, "point"), 500, 374, 138, flip=True)


def nut_bough(s: Landscape) -> None:
    s.timber(limb(560, 176, 430, -91, 24, 10, 0.35), 0.04)
    s.wash(joined(leaf(136, 182, 34, 17, turn) for turn in (-150, -105, -60, -15)), p.WINE)


def stolen_backpacks(s: Landscape) -> None:
    nut_bough(s)
    s.put(animals.squirrel(), 492, 130, 84)
    s.stand(props.cauldron(), 300, 376, 104)
    s.one_by_one(
        [polar(300, 316, 66, turn) for turn in range(-77, 78, 14)], partial(s.twinkle, colour=p.MINT, r=7)
    )
    for number, (x, pose) in enumerate(((110, "point"), (196, "cheer"), (404, "rest"), (490, "cheer"))):
        s.stand(figure(number, pose, Look.AMAZED), x, 374, 124)
        with s.steps(0, 3 * number + 2):
            s.put(pieces.backpack(), 190 + number * 76, 200, 56, 8 - number % 2 * 14)
        with s.steps(3 * number + 3):
            s.stand(pieces.backpack(), x + 30, 382, 42)


def picnic(s: Landscape) -> None:
    s.trail("M130 90V176", 3, p.LIME)
    s.put(spirits.eichelschling(), 126, 208, 88, -8)
    s.put(props.blanket(), 280, 350, 310)
    s.stand(animals.fox(), 376, 346, 136)
    food = (
        (2, ingredients.honey, 270, 346),
        (4, ingredients.berry, 186, 366),
        (6, props.basket, 216, 338),
        (8, props.carrot, 316, 374),
        (10, ingredients.cone, 246, 376),
    )
    for step, dish, x, foot in food:
        with s.steps(step):
            s.stand(dish(), x, foot, 48)
    _lamps(s, (170, 156), (530, 156), 26)
    s.stand(spirits.toadstool(), 548, 350, 58)
    s.stand(spirits.mushroom_eye(), 494, 368, 98, flip=True)


def stiff_necks(s: Landscape) -> None:
    s.stand(animals.deer(), 520, 366, 136)
    for number in range(4):
        x = 180 + number * 80
        with s.steps(0, 3 * number + 2):
            s.stand(figure(number, look=Look.FROZEN), x, 364, 140)
        with s.steps(3 * number + 3):
            s.stand(figure(number, "cheer"), x, 364, 140, 8 - number % 2 * 16)
    s.one_by_one(
        [(140 + n * 29, 374 + n % 2 * 5) for n in range(12)], partial(s.blossom, r=10, colour=p.VIOLET)
    )
    s.stand(spirits.gnome(), 84, 374, 104, -10)
    s.put(props.spell_book(), 44, 338, 42, -20)


def polishing_the_moon(s: Landscape) -> None:
    with s.steps(0, 11):
        s.put(props.full_moon(dull=True), 430, 110, 140)
    with s.steps(12):
        s.glow(430, 110, 150)
        s.put(props.full_moon(), 430, 110, 140)
    s.one_by_one(
        [
            *swag((216, 246), (380, 226), 14, 5),
            *swag((372, 196), (240, 178), 12, 4),
            *swag((250, 146), (346, 136), 8, 3),
        ],
        s.lamp,
    )
    s.put(animals.bat(), 510, 200, 86, -16)
    for first, last, y in ((0, 5, 240), (6, 12, 170)):
        with s.steps(first, last):
            s.put(props.bucket(), 160, y + 50, 42)
            s.put(animals.raven(), 156, y, 80, flip=True)
    for number, x in enumerate((100, 226, 376, 480)):
        s.stand(figure(number, "cheer" if number % 2 else "rest"), x, 378, 116)


def missing_moon(s: Landscape) -> None:
    s.glow(480, 300, 110, p.AMBER, 0.45)
    s.stand(pieces.lantern(), 486, 370, 120)
    s.stand(owlet(wings_spread=True), 130, 366, 170, -6)
    s.stand(figure(2, "cheer", Look.AMAZED), 300, 372, 126)
    _lamps(s, (36, 170), (568, 170), 44)
    for step, animal, x in ((4, animals.mouse, 226), (8, animals.hedgehog, 384)):
        with s.steps(step):
            s.stand(animal(), x, 376, 58)


def _crumb(s: Landscape, x: float, y: float) -> None:
    s.glow(x, y, 18)
    s.wash(star(x, y, 7, 6, 0.7), p.CREAM)


def sleeping_badger(s: Landscape) -> None:
    s.put(animals.badger(asleep=True), 310, 278, 124, -6)
    s.stand(props.quilt(), 342, 328, 116)
    snores = ((306, 208, 1.2), (326, 184, 1.6), (352, 156, 2))
    s.wash(
        joined(band("M0 0H10L0 11H10", 2.6).scaled(size, 0, 0).moved(x, y) for x, y, size in snores), p.CREAM
    )
    s.one_by_one([(60 + n * 44, 372 + n % 2 * 7) for n in range(12)], partial(_crumb, s))
    for first, last, x in ((0, 3, 70), (4, 8, 140), (9, 12, 452)):
        with s.steps(first, last):
            s.stand(figure(0, look=Look.AMAZED), x, 362, 126, 9)
            s.stand(figure(3, "point", Look.AMAZED), x + 72, 364, 126, 9)


def juggling_gnome(s: Landscape) -> None:
    s.glow(300, 220, 120, p.MINT, 0.35)
    s.stand(spirits.gnome(), 300, 250, 104, -4)
    for index, spirit in enumerate(("ghost", "moss-monster", "flower-spirit", "gnome")):
        turn = (-80, -42, 42, 80)[index]
        with s.steps(0, 3 * index + 2):
            s.put(spirits.amulet(spirit), *polar(300, 256, 116, turn), 54, turn / 3)
        with s.steps(3 * index + 3):
            s.stand(spirits.amulet(spirit), 228 + index * 48, 356, 46)
    s.one_by_one(swag((120, 352), (480, 352), 26), partial(s.twinkle, colour=p.MINT))
    s.stand(figure(1, "cheer", Look.AMAZED), 120, 368, 128)
    s.stand(animals.fox(), 490, 370, 112)


def pollen_cloud(s: Landscape) -> None:
    for last, x, y in ((3, 180, 230), (7, 300, 210), (11, 400, 240)):
        with s.steps(0, last):
            s.wash(puff(x, y, 84, 50, 11), p.LEMON, 0.45)
    s.stand(spirits.flower_spirit(), 510, 368, 136, -10)
    s.one_by_one(
        [(70 + n * 33, 372 + n % 2 * 7) for n in range(12)],
        partial(s.blossom, r=12, colour=p.WHITE, petals=8),
    )
    for first, last, x in ((0, 3, 130), (4, 8, 250), (9, 12, 370)):
        with s.steps(first, last):
            s.stand(figure(3, "point", Look.BLINDFOLDED), x, 366, 156)
            s.put(animals.bat(), x + 76, 196, 80, 10)


def all_at_once(s: Landscape) -> None:
    for first, last, x, y, size in ((0, 3, 550, 212, 40), (4, 8, 530, 250, 66), (9, 12, 516, 290, 96)):
        with s.steps(first, last):
            s.glow(x, y, size)
            s.put(props.full_moon(), x, y, size, first * 20 + 30)
    s.one_by_one([(60 + n * 36, 346 + n * 3) for n in range(12)], partial(s.twinkle, colour=p.LEMON))
    s.put(props.cauldron(), 56, 280, 76, 20)
    s.put(figure(0, "point"), 140, 278, 118, 16)
    s.put(figure(2, "cheer"), 222, 290, 114, 16)
    s.put(animals.deer(), 400, 270, 118, -10, flip=True)
    s.put(animals.rabbit(), 316, 318, 88, 22, flip=True)


def glowing_hollow(s: Landscape) -> None:
    s.stand(spirits.tree_spirit(), 470, 356, 180)
    s.stand(figure(1, "point", Look.AMAZED), 110, 372, 134)
    for step, animal, x, size in (
        (0, animals.frog, 196, 58),
        (3, animals.mouse, 252, 56),
        (6, animals.raven, 312, 58),
        (9, animals.badger, 376, 76),
    ):
        with s.steps(step):
            s.stand(animal(), x, 376, size)
    _lamps(s, (60, 150), (400, 150), 22)
    for last, y in ((4, 230), (9, 300)):
        with s.steps(0, last):
            s.mist(y, 0.25)


def spirit_parade(s: Landscape) -> None:
    _lamps(s, (40, 150), (560, 150), 26)
    doors = (
        (60, 356, 84),
        (136, 320, 70),
        (218, 290, 56),
        (300, 262, 48),
        (384, 290, 56),
        (466, 320, 72),
        (540, 356, 84),
    )
    for count, (spirit, door) in enumerate(zip(FULL_SPIRIT_PATH, doors, strict=True), 1):
        with s.steps(round(LAST_STEP * count / len(doors))):
            s.stand(spirits.SPIRITS[spirit](), *door)
    s.stand(figure(0, "point"), 216, 382, 116, flip=True)
    s.stand(figure(2, "point"), 386, 382, 110)
    s.stand(owlet(), 300, 382, 84)


def night_light(s: Landscape) -> None:
    for step, r in ((1, 50), (4, 80), (8, 120), (12, 170)):
        with s.steps(step):
            s.glow(300, 290, r, LAMP, 0.3)
    s.stand(props.cauldron(p.GOLD), 300, 374, 116)
    for step, turn in enumerate(range(-77, 78, 14), 1):
        with s.steps(step):
            s.twinkle(*polar(300, 300, 100, turn), FESTIVE[step % 5])
    with s.steps(12):
        s.put(props.night_light(), 300, 248, 62)
    s.glow(492, 320, 80)
    s.stand(props.full_moon(), 510, 370, 96)
    s.put(spirits.ghost(shy=True), 444, 316, 96)
    s.stand(figure(3), 110, 360, 120)
    s.stand(figure(0, "point"), 182, 376, 134)


_SCENES = (
    first_night,
    peeping_spirits,
    snail_trail,
    ransacked_garden,
    foggy_pond,
    hiding_owls,
    stolen_backpacks,
    picnic,
    stiff_necks,
    polishing_the_moon,
    missing_moon,
    sleeping_badger,
    juggling_gnome,
    pollen_cloud,
    all_at_once,
    glowing_hollow,
    spirit_parade,
    night_light,
)


def vignettes() -> dict[str, str]:
    drawings = {}
    for number, (setting, scene) in enumerate(zip(Setting, _SCENES, strict=True), 1):
        s = place(setting)
        scene(s)
        drawings[f"{number:02}"] = s.svg()
    return drawings

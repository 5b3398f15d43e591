"""A picture for each chapter and for the two endings.

The moon tells the story: dull until the apprentices polish it in chapter 10, then gone until 18.
"""

from . import animals, ingredients, pieces, props, spirits
from . import palette as p
from .apprentices import Look, figure
from .shapes import band, dots, fir, joined, leaf, oval, path, polar, puff, sparkle, star
from .stage import BLUE_NIGHT, GOLDEN_NIGHT, MOONLESS, TEAL_NIGHT, VIOLET_NIGHT, Mood, Stage, limb

_BOUGH = "#4a3640"


def _clearing(seed: int, mood: Mood, dull_moon: tuple[float, float] | None = None) -> Stage:
    s = Stage(seed, mood)
    s.clearing()
    s.fireflies()
    if dull_moon:
        s.put(props.full_moon(dull=True), *dull_moon, 72)
    s.wings()
    return s


def first_night() -> Stage:
    s = _clearing(1, TEAL_NIGHT, (430, 78))
    s.glow(300, 240, 150, p.MINT)
    s.stand(props.cauldron(), 300, 358, 160)
    s.put(animals.owl(perched=False), 300, 196, 112)
    s.put(animals.bat(), 175, 88, 104, -12)
    s.stand(figure(3), 108, 338, 136)
    s.stand(figure(0, "point"), 170, 366, 158)
    s.stand(figure(2), 488, 338, 136)
    s.stand(figure(1, "cheer"), 424, 366, 150)
    s.stand(animals.squirrel(), 530, 376, 74)
    return s


def peeping_spirits() -> Stage:
    s = Stage(2, BLUE_NIGHT)
    s.clearing()
    s.put(props.full_moon(dull=True), 300, 72, 68)
    s.put(spirits.ghost(), 150, 170, 138, 20)
    s.put(spirits.moss_monster(), 458, 250, 146, -16)
    s.trunk(88, 84)
    s.trunk(526, 88)
    s.wings()
    s.glow(335, 196, 95)
    s.stand(figure(0, "cheer"), 280, 362, 188)
    s.put(spirits.amulet("ghost"), 348, 222, 78, 12)
    s.stand(animals.hedgehog(), 172, 366, 86, flip=True)
    return s


def snail_trail() -> Stage:
    s = Stage(3, TEAL_NIGHT)
    s.clearing()
    s.fireflies()
    s.put(props.full_moon(dull=True), 330, 84, 72)
    trail = path(
        "M20 404C140 330 400 350 330 312C280 288 400 280 470 272C430 284 350 292 400 306"
        "C500 346 290 372 220 404Z"
    )
    s.wash(trail, p.ICE, 0.8)
    s.wings()
    s.sparks(16, (180, 270, 460, 370), p.WHITE, 8)
    s.stand(animals.mouse(), 486, 290, 92)
    s.stand(ingredients.crystal(), 352, 298, 52)
    s.stand(ingredients.rainbow_herb(), 420, 346, 80)
    s.stand(ingredients.snail_shell(), 296, 366, 74)
    s.stand(figure(3), 102, 340, 146)
    s.stand(figure(2, "point"), 176, 368, 166)
    return s


def ransacked_garden() -> Stage:
    s = _clearing(4, VIOLET_NIGHT, (330, 78))
    s.stand(props.fence(), 180, 296, 170)
    s.stand(props.fence(), 352, 296, 170, flip=True)
    s.wash(oval(280, 336, 200, 30), p.BARK)
    for x, turn in ((232, -12), (366, 20)):
        s.stand(spirits.aster(), x, 326, 96, turn)
    s.stand(spirits.flower_spirit(), 298, 336, 142)
    s.stand(animals.rabbit(), 116, 364, 160, -6)
    s.put(props.carrot(), 222, 352, 66, 70)
    s.put(props.carrot(), 360, 356, 60, -105)
    s.stand(spirits.gnome(), 470, 360, 138, 14)
    s.put(ingredients.berry(), 520, 316, 62, 16)
    return s


def foggy_pond() -> Stage:
    s = _clearing(5, TEAL_NIGHT, (400, 84))
    s.flat(oval(340, 334, 220, 44), "#4aa6b8", 3)
    s.stand(figure(1, look=Look.AMAZED), 150, 322, 168)
    s.mist(150, 0.3)
    s.mist(216, 0.42)
    s.mist(292, 0.62)
    s.put(props.lily_pad(), 224, 356, 84)
    s.put(props.lily_pad(), 384, 342, 190)
    s.stand(animals.frog(), 382, 342, 142)
    return s


def hiding_owls() -> Stage:
    s = Stage(6, BLUE_NIGHT)
    s.clearing()
    s.put(props.full_moon(dull=True), 72, 128, 58)
    s.flat(puff(330, 106, 205, 104, 22, 0.1), p.PINE, 3)
    boughs = [
        limb(330, 360, 260, 0, 86, 8),
        limb(326, 236, 170, -68, 30, -14),
        limb(334, 216, 170, 66, 30, 14),
        limb(330, 150, 120, -44, 22, 8),
    ]
    s.flat(joined(boughs), _BOUGH, 3)
    s.wash(oval(332, 268, 25, 31), p.INK)
    for x, y, size, turn in (
        (198, 156, 62, -8),
        (458, 128, 64, 6),
        (262, 66, 54, -10),
        (392, 74, 54, 14),
        (332, 272, 48, 0),
    ):
        s.put(animals.owl(perched=False), x, y, size, turn)
    for x, y in ((184, 188), (474, 160), (252, 94), (398, 104)):
        s.flat(joined(leaf(x, y + 6, 34, 16, turn) for turn in (-75, -25, 30, 80)), p.TEAL)
    s.wings()
    s.glow(226, 300, 70)
    s.stand(animals.owl(perched=False), 150, 368, 132, 6)
    s.put(pieces.lantern(), 230, 322, 66)
    s.stand(figure(3, "point"), 480, 368, 146, flip=True)
    return s


def stolen_backpacks() -> Stage:
    s = Stage(7, TEAL_NIGHT)
    s.clearing()
    s.put(props.full_moon(dull=True), 200, 58, 54)
    s.flat(limb(540, 126, 390, -92, 30, 12, 0.4), _BOUGH, 3)
    s.trunk(546, 82, _BOUGH)
    s.wings()
    for x, turn in ((206, 8), (286, -5), (366, 6), (446, -8)):
        s.put(pieces.backpack(), x, 146, 68, turn)
    s.put(animals.squirrel(), 400, 64, 96)
    for number, (x, pose) in enumerate(((130, "point"), (236, "cheer"), (340, "rest"), (440, "cheer"))):
        s.stand(figure(number, pose, Look.AMAZED), x, 370, 142)
    return s


def picnic() -> Stage:
    s = Stage(8, VIOLET_NIGHT)
    s.clearing()
    s.put(props.full_moon(dull=True), 424, 84, 68)
    s.flat(limb(60, 96, 270, 82, 28, -12, 0.4), _BOUGH, 3)
    s.trunk(58, 84, _BOUGH)
    s.flat(
        joined(
            puff(x, y, 12, 26, 8).turned(turn, x, y)
            for x, y, turn in ((150, 50, 30), (262, 40, 50), (336, 66, 100), (120, 112, -30))
        ),
        p.MOSS,
    )
    s.trail("M212 72V116", 4, p.LIME)
    s.wings()
    s.put(spirits.eichelschling(), 204, 160, 116, -8)
    s.put(props.blanket(), 256, 346, 290)
    s.stand(animals.fox(), 330, 346, 158)
    s.stand(ingredients.honey(), 226, 354, 66)
    s.stand(ingredients.berry(), 170, 364, 44)
    s.stand(spirits.toadstool(), 536, 330, 70)
    s.stand(spirits.mushroom_eye(), 478, 346, 116, flip=True)
    s.stand(spirits.toadstool(), 440, 374, 56)
    return s


def stiff_necks() -> Stage:
    s = _clearing(9, BLUE_NIGHT, (300, 78))
    s.stand(animals.deer(), 510, 330, 150)
    for number in range(4):
        x = 178 + number * 84
        s.glow(x, 282, 52, p.ICE)
        s.stand(figure(number, look=Look.FROZEN), x, 356, 160)
    s.sparks(20, (130, 250, 480, 310), p.WHITE, 10)
    s.stand(spirits.gnome(), 86, 372, 118, -12)
    return s


def polishing_the_moon() -> Stage:
    s = Stage(10, BLUE_NIGHT)
    s.stars()
    s.glow(300, 120, 210, strength=0.85)
    for height, distance, start in ((220, 0.55, 0), (196, 0.3, 34), (176, 0.06, 8)):
        s.flat(joined(fir(x, 392, height + x * 7 % 46) for x in range(start, 640, 84)), s.depth(distance))
    s.hill(372, 0.14)
    s.wings()
    s.put(props.full_moon(), 300, 122, 164)
    s.put(props.cloth(), 372, 96, 48, 20)
    s.put(animals.raven(), 440, 128, 116)
    s.put(props.cloth(), 228, 160, 44, -30)
    s.put(animals.bat(), 166, 128, 122, 16)
    s.wash(sparkle(240, 46, 20) | sparkle(366, 190, 16), p.WHITE)
    for number, x in enumerate((150, 250, 350, 450)):
        s.stand(figure(number, "cheer"), x, 378, 128)
    return s


def missing_moon() -> Stage:
    s = _clearing(11, MOONLESS)
    s.wash(oval(300, 112, 62), "#0c0c2a", 0.7)
    s.wash(joined(sparkle(*polar(300, 112, 64, turn), 3 + turn * 7 % 8) for turn in range(0, 350, 13)), p.ICE)
    s.glow(460, 270, 130, p.AMBER, 0.5)
    s.stand(pieces.hourglass(), 464, 362, 190)
    s.stand(animals.owl(perched=False, wings_spread=True), 168, 356, 204, -6)
    s.stand(figure(2, "cheer", Look.AMAZED), 322, 368, 138)
    return s


def sleeping_badger() -> Stage:
    s = _clearing(12, MOONLESS)
    s.stand(props.burrow(), 430, 330, 280)
    s.put(animals.badger(asleep=True), 426, 282, 156, -6)
    s.stand(props.quilt(), 466, 356, 150)
    s.wash(
        joined(
            band("M0 0H10L0 11H10", 2.6).scaled(size, 0, 0).moved(x, y)
            for x, y, size in ((424, 164, 1.3), (450, 130, 1.8), (484, 88, 2.4))
        ),
        p.ICE,
    )
    for x, y in ((96, 374), (150, 368), (214, 376), (268, 366), (320, 372)):
        s.glow(x, y, 22)
        s.wash(star(x, y, 6, 6, 0.7), p.CREAM)
    s.stand(figure(0, look=Look.AMAZED), 116, 346, 150, 9)
    s.stand(figure(3, "point", Look.AMAZED), 216, 348, 152, 9)
    s.put(pieces.lantern(), 280, 302, 54)
    return s


def juggling_gnome() -> Stage:
    s = _clearing(13, VIOLET_NIGHT)
    s.glow(260, 210, 190, p.GOLD, 0.45)
    s.stand(spirits.gnome(), 262, 364, 176, -4)
    for index, spirit in enumerate(
        ("ghost", "moss-monster", "flower-spirit", "eichelschling", "mushroom-eye")
    ):
        turn = -84 + index * 42
        s.put(spirits.amulet(spirit), *polar(262, 236, 142, turn), 78, turn / 3)
    s.stand(animals.fox(), 496, 370, 134)
    return s


def pollen_cloud() -> Stage:
    s = _clearing(14, MOONLESS)
    s.glow(290, 220, 190, p.GOLD, 0.6)
    s.wash(puff(290, 210, 126, 78, 13), p.LEMON, 0.3)
    s.stand(figure(3, "point", Look.BLINDFOLDED), 290, 362, 200)
    s.sparks(36, (150, 110, 430, 210), p.LEMON, 7)
    s.stand(spirits.flower_spirit(), 112, 340, 150, 12)
    s.put(animals.bat(), 452, 130, 122, 10)
    s.stand(animals.mouse(), 444, 370, 108)
    return s


def all_at_once() -> Stage:
    s = Stage(15, BLUE_NIGHT)
    s.clearing()
    s.wash(path("M0 392C160 320 380 330 600 268V296C400 372 240 366 90 400H0Z"), p.LEMON, 0.7)
    s.wings()
    s.sparks(30, (60, 300, 560, 380), p.CREAM, 8)
    s.trail("M60 190H130M40 214H96M180 150H250M330 132H392", 4, p.ICE, 0.6)
    s.put(animals.deer(), 478, 220, 150, -14, flip=True)
    s.put(figure(1, "cheer"), 232, 244, 130, 16)
    s.put(figure(2, "point"), 340, 232, 134, 16)
    s.put(figure(0, "point"), 124, 292, 148, 16)
    s.put(animals.fox(), 284, 330, 100, 14, flip=True)
    s.put(animals.rabbit(), 420, 318, 110, 22, flip=True)
    return s


def glowing_hollow() -> Stage:
    s = _clearing(16, MOONLESS)
    s.mist(200, 0.2)
    s.stand(spirits.tree_spirit(), 320, 362, 320)
    s.glow(320, 304, 110, strength=0.85)
    s.wash(oval(320, 304, 25, 29), p.INK)
    s.wash(oval(320, 305, 20, 24), "#fff3a8")
    s.mist(352, 0.34)
    s.stand(animals.frog(), 496, 372, 92)
    s.stand(figure(1, "point", Look.AMAZED), 124, 368, 140)
    return s


def spirit_parade() -> Stage:
    s = Stage(17, MOONLESS)
    s.glow(300, 220, 250, strength=0.95)
    s.clearing()
    s.wings()
    s.trail("M40 362Q300 300 560 362", 40, p.SAND, 0.7)
    parade = (
        ("tree-spirit", 300, 326, 168),
        ("moss-monster", 214, 338, 104),
        ("mushroom-eye", 388, 338, 100),
        ("ghost", 140, 296, 96),
        ("gnome", 460, 354, 108),
        ("eichelschling", 76, 372, 98),
        ("flower-spirit", 532, 372, 104),
    )
    for spirit, x, foot, size in parade:
        s.stand(spirits.SPIRITS[spirit](), x, foot, size)
    return s


def moon_returns() -> Stage:
    s = _clearing(18, GOLDEN_NIGHT)
    s.glow(300, 150, 170)
    s.trail("M168 96L250 160M432 96L350 160", 2.4, p.CREAM)
    s.put(props.full_moon(), 300, 152, 132)
    s.put(animals.owl(perched=False, wings_spread=True), 162, 74, 116, -14)
    s.put(animals.owl(perched=False, wings_spread=True), 438, 74, 116, 14)
    s.put(spirits.ghost(), 300, 306, 128)
    s.glow(300, 340, 54)
    s.put(props.night_light(), 300, 346, 52)
    for number, x in enumerate((92, 180, 420, 508)):
        s.stand(figure(number, "cheer"), x, 368, 126)
    return s


def won() -> Stage:
    s = _clearing(19, GOLDEN_NIGHT)
    s.glow(300, 220, 190)
    for colour in (p.WHITE, p.PINK, p.MINT, p.GOLD):
        s.sparks(9, (170, 50, 430, 220), colour, 13)
    s.stand(figure(2, "cheer"), 204, 316, 130, 10)
    s.stand(figure(3, "cheer"), 398, 316, 130, -10)
    s.stand(props.cauldron(p.GOLD), 300, 362, 154)
    s.stand(figure(0, "cheer"), 116, 356, 156, -10)
    s.stand(figure(1, "cheer"), 486, 356, 150, 10)
    s.stand(animals.rabbit(), 194, 380, 88, 10)
    s.stand(animals.frog(), 408, 378, 72, -8)
    s.put(animals.bat(), 480, 110, 90, 14)
    return s


def lost() -> Stage:
    s = _clearing(20, BLUE_NIGHT)
    s.stand(props.cauldron(p.GREY), 300, 362, 160)
    s.put(props.soot(), 304, 140, 200)
    s.stand(animals.owl(perched=False, wings_spread=True), 134, 360, 176, -14)
    s.wash(dots((118, 318, 9), (142, 330, 6), (108, 256, 7)), p.COAL, 0.55)
    s.put(spirits.ghost(), 474, 222, 134, 14)
    s.stand(animals.hedgehog(), 450, 370, 84)
    return s


_CHAPTERS = (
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
    moon_returns,
)

VIGNETTES = {f"{number:02}": scene for number, scene in enumerate(_CHAPTERS, 1)} | {"won": won, "lost": lost}

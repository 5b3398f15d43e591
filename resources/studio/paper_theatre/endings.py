"""Each chapter's winning picture, with those whom its ending names, and the two for any chapter."""

from rulespal_desktop.schattenwald.setting import Setting

from . import animals, ingredients, pieces, props, spirits
from . import palette as p
from .apprentices import Look, figure
from .landscape import FESTIVE, Landscape
from .places import place
from .shapes import band, dots, joined, oval, puff, star
from .stage import Mood, Stage
from .vignettes import nut_bough, owlet


def _cheer(s: Stage, *xs: float, size: float = 136, first: int = 0) -> None:
    for number, x in enumerate(xs, first):
        s.stand(figure(number % 4, "cheer"), x, 376, size, 7 if x > 300 else -7)


def _sparkle(s: Stage, area: tuple[float, float, float, float] = (120, 60, 480, 220)) -> None:
    for colour in FESTIVE[:3]:
        s.sparks(6, area, colour, 11)


def somersault(s: Landscape) -> None:
    _sparkle(s)
    s.trail("M60 170C150 190 200 110 150 84", 3, p.CREAM, 0.7)
    s.put(animals.bat(), 124, 112, 120, 160)
    s.stand(owlet(wings_spread=True), 300, 366, 230)
    s.stand(spirits.toadstool(), 196, 378, 76)
    s.put(pieces.envelope(), 404, 246, 70, 16)
    s.stand(animals.squirrel(), 430, 380, 104)
    _cheer(s, 100, 526)


def soft_brush(s: Landscape) -> None:
    s.stand(spirits.moss_monster(), 530, 372, 84, 10)
    s.glow(420, 290, 100)
    s.stand(animals.hedgehog(), 140, 372, 150, flip=True)
    s.put(props.brush(), 226, 296, 92, 24)
    s.stand(figure(0, "cheer"), 320, 374, 176)
    s.put(pieces.lantern(), 396, 320, 70)
    s.put(spirits.ghost(), 474, 216, 128, -16)


def last_word(s: Landscape) -> None:
    _sparkle(s, (240, 130, 480, 230))
    s.stand(pieces.snail_mail(), 370, 366, 200, flip=True)
    s.stand(animals.mouse(), 510, 376, 90)
    _cheer(s, 96, 196, first=2, size=150)


def harvest(s: Landscape) -> None:
    _sparkle(s)
    s.stand(props.cauldron(), 400, 372, 150)
    s.put(props.basket(), 396, 222, 88, 24)
    s.stand(animals.rabbit(), 236, 372, 170)
    s.put(pieces.envelope(), 180, 322, 60, -14)
    for x in (80, 112, 144, 306):
        s.stand(props.carrot(), x, 376, 62)
    _cheer(s, 524, first=1)


def choir(s: Landscape) -> None:
    notes = ((200, 150), (262, 110), (340, 128), (400, 168))
    s.wash(
        joined(oval(x, y, 9, 7, -20) | band(f"M{x + 7} {y}v-30q6 10 14 12", 3.5) for x, y in notes), p.PINE
    )
    for x, foot, size in ((200, 316, 66), (400, 316, 66), (300, 360, 140)):
        s.put(props.lily_pad(), x, foot, size * 1.4)
        s.stand(animals.frog(), x, foot, size)
    s.stand(props.bucket(), 372, 374, 62)
    s.put(props.log(), 500, 356, 150)
    s.stand(owlet(), 496, 344, 100, -14)
    s.stand(figure(1, "cheer"), 100, 300, 136)


def tucked_up(s: Landscape) -> None:
    s.timber(band("M-20 310Q300 286 500 302", 22), 0.02)
    s.crown(496, 292, 34, 20, s.style.accent)
    for index, x in enumerate((130, 204, 278, 426)):
        s.put(owlet(asleep=True), x, 250, 82, index * 5 - 8)
    s.put(ingredients.cone(), 352, 250, 76)
    s.put(props.long_quilt(), 278, 286, 390)
    s.put(owlet(asleep=True), 516, 346, 58, 130)
    s.trail("M540 300q10 8 10 20M552 292q12 10 12 24", 2.4, p.CREAM)
    s.stand(figure(3), 64, 380, 120)


def given_back(s: Landscape) -> None:
    nut_bough(s)
    s.glow(110, 290, 90, p.ICE)
    s.stand(props.cauldron(p.ICE), 110, 370, 126)
    s.sparks(10, (60, 190, 160, 250), p.WHITE, 11)
    s.stand(animals.squirrel(), 420, 368, 156)
    for x, foot, turn in ((236, 350, -8), (308, 346, 6), (210, 382, -4), (284, 384, 8)):
        s.stand(pieces.backpack(), x, foot, 72, turn)
    s.put(pieces.envelope(), 312, 258, 66, 14)
    _cheer(s, 536, size=126)


def candle_stub(s: Landscape) -> None:
    s.put(props.blanket(), 280, 352, 340)
    s.stand(spirits.eichelschling(), 84, 366, 92)
    s.stand(animals.fox(), 210, 346, 156, flip=True)
    s.stand(props.basket(), 300, 346, 64)
    s.stand(ingredients.honey(), 340, 372, 54)
    s.stand(ingredients.berry(), 170, 378, 42)
    s.stand(spirits.mushroom_eye(), 530, 376, 84)
    s.glow(410, 262, 90)
    s.put(spirits.ghost(), 452, 236, 132, -8)
    s.put(props.candle(), 396, 232, 54)


def silvery_burp(s: Landscape) -> None:
    s.glow(300, 200, 130, p.WHITE)
    s.stand(props.cauldron(p.WHITE), 300, 372, 150)
    for x, y, r in ((300, 200, 24), (262, 160, 15), (336, 140, 20), (292, 104, 12)):
        s.wash(oval(x, y, r), p.LILAC, 0.7)
        s.wash(oval(x - r / 3, y - r / 3, r / 3), p.WHITE)
    _sparkle(s)
    _cheer(s, 84, 176)
    s.stand(spirits.gnome(), 450, 374, 124)
    s.put(props.spell_book(), 398, 322, 56, -16)
    s.stand(animals.deer(), 540, 366, 120)


def shining_moon(s: Landscape) -> None:
    s.beams(400, 100, range(100, 290, 22), 0.16)
    s.glow(400, 100, 190, strength=0.9)
    s.put(props.full_moon(), 400, 100, 160)
    s.put(props.cloth(), 472, 130, 42, 20)
    s.put(animals.bat(), 524, 150, 92, -14)
    s.put(animals.raven(), 250, 84, 84, flip=True)
    s.put(spirits.ghost(shy=True), 540, 290, 80, -14)
    s.firs(390, 190, 0.04, (590,))
    s.stand(owlet(), 400, 376, 116)
    s.stand(pieces.small_box(), 466, 382, 62)
    _cheer(s, 70, 150, 230, 310, size=120)


def _crumbs(s: Landscape, *places: tuple[float, float]) -> None:
    for x, y in places:
        s.glow(x, y, y / 14)
        s.wash(star(x, y, y / 40, 6, 0.7), p.CREAM)


def moon_crumbs(s: Landscape) -> None:
    s.stand(props.burrow(), 510, 312, 130)
    _crumbs(s, (330, 364), (384, 356), (428, 344), (464, 330), (496, 318))
    s.glow(270, 320, 90)
    s.stand(animals.mouse(), 264, 376, 140)
    s.stand(figure(2, "point", Look.AMAZED), 140, 374, 150)
    s.stand(animals.hedgehog(), 60, 378, 62, flip=True)


def tiptoed_past(s: Landscape) -> None:
    s.put(animals.badger(asleep=True), 230, 290, 190, -6)
    s.stand(props.quilt(), 278, 368, 176)
    _crumbs(s, (390, 378), (450, 380), (520, 376), (570, 366))
    s.stand(animals.fox(), 70, 374, 100, flip=True)
    _cheer(s, 430, 520, first=3)


def stamping_gnome(s: Landscape) -> None:
    s.glow(300, 250, 130, p.MINT, 0.4)
    s.stand(spirits.gnome(), 290, 366, 200, -9)
    s.put(pieces.envelope(), 390, 250, 80, 22)
    s.trail("M226 372l-22-8M232 382l-26 2M340 376l22-6", 3, p.MINT)
    _cheer(s, 110, 490, first=1, size=146)


def out_of_pollen(s: Landscape) -> None:
    s.glow(536, 236, 64)
    s.put(props.full_moon(), 536, 236, 48, 50)
    s.stand(spirits.flower_spirit(), 350, 374, 200, 10)
    s.stand(figure(3, "cheer"), 170, 374, 168)
    s.put(animals.bat(), 210, 120, 110, -10)


def wooden_hand(s: Landscape) -> None:
    s.glow(390, 120, 130)
    s.put(props.full_moon(), 392, 118, 108, 14)
    s.put(props.wooden_hand(), 456, 140, 270)
    for x, y in ((580, 100), (590, 124), (572, 148), (590, 172)):
        s.wash(puff(x, y, 44, 20, 10), p.mix(s.style.light, s.style.haze, y % 48 / 80))
    s.put(pieces.envelope(p.TAN), 430, 290, 70, -18)
    s.stand(animals.deer(), 80, 350, 120, flip=True)
    s.stand(figure(0, "cheer", Look.AMAZED), 200, 368, 140, 8)
    s.stand(animals.rabbit(), 316, 376, 108, 10)


def friendly_hmmm(s: Landscape) -> None:
    s.glow(300, 250, 170, strength=0.5)
    s.stand(spirits.tree_spirit(), 300, 368, 290)
    s.stand(animals.frog(), 196, 382, 62)
    s.stand(animals.mouse(), 404, 382, 66)
    s.put(animals.raven(), 420, 96, 60)
    _cheer(s, 96, 506, first=1)


def afraid_of_the_dark(s: Landscape) -> None:
    s.glow(300, 280, 190, strength=0.8)
    s.stand(props.ghost_with_the_moon(), 304, 364, 210)
    circle = (
        ("tree-spirit", 150, 330, 116),
        ("moss-monster", 448, 330, 90),
        ("eichelschling", 70, 376, 84),
        ("gnome", 176, 382, 86),
        ("mushroom-eye", 424, 382, 80),
        ("flower-spirit", 528, 376, 96),
    )
    for spirit, x, foot, size in circle:
        s.stand(spirits.SPIRITS[spirit](), x, foot, size)


def moon_returns(s: Landscape) -> None:
    s.beams(300, 84, range(110, 260, 20))
    s.glow(300, 84, 180)
    s.put(props.full_moon(), 300, 78, 124)
    for x, y, turn in ((236, 150, 20), (300, 162, 0), (364, 150, -20)):
        s.put(owlet(wings_spread=True), x, y, 76, turn)
    _sparkle(s, (60, 170, 540, 260))
    s.stand(props.cauldron(p.GOLD), 530, 340, 86)
    s.stand(animals.rabbit(), 60, 330, 76, -12)
    s.stand(spirits.gnome(), 220, 316, 66, 12)
    _cheer(s, 100, 184, size=124)
    s.put(owlet(), 432, 318, 116)
    s.put(props.glasses(), 432, 303, 84)
    s.put(spirits.ghost(), 304, 300, 128)
    s.glow(304, 340, 54)
    s.put(props.night_light(), 304, 346, 56)


_ENDINGS = (
    somersault,
    soft_brush,
    last_word,
    harvest,
    choir,
    tucked_up,
    given_back,
    candle_stub,
    silvery_burp,
    shining_moon,
    moon_crumbs,
    tiptoed_past,
    stamping_gnome,
    out_of_pollen,
    wooden_hand,
    friendly_hmmm,
    afraid_of_the_dark,
    moon_returns,
)


def endings() -> dict[str, str]:
    drawings = {}
    for number, (setting, scene) in enumerate(zip(Setting, _ENDINGS, strict=True), 1):
        s = place(setting)
        scene(s)
        drawings[f"{number:02}"] = s.svg()
    return drawings


def _clearing(seed: int, mood: Mood) -> Stage:
    s = Stage(seed, mood)
    s.clearing()
    s.fireflies()
    s.wings()
    return s


def won() -> str:
    s = _clearing(19, Mood("#34296e", "#ffd98a", "#124a52"))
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
    return s.svg()


def lost() -> str:
    s = _clearing(20, Mood("#232a66", "#86a9e6", "#1a2c5c"))
    s.stand(props.cauldron(p.GREY), 300, 362, 160)
    s.put(props.soot(), 304, 140, 200)
    s.stand(animals.owl(perched=False, wings_spread=True), 134, 360, 176, -14)
    s.wash(dots((118, 318, 9), (142, 330, 6), (108, 256, 7)), p.COAL, 0.55)
    s.put(spirits.ghost(), 474, 222, 134, 14)
    s.stand(animals.hedgehog(), 450, 370, 84)
    return s.svg()

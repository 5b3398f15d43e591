"""The game's cover, the adventure book's cover and the app's icon. None carries lettering."""

from . import animals, ingredients, pieces, spirits
from . import palette as p
from .apprentices import figure
from .cutout import Cutout
from .shapes import band, box, crescent, joined, leaf, oval, path, polar, sparkle
from .stage import TEAL_NIGHT, Stage


def game_cover() -> str:
    """The library crops this to a square at most, so all that matters is near the middle."""
    s = Stage(7, TEAL_NIGHT, 600, 450, corner=0)
    s.clearing()
    s.glow(300, 118, 130, strength=0.6)
    s.put(pieces.moon(), 300, 118, 112)
    s.put(spirits.ghost(), 450, 190, 124, -18)
    s.trunk(516, 80)
    s.trunk(78, 74)
    s.fireflies(14)
    s.wings()
    s.put(animals.owl(), 146, 150, 96)
    s.glow(318, 330, 100)
    s.stand(figure(0, "point"), 226, 402, 200)
    s.put(pieces.lantern(), 300, 350, 72)
    s.stand(animals.fox(), 392, 404, 124)
    s.stand(ingredients.mushroom(), 128, 404, 68)
    s.stand(ingredients.crystal(), 482, 408, 62)
    return s.svg()


def book_cover() -> str:
    """The upper third is left clear for the title."""
    c = Cutout()
    c.flat(box(0, 0, 300, 400, 10), p.INDIGO)
    c.tone(box(0, 0, 20, 400, 6), p.INK, 0.45)
    c.line(box(30, 14, 256, 372, 10).data, p.GOLD, 2.6)
    c.line(box(36, 20, 244, 360, 7).data, p.GOLD, 0.9)
    corner = joined(
        leaf(42, 26, length, 9, turn) for length, turn in ((24, 100), (30, 135), (24, 170))
    ).paired(158)
    c.flat(corner | corner.turned(180, 158, 200), p.GOLD)
    c.flat(
        joined(
            leaf(*polar(158, 256, 92, turn), 22, 10, turn + (55 if turn < 0 else -55))
            for turn in range(-170, 171, 20)
        ),
        p.GOLD,
    )
    window = oval(158, 256, 90)
    c.piece(
        window,
        p.TEAL,
        (oval(158, 250, 66), "#63c0b0"),
        (oval(158, 250, 42), "#9adfc8"),
        (oval(158, 366, 130, 62), p.PINE),
    )
    trees = band("M96 330Q108 250 92 180M102 250L130 214M100 222L70 200", 13).paired(158)
    c.flat(trees & window, "#12404c")
    c.line(window.data, p.GOLD, 4)
    c.add(pieces.moon(), 160, 200, 44)
    c.add(animals.owl(), 158, 276, 92)
    c.flat(
        joined(sparkle(x, y, r) for x, y, r in ((58, 160, 6), (258, 158, 7), (60, 340, 4), (256, 342, 4))),
        p.LEMON,
    )
    return c.sheet(300, 400)


def app_icon() -> str:
    """An owl behind an open rulebook."""
    c = Cutout()
    c.piece(box(3, 3, 94, 94, 22), p.INDIGO, (oval(50, 62, 42), p.TEAL), ink=1.4)
    c.flat(crescent(84, 20, 7), p.LEMON)
    c.add(animals.owl(perched=False), 50, 46, 72)
    c.piece(path("M10 62L50 68L90 62V86L50 92L10 86Z"), p.WINE, ink=1.8)
    page = path("M50 66Q34 54 14 58V81Q34 78 50 88Z")
    c.piece(page, p.CREAM, ink=1.8)
    c.piece(page.mirrored(), p.CREAM, ink=1.8)
    c.line("M21 66Q33 65 43 71M21 73Q33 72 43 78M79 66Q67 65 57 71M79 73Q67 72 57 78", p.TAN)
    return c.sheet(100, 100)

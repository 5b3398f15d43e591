"""The lesson for each rule, played with the team's own portraits and the chapter's spirits."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.schattenwald.campaign.novelties import LastingRule
from rulespal_desktop.schattenwald.pieces import Animal, Ingredient, SpecialRule, Spirit
from rulespal_desktop.schattenwald.setting import Setting
from rulespal_desktop.schattenwald.sight import OWL
from rulespal_desktop.schattenwald.view import View
from rulespal_desktop.ui.schattenwald import paint, pictures
from rulespal_desktop.ui.schattenwald.forest_box.scene import Face
from rulespal_desktop.ui.schattenwald.models.session import Session
from rulespal_desktop.ui.schattenwald.pictures import piece, tool
from rulespal_desktop.ui.schattenwald.table.teaching.demo_box import DemoBox
from rulespal_desktop.ui.teaching.lesson import LessonStep, PlayedLesson, Prop

BASICS = ONE_BACKPACK, GIVING = "one-backpack", "giving"
"""What the first chapter adds to its guide."""
_BERRY, _HONEY, _MUSHROOM = map(pictures.of, (Ingredient.BERRY, Ingredient.HONEY, Ingredient.MUSHROOM))
_YES, _NO, _CARD = piece("tick"), tool("no"), piece("card-back")


def topics_of(view: View) -> list[str]:
    """In the order in which they build on each other. The first chapter has none of these."""
    lasting = {
        GIVING: any(seat.amulets for seat in view.seats),
        LastingRule.SPIRITS: view.spirits,
        LastingRule.AMULETS: any(seat.amulets for seat in view.seats),
        LastingRule.DROPS: view.drops is not None,
        LastingRule.HOURGLASS: view.hourglass,
    }
    return [*(topic for topic, holds in lasting.items() if holds), *view.rules]


def lessons_for(topics: Iterable[str], session: Session) -> list[PlayedLesson]:
    script = _Script(session.view, session.portraits, session.setting)
    return [
        PlayedLesson(f"schattenwald/{topic}", getattr(script, topic.replace("-", "_"))()) for topic in topics
    ]


@dataclass(frozen=True)
class _Plate:
    """Stands for a button or a task's circle. `roundness` is the corners' share of the side."""

    fill: QColor
    edge: QColor
    roundness: float

    def draw(self, painter: QPainter, room: QRectF, done: float) -> None:
        paint.plate(painter, room, room.height() * self.roundness, self.fill, self.edge, room.height() / 30)


def _taker(seat: Prop, x: float) -> Prop:
    return Prop("", x, 5.8, 2, (seat.picture,), tool("draw"), live=_Plate(paint.VIOLET, paint.LILAC, 0.24))


def _task(x: float, y: float) -> dict[str, Prop]:
    """The hedgehog needs two berries."""
    circle = Prop("", x, y, 2.6, (_BERRY, _BERRY), live=_Plate(paint.IVORY, paint.TAN, 0.5))
    return {"task": circle, "animal": Prop(pictures.of(Animal.HEDGEHOG), x, y - 1.5, 1.7)}


def _pack(x: float, y: float) -> Prop:
    return Prop(piece("backpack"), x, y, 2.6)


def _berry(x: float, y: float) -> Prop:
    return replace(_tile(_BERRY, x, y), size=1.2)


def _card(*things: str, x: float = 6, y: float = 2.1) -> Prop:
    return Prop(_CARD, x, y, 3.8, things)


def _tile(thing: str, x: float, y: float) -> Prop:
    return Prop(piece("tile"), x, y, 2, (thing,))


def _drops(count: int = 3) -> dict[str, Prop]:
    drops = {f"drop-{n}": Prop(piece("drop"), 11, 1 + n * 1.25, 1.2) for n in range(count)}
    return {"x-field": Prop(piece("x-field"), 11, 5.6, 1.8), **drops}


def _lost(*numbers: int) -> dict[str, Prop]:
    return {f"drop-{n}": Prop(piece("drop"), 11 + (n - 2) * 0.4, 5.6, 1, opacity=0.6) for n in numbers}


def _tilting(words: Phrase, box: DemoBox, found: str, sign: str = "") -> LessonStep:
    props = {
        "box": Prop("", 6, 3.5, 8.4, live=box),
        "finger": Prop("", 4.2, 4.9, 5),
        "aside": Prop("", 7.8, 4.9),
    }
    return LessonStep(words, props, "finger", "aside", {"found": Prop(found, 10.6, 1.5, 2.5, sign=sign)})


class _Script:
    """One method for each topic, named after it."""

    def __init__(self, view: View, portraits: Sequence[str], setting: Setting) -> None:
        worn = [(spirit, n) for n, seat in enumerate(view.seats) for spirit in seat.amulets if spirit]
        if SpecialRule.AMULET_SWAP in view.rules or not worn:
            worn = [(next(iter(view.spirits), Spirit.GHOST), 1)]
        spirit, wearer = worn[-1]
        self._kind, self._setting, self._drops_left = spirit, setting, view.drops or 0
        self._spirit, self._amulet = pictures.of(spirit), pictures.amulet(spirit)
        self._second_spirit = pictures.of(next(each for each in (*view.spirits, *Spirit) if each != spirit))
        self._one = Prop(portraits[wearer - 1], 3.2, 5.5, 2.3)
        self._other = Prop(portraits[wearer], 7.6, 5.5, 2.3)
        self._seats = {"one": self._one, "other": self._other}

    def one_backpack(self) -> tuple[LessonStep, ...]:
        words = translate("Lessons", "All that an animal needs must be in one backpack, not in two.")
        goal = _task(10.2, 5.3)
        props = {
            "one": replace(self._one, x=1, y=1.7, size=1.6),
            "half": _pack(2.8, 1.6),
            "berry": _berry(2.8, 1.9),
            "no": Prop(_NO, 4.9, 1.7, 1.7),
            "other half": _pack(7, 1.6),
            "other berry": _berry(7, 1.9),
            "other": replace(self._other, x=8.8, y=1.7, size=1.6),
            "gatherer": replace(self._other, x=1, y=5.3, size=1.6),
            "pack": _pack(3.1, 5),
            **goal,
            "both": Prop("", 3.1, 5.3, 2.8),
            "first": _berry(2.5, 5.3),
            "second": _berry(3.7, 5.3),
        }
        after = {"animal": goal["animal"].signed(tool("heart")), "task": goal["task"].signed(_YES)}
        return (LessonStep(words, props, "both", "task", after, along=("first", "second")),)

    def giving(self) -> tuple[LessonStep, ...]:
        words = translate("Lessons", "Who needs this card? Choose that friend’s portrait under the box.")
        goal = _task(10.2, 2.5)
        props = {
            "box": Prop("", 3.2, 2.3, 5.6, live=DemoBox(Ingredient.BERRY, self._setting, found=True)),
            "one": _taker(self._one, 1.8),
            "other": _taker(self._other, 4.4),
            **goal,
            "gatherer": replace(self._other, x=8.1, y=5.8, size=1.6),
            "pack": _pack(10.2, 5.5),
            "first": _berry(9.6, 5.8),
            "second": _berry(4.4, 3.2).faded(),
        }
        after = {"second": _berry(10.8, 5.8), "task": goal["task"].signed(_YES)}
        return (LessonStep(words, props, "other", after=after),)

    def spirits(self) -> tuple[LessonStep, ...]:
        look = translate("Lessons", "Spirits hide behind the trees. Look well before you draw!")
        draw = translate("Lessons", "Draw a spirit, and you get nothing and lose a magic drop.")
        tile = _tile(_BERRY, 4.5, 2.1)
        spirit = Prop(self._spirit, 6.3, 2.1, 1.7)
        props = {
            "one": self._one,
            **_drops(),
            "card": _card(x=5.4),
            "tile": replace(tile, size=1.5),
            "spirit": spirit,
        }
        after = {
            "spirit": Prop(self._spirit, 5.6, 5, 3.2),
            "tile": props["tile"].faded(0.7).signed(_NO),
            "one": self._one.signed(tool("warning")),
        }
        return (
            _tilting(look, DemoBox(self._kind, self._setting), self._spirit, tool("warning")),
            LessonStep(draw, props, "one", after=after | _lost(2), spotlight="drops"),
        )

    def amulets(self) -> tuple[LessonStep, ...]:
        words = translate(
            "Lessons", "Give a spirit’s card to the friend with its amulet. Then it cannot harm you."
        )
        spirit, tile = Prop(self._spirit, 6.3, 2.1, 1.7), replace(_tile(_BERRY, 4.5, 2.1), size=1.5)
        amulet = Prop(self._amulet, 9.3, 5, 1.7)
        props = {**self._seats, "card": _card(x=5.4), "tile": tile, "spirit": spirit, "amulet": amulet}
        after = {
            "card": _card(x=5.4).faded(),
            "spirit": Prop(self._spirit, 10.6, 1.1, 1.5, degrees=25, opacity=0.55),
            "amulet": Prop(self._amulet, 9, 2.7, 2.6, sign=tool("ward")),
            "tile": replace(tile, x=5.8, y=5.6, sign=_YES),
        }
        return (LessonStep(words, props, "other", after=after, spotlight="amulets"),)

    def drops(self) -> tuple[LessonStep, ...]:
        words = translate("Lessons", "The drops belong to you all. Owe one when none is left, and you lose.")
        none = Prop(piece("drop"), 11, 1.6, 1.8, sign=_NO, opacity=0.6)
        props = {
            "one": self._one,
            **_drops(0),
            **_lost(1, 2),
            "none": none,
            "card": _card(self._spirit, x=5.4),
        }
        after = {
            "one": self._one.faded(),
            "card": props["card"].faded(),
            "end": Prop(pictures.ending(False), 5, 3.5, 6.4, sign=tool("warning")),
        }
        return LessonStep(words, props, "one", after=after, spotlight="drops"), self._play_on()

    def _play_on(self) -> LessonStep:
        """Shows the team's real drops, or the picture of losing would pass for this game's end."""
        words = translate("Lessons", "That was only pretend: you have not lost. Play on!")
        apart = min(1.7, 10 / max(1, self._drops_left))
        drops = {
            f"drop-{n}": Prop(piece("drop"), 6 + (n - (self._drops_left - 1) / 2) * apart, 1.5, apart)
            for n in range(self._drops_left)
        }
        seats = {"one": replace(self._one, x=2.2, y=4.8), "other": replace(self._other, x=9.8, y=4.8)}
        props = {**drops, **seats, "play": Prop(tool("play"), 6, 4.8, 2.4)}
        after = {name: seat.signed(tool("heart")) for name, seat in seats.items()}
        return LessonStep(words, props, "play", after=after, spotlight="drops")

    def hourglass(self) -> tuple[LessonStep, ...]:
        late = translate("Lessons", "When the sand has run out, a card with an hourglass costs two drops.")
        flip = translate("Lessons", "Turn the hourglass before that. It costs only one drop.")
        glass, sticker = Prop(piece("hourglass"), 2, 2.2, 3.4), piece("hourglass-sticker")
        drawn = {
            "glass": glass.signed(tool("warning")),
            "one": self._other,
            "card": _card(_BERRY),
            **_drops(),
        }
        turned = replace(glass, x=5, y=3.5, size=5)
        return (
            LessonStep(
                late, drawn, "one", after={"card": _card(sticker), **_lost(1, 2)}, spotlight="hourglass"
            ),
            LessonStep(
                flip,
                {"glass": replace(turned, degrees=-180), **_drops()},
                "glass",
                after={"glass": turned.signed(_YES), **_lost(2)},
                spotlight="hourglass",
            ),
        )

    def no_backpacks(self) -> tuple[LessonStep, ...]:
        words = translate("Lessons", "No backpacks today! Draw only what you need right now.")
        pack, need = Prop(piece("backpack"), 9.5, 1.8, 2.6, sign=_NO), _tile(_BERRY, 9.5, 5.2).faded(0.4)
        props = {"pack": pack, "need": need, "card": _card(x=3, y=3.5), "tile": _tile(_BERRY, 3, 3.5)}
        after = {"tile": _tile(_BERRY, 9.5, 5.2).signed(_YES)}
        return (LessonStep(words, props, "tile", "need", after, spotlight="path"),)

    def ingredient_path(self) -> tuple[LessonStep, ...]:
        words = translate("Lessons", "Find the things on the path in order. Lay each on its place.")
        return (self._path(words, _HONEY, _BERRY, _MUSHROOM),)

    def spirit_path(self) -> tuple[LessonStep, ...]:
        words = translate(
            "Lessons", "Now you want the spirits! Draw them in order, and lay them on the path."
        )
        return (self._path(words, self._second_spirit, self._spirit, self._second_spirit),)

    def speaking_forbidden(self) -> tuple[LessonStep, ...]:
        words = translate("Lessons", "Hush! The other seats get covered. A whisper shows them, for one drop.")
        hush = pictures.of(SpecialRule.SPEAKING_FORBIDDEN)
        props = {
            "other": Prop(self._other.picture, 3.4, 2, 2.3),
            "pack": Prop(piece("backpack"), 6.4, 2, 3, sign=hush, opacity=0.5),
            "whisper": Prop(hush, 5, 5.4, 2),
            **_drops(),
        }
        after = {"pack": Prop(piece("backpack"), 6.4, 2, 3, (_BERRY,), tool("eye")), **_lost(2)}
        return (LessonStep(words, props, "whisper", after=after, spotlight="drops"),)

    def fog(self) -> tuple[LessonStep, ...]:
        words = translate("Lessons", "Fog makes the colours pale. Tilt the box, and go by the shapes.")
        return (_tilting(words, DemoBox(Ingredient.MUSHROOM, self._setting, fog=True), _MUSHROOM),)

    def dense_forest(self) -> tuple[LessonStep, ...]:
        words = translate("Lessons", "The cards stand far back in the dark. Tilt the box a long way.")
        return (_tilting(words, DemoBox(Ingredient.HONEY, self._setting, dense=True), _HONEY),)

    def owls(self) -> tuple[LessonStep, ...]:
        look = translate("Lessons", "Owls are hiding in the forest. Everyone must find their own.")
        call = translate("Lessons", "Point at the owl, then draw its card. Now the owl is yours!")
        owl = Prop(pictures.OWL, 6.2, 2.1, 1.8)
        props = {"other": self._other, "card": _card(x=5.4), "owl": owl}
        after = {
            "card": _card().to(self._other, 1).faded(),
            "owl": Prop(pictures.OWL, 9.8, 5.3, 2.2, sign=_YES),
        }
        return (
            _tilting(look, DemoBox(OWL, self._setting), pictures.OWL),
            LessonStep(call, props, "owl", after=after, spotlight="owls"),
        )

    def eyes_closed(self) -> tuple[LessonStep, ...]:
        words = translate(
            "Lessons", "You cannot see into your own box. Choose the eye, and a friend looks for you."
        )
        closed = pictures.of(SpecialRule.EYES_CLOSED)
        props = {
            "one": Prop(self._one.picture, 1.8, 2.2, 2.3, sign=closed),
            "other": Prop(self._other.picture, 10.2, 2.2, 2.3),
            "box": Prop("", 6, 2.2, 4.6, live=DemoBox(Ingredient.BERRY, self._setting, face=Face.REAR)),
            "eye": Prop(tool("eye"), 6, 5.5, 2),
        }
        after = {
            "note": _tile(_BERRY, 7.8, 3.3).signed(piece("pin")),
            "other": props["other"].signed(tool("eye")),
        }
        return (LessonStep(words, props, "eye", after=after),)

    def neck_stiffening(self) -> tuple[LessonStep, ...]:
        words = translate(
            "Lessons", "No box can be tilted. Pass it to a friend, who sees it from another side."
        )
        box, place = (
            Prop("", 3.2, 2.2, 4.8, live=DemoBox(Ingredient.BERRY, self._setting)),
            Prop("", 7.6, 2.2),
        )
        props = {
            **self._seats,
            "stiff": Prop(tool("tilt"), 11, 1.1, 1.7, sign=_NO),
            "place": place,
            "box": box,
        }
        after = {"note": _tile(_BERRY, 10.2, 5.5), "other": self._other.signed(tool("eye"))}
        return (LessonStep(words, props, "box", "place", after),)

    def amulet_swap(self) -> tuple[LessonStep, ...]:
        words = translate(
            "Lessons", "The amulets change hands and then lie face down. Remember who has which!"
        )
        place = Prop("", 7.6, 2.6)
        props = {**self._seats, "place": place, "amulet": Prop(self._amulet, 3.2, 2.6, 2.6)}
        after = {"amulet": Prop(tool("amulet-back"), 7.6, 2.6, 2.6)}
        return (LessonStep(words, props, "amulet", "place", after, spotlight="amulets"),)

    def simultaneous(self) -> tuple[LessonStep, ...]:
        words = translate(
            "Lessons", "Nobody waits for a turn. Be quick: a friend who waits too long may draw alone!"
        )
        first, second = _card(_BERRY, x=3.2), _card(_HONEY, x=7.6)
        hurry = Prop(pictures.of(SpecialRule.SIMULTANEOUS), 10.8, 1.3, 2)
        props = {**self._seats, "hurry": hurry, "first": first, "second": second}
        after = {"first": replace(first, y=3.8, size=2.4), "second": replace(second, y=3.8, size=2.4)}
        return (LessonStep(words, props, "one", after=after),)

    def _path(self, words: Phrase, done: str, wanted: str, later: str) -> LessonStep:
        props = {
            "done": _tile(done, 3, 5.5).signed(_YES),
            "next": _tile(wanted, 6, 5.5).faded(0.4),
            "later": _tile(later, 9, 5.5).faded(0.4),
            "card": _card(x=3.4),
            "tile": _tile(wanted, 3.4, 2.1),
        }
        after = {"tile": _tile(wanted, 6, 5.5).signed(_YES), "card": _card(x=3.4).faded()}
        return LessonStep(words, props, "tile", "next", after, spotlight="path")

"""The one line that says what can be done now, and other things put into words."""

from collections.abc import Iterable, Sequence

from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.schattenwald import events
from rulespal_desktop.schattenwald.pieces import Perk, Player, SpecialRule
from rulespal_desktop.schattenwald.setup import Card
from rulespal_desktop.schattenwald.sight import Decoy, Owl, Thing
from rulespal_desktop.schattenwald.state import PeekKind
from rulespal_desktop.schattenwald.view import View
from rulespal_desktop.schattenwald.words.log import describe
from rulespal_desktop.schattenwald.words.names import OWL as OWL_NAME
from rulespal_desktop.schattenwald.words.names import name_of
from rulespal_desktop.ui.schattenwald import pictures
from rulespal_desktop.ui.schattenwald.models.moves import (
    BoxAt,
    CardIn,
    Figure,
    Load,
    Offered,
    PathTile,
    Place,
    TaskAt,
)
from rulespal_desktop.ui.services.devices import Device

Signed = tuple[Phrase, str]
"""Words, and a picture that means them."""


def _by_device(mouse: Phrase, touch: Phrase, keys: Phrase) -> dict[Device, Phrase]:
    return {Device.MOUSE: mouse, Device.TOUCH: touch, Device.KEYS: keys}


PUT_BACK = _by_device(
    translate("Prompt", "Esc puts it back."),
    translate("Prompt", "Tap beside it to put it back."),
    translate("Prompt", "Esc puts it back."),
)
AIM = _by_device(
    translate("Prompt", "Click the owl in the box. That draws the card."),
    translate("Prompt", "Tap the owl in the box. That draws the card."),
    translate("Prompt", "Move the ring onto the owl with the arrow keys. Enter draws the card."),
)
_SEARCH = _by_device(
    translate("Prompt", "{name}, tilt the box with the mouse and click what you find. Who gets the card?"),
    translate("Prompt", "{name}, tilt the box with a finger and tap what you find. Who gets the card?"),
    translate("Prompt", "{name}, arrow keys tilt the box, and Enter pins a find. D draws, C gives the card."),
)
_SEARCH_FOR_ONESELF = _by_device(
    translate("Prompt", "{name}, tilt the box with the mouse and click what you find. Draw or swap?"),
    translate("Prompt", "{name}, tilt the box with a finger and tap what you find. Draw or swap?"),
    translate("Prompt", "{name}, arrow keys tilt the box, and Enter pins a find. D draws, W swaps."),
)
_DRAG_A_TILE = translate("Prompt", "{name}, drag one ingredient from the card into your backpack.")
_COLLECT = _by_device(
    _DRAG_A_TILE,
    _DRAG_A_TILE,
    translate("Prompt", "{name}, choose an ingredient, and press Enter twice."),
)
_DRAG_THE_TILES = translate("Prompt", "{name}, you have all it takes! Drag the tiles onto the glowing task.")
_COMPLETE = _by_device(
    _DRAG_THE_TILES,
    _DRAG_THE_TILES,
    translate("Prompt", "{name}, you have all it takes! Press Enter on the glowing task."),
)
_DRAG_ONTO_THE_PATH = translate("Prompt", "That is the next step! Drag it onto the glowing stone.")
LAY = _by_device(
    _DRAG_ONTO_THE_PATH, _DRAG_ONTO_THE_PATH, translate("Prompt", "That is the next step! Enter lays it.")
)

_PEEKS = {
    PeekKind.GLIMPSE: translate("Prompt", "Look quickly, and remember what you see!"),
    PeekKind.WHISPER: translate("Prompt", "Psst! For a moment you may look at every seat."),
    PeekKind.LANTERN: translate("Prompt", "The lantern shines through the trees. Look quickly!"),
    PeekKind.AMULETS: translate(
        "Prompt", "The amulets have moved on. Remember who has which: they turn face down."
    ),
}
_NEWS = (
    events.Startled,
    events.WardedOff,
    events.SandChecked,
    events.DropsLost,
    events.OwlKept,
    events.OwlMissed,
    events.IngredientLaid,
    events.SpiritLaid,
    events.TaskCompleted,
)


def thing_name(thing: Thing) -> Phrase:
    if isinstance(thing, Decoy):
        return translate("Prompt", "something harmless")
    return OWL_NAME if isinstance(thing, Owl) else name_of(thing)


def listed(things: Iterable[Thing]) -> Phrase:
    return Phrase("", "{things}").format(things=tuple(map(thing_name, things)))


def things_on(card: Card) -> Phrase:
    return listed((*card.ingredients, *creatures_on(card)))


def creatures_on(card: Card) -> list[Thing]:
    return [*([card.spirit] if card.spirit else []), *([Owl.OWL] if card.owl else [])]


def news_of(happened: Iterable[events.Event], names: Sequence[str]) -> list[Phrase]:
    """What of a move must not be missed."""
    news = [event for event in happened if isinstance(event, _NEWS)]
    weightier = [event for event in news if event != events.SandChecked(running=True)]
    lines = (describe(event, names) for event in weightier or news)
    return [line for line in lines if line]


def seat_with_keys(view: View) -> int | None:
    """When a family plays all at once, the last person's seat has keys of its own."""
    people = [number for number, seat in enumerate(view.seats) if seat.player is Player.HUMAN]
    return people[-1] if view.turn is None and view.strict_turns and len(people) > 1 else None


def serves_no_goal(view: View) -> bool:
    """Whether tiles in a backpack are of no use for winning: a path takes only what has just been drawn."""
    return None not in view.done_by and not view.outcome


def carrying(load: Load, places: Sequence[Place]) -> Signed:
    """`places` are those where it may be put down."""
    backpack = pictures.piece("backpack")
    match load:
        case BoxAt():
            return translate("Prompt", "Which seat gets this box?"), pictures.tool("swap")
        case CardIn():
            return translate("Prompt", "Which seat gets this card?"), pictures.tool("draw")
        case Figure():
            return translate("Prompt", "Which task will this friend gather?"), pictures.tool("heart")
        case PathTile():
            return translate("Prompt", "Put it on the glowing stone."), pictures.of(
                SpecialRule.INGREDIENT_PATH
            )
        case Offered():
            return translate("Prompt", "Put it into the glowing backpack."), backpack
    if not places:
        return translate("Prompt", "No task can take this just now."), pictures.tool("no")
    if not any(isinstance(place, TaskAt) for place in places):
        snail = pictures.of(Perk.SNAIL_MAIL)
        return translate("Prompt", "The snail takes it to a glowing backpack, once."), snail
    return translate("Prompt", "Put it on a task that glows."), pictures.piece("tick")


def prompt(view: View, holder: int, names: Sequence[str], device: Device, *, earns_marks: bool) -> Signed:
    """For a person who acts as `view.seat` and is shown the box of `holder`."""
    if view.peek and view.peek.kind is PeekKind.GLIMPSE and not view.seats[holder].box.sight:
        closed = pictures.of(SpecialRule.EYES_CLOSED)
        return translate("Prompt", "Keep your eyes closed: the others are looking."), closed
    if view.peek and view.peek.seconds is None:
        text = translate("Prompt", "No peeking, {name}! Everyone else: tilt the box, and say what you find.")
        return text.format(name=names[holder]), pictures.of(SpecialRule.EYES_CLOSED)
    if view.peek:
        return _PEEKS[view.peek.kind], pictures.tool("eye")
    busy = (n for n, seat in enumerate(view.seats) if seat.in_the_forest and seat.player is Player.HUMAN)
    if (seat := next(busy, None)) is not None:
        text, sign = _in_the_forest(view, seat, device, earns_marks)
        return text.format(name=names[seat]), sign
    text, sign = _before_the_box(view, holder, device)
    return text.format(name=names[view.seat], holder=names[holder]), sign


def _in_the_forest(view: View, number: int, device: Device, earns_marks: bool) -> Signed:
    seat = view.seats[number]
    if number == seat_with_keys(view):
        return translate("Prompt", "{name}, your keys are shown on your box."), pictures.piece("backpack")
    if seat.offer and serves_no_goal(view):
        if not earns_marks:
            return translate("Prompt", "{name}, no tile from here helps you win."), pictures.tool("nothing")
        text = translate("Prompt", "{name}, no tile from here helps you win. You may keep one for the bonus.")
        return text, pictures.BONUS
    if seat.offer:
        return _COLLECT[device], pictures.piece("backpack")
    animals = (pictures.of(view.tasks[task].animal) for task in seat.fitting_tasks)
    return _COMPLETE[device], next(animals, pictures.piece("tick"))


def _before_the_box(view: View, holder: int, device: Device) -> Signed:
    seat, box = view.seats[holder], view.seats[holder].box
    if seat.covered:
        text = translate("Prompt", "Hush! You cannot see what {holder} has. Swap, stand still or whisper.")
        return text, pictures.of(SpecialRule.SPEAKING_FORBIDDEN)
    if seat.player is not Player.HUMAN:
        return translate(
            "Prompt", "Only {holder} may look into this box. Ask, or swap for it."
        ), pictures.tool("ask")
    if not box.compartments:
        return translate("Prompt", "{name}, this box is empty. Look into another one."), pictures.tool(
            "all-boxes"
        )
    if SpecialRule.EYES_CLOSED in view.rules:
        if view.helpers_look_freely:
            text = (
                translate("Prompt", "{name}, close your eyes, so that the others can look into your box.")
                if box.glimpses_left
                else translate("Prompt", "{name}, do you trust the others? Draw, swap or stand still.")
            )
        elif box.glimpses_left and sum(seat.player is Player.HUMAN for seat in view.seats) > 1:
            text = translate("Prompt", "{name}, your eyes are closed. Let the others take a glimpse for you.")
        else:
            text = translate(
                "Prompt", "{name}, your eyes are closed. Go by the others’ glimpses, then draw or swap."
            )
        return text, pictures.of(SpecialRule.EYES_CLOSED)
    if view.restless:
        text = translate(
            "Prompt", "All at once! Draw or swap before a ring runs out, or that friend draws blind."
        )
        return text, pictures.of(SpecialRule.SIMULTANEOUS)
    if box.sight and box.sight.fixed_tilt:
        text = translate(
            "Prompt", "{name}, your neck is stiff. Draw, or swap to see the box from another seat."
        )
        return text, pictures.of(SpecialRule.NECK_STIFFENING)
    if view.turn is None:
        text = translate("Prompt", "All at once! Tilt any box, and pull its tab to draw.")
        return text, pictures.of(SpecialRule.SIMULTANEOUS)
    may_give = not view.strict_turns and sum(seat.player is Player.HUMAN for seat in view.seats) > 1
    return (_SEARCH if may_give else _SEARCH_FOR_ONESELF)[device], pictures.tool("tilt")

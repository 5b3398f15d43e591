"""The one line that says what can be done now, and other things put into words."""

from collections.abc import Iterable, Sequence

from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.schattenwald import events
from rulespal_desktop.schattenwald.actions import Draw
from rulespal_desktop.schattenwald.pieces import Player, SpecialRule
from rulespal_desktop.schattenwald.setup import Card
from rulespal_desktop.schattenwald.sight import Decoy, Owl, Thing
from rulespal_desktop.schattenwald.state import PeekKind
from rulespal_desktop.schattenwald.view import View
from rulespal_desktop.schattenwald.words.log import describe
from rulespal_desktop.schattenwald.words.names import OWL as OWL_NAME
from rulespal_desktop.schattenwald.words.names import name_of
from rulespal_desktop.ui.schattenwald.models.moves import BoxAt, Load, Offered, Place, TaskAt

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


def carrying(load: Load, places: Sequence[Place]) -> Phrase:
    """`places` are those where it may be put down."""
    if isinstance(load, BoxAt):
        return translate("Prompt", "Which seat gets this box? Esc puts it back.")
    if isinstance(load, Offered):
        return translate("Prompt", "Put it into the glowing backpack. Esc puts it back.")
    if not places:
        return translate("Prompt", "No task can take this just now. Esc puts it back.")
    if not any(isinstance(place, TaskAt) for place in places):
        return translate("Prompt", "The snail takes it to a glowing backpack, once. Esc puts it back.")
    return translate("Prompt", "Put it on a task that glows. Esc puts it back.")


def prompt(view: View, holder: int, names: Sequence[str]) -> Phrase:
    """For a person who acts as `view.seat` and is shown the box of `holder`."""
    if view.peek and view.peek.kind is PeekKind.GLIMPSE and not view.seats[holder].box.sight:
        return translate("Prompt", "Keep your eyes closed: the others are looking.")
    if view.peek:
        return _PEEKS[view.peek.kind]
    busy = (n for n, seat in enumerate(view.seats) if seat.in_the_forest and seat.player is Player.HUMAN)
    if (seat := next(busy, None)) is not None:
        return _in_the_forest(view, seat).format(name=names[seat])
    return _before_the_box(view, holder).format(name=names[holder])


def _in_the_forest(view: View, seat: int) -> Phrase:
    if view.seats[seat].offer:
        return translate("Prompt", "{name}, drag one ingredient from the card into your backpack.")
    return translate("Prompt", "{name}, you have all it takes! Drag the tiles onto the glowing task.")


def _before_the_box(view: View, holder: int) -> Phrase:
    box = view.seats[holder].box
    if view.seats[holder].covered:
        return translate("Prompt", "Hush! You cannot see what {name} has. Swap, stand still or whisper.")
    if holder != view.seat:
        return translate("Prompt", "Only {name} may look into this box. Ask, or swap for it.")
    if not box.compartments:
        return translate("Prompt", "{name}, your box is empty. Swap it, or look at another seat.")
    if Draw(holder) not in view.actions:
        return translate("Prompt", "{name} may look now, but the companions play first.")
    if box.glimpses_left and sum(seat.player is Player.HUMAN for seat in view.seats) > 1:
        return translate("Prompt", "{name}, your eyes are closed. Let the others take a glimpse for you.")
    if SpecialRule.EYES_CLOSED in view.rules:
        return translate(
            "Prompt", "{name}, your eyes are closed. Go by the others’ glimpses, then draw or swap."
        )
    if box.sight and box.sight.fixed_tilt:
        return translate(
            "Prompt", "{name}, your neck is stiff. Draw, or swap to see the box from another seat."
        )
    if view.turn is None:
        return translate("Prompt", "All at once! Point at a box to tilt it, and pull its tab to draw.")
    return translate("Prompt", "{name}, tilt the box with the mouse. Then draw or swap.")

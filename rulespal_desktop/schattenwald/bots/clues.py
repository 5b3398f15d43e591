"""A hint's three steps: where to look, what is there, and the move. Each has something to point at."""

from enum import Enum, auto
from typing import NamedTuple

from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.schattenwald.actions import Collect, Complete, EndTurn
from rulespal_desktop.schattenwald.bots.choosing import Advice, Why
from rulespal_desktop.schattenwald.bots.eyes import Eyes, Sighting
from rulespal_desktop.schattenwald.bots.talk import filled
from rulespal_desktop.schattenwald.bots.weighing import Scales, believe
from rulespal_desktop.schattenwald.pieces import Animal, Ingredient, Spirit
from rulespal_desktop.schattenwald.sight import Thing
from rulespal_desktop.schattenwald.view import View
from rulespal_desktop.schattenwald.words.log import Names
from rulespal_desktop.schattenwald.words.mentions import mention, mention_all


class Target(Enum):
    BOX = auto()
    SEAT = auto()
    OPEN_CARD = auto()
    TASK = auto()
    HOURGLASS = auto()


class Clue(NamedTuple):
    words: Phrase
    target: Target
    number: int = 0
    """Of the task, or else of the seat."""
    things: tuple[Thing | Animal, ...] = ()
    """What it names, for a picture."""
    sightings: tuple[Sighting, ...] = ()
    """Where those things are in the box, as far as the hint has seen them itself."""


Clues = tuple[Clue, Clue, Clue]

TURN_THE_GLASS: Clues = (
    Clue(translate("Hint", "Look at the hourglass."), Target.HOURGLASS),
    Clue(translate("Hint", "The sand has all but run out."), Target.HOURGLASS),
    Clue(translate("Hint", "Turn the hourglass. That costs one drop, being late two."), Target.HOURGLASS),
)

_REASONS = {
    Why.COMPLETE: translate("Hint", "{seat} has everything for {thing}."),
    Why.COLLECT: translate("Hint", "{seat} needs {thing} for a task."),
    Why.COLLECT_SPARE: translate(
        "Hint", "Nothing here is needed just now, but it does no harm to take {thing}."
    ),
    Why.GLIMPSE: translate("Hint", "Let the others glimpse into {seat}’s box before you decide."),
    Why.DRAW_FOR_TASK: translate(
        "Hint", "{seat} should draw: the card seems to show {thing}, which a task needs."
    ),
    Why.DRAW_FOR_PATH: translate(
        "Hint", "{seat} should draw: the card seems to show {thing}, the path’s next step."
    ),
    Why.DRAW_FOR_OWL: translate("Hint", "An owl seems to sit on {seat}’s card. Find it and call it."),
    Why.DRAW_TO_CLEAR: translate(
        "Hint", "Nothing useful is in sight. {seat} should draw to reach the next card."
    ),
    Why.DRAW_AT_RISK: translate("Hint", "No card looks safe. {seat} can risk it, but may meet {thing}."),
    Why.FETCH: translate("Hint", "{seat} should swap with {other}: that card seems to show {thing}."),
    Why.FETCH_TO_CLEAR: translate(
        "Hint", "{seat} should swap with {other}, and can then clear that card away most safely."
    ),
    Why.FETCH_TO_SEE: translate("Hint", "{seat} should swap with {other} to have a look at that card."),
    Why.HAND_TO_AMULET: translate("Hint", "{seat} should swap with {other}, who can ward off {thing}."),
    Why.HAND_OVER: translate("Hint", "{seat} should swap with {other}, who needs {thing}."),
    Why.WAIT_FOR_OTHER: translate("Hint", "{seat} should stand still, so that {other} can get {thing}."),
    Why.WAIT_FOR_AMULET: translate("Hint", "{seat} should stand still: the card seems to hide {thing}."),
    Why.WAIT_FOR_VIEW: translate(
        "Hint", "{seat} should stand still until the card has been seen from all sides."
    ),
    Why.KEEP_FOR_LATER: translate("Hint", "{seat} should stand still: the path needs {thing} later on."),
    Why.WAIT: translate("Hint", "{seat} has nothing to gain just now and can leave it to the others."),
}


def clues_for(advice: Advice, view: View, eyes: Eyes, names: Names) -> Clues:
    action, seat = advice.action, advice.action.seat
    things = (advice.thing,) if advice.thing else ()
    move = Clue(filled(_REASONS[advice.why], advice, names), Target.SEAT, seat, things)
    if isinstance(action, Complete):
        where = translate("Hint", "Look into {seat}’s backpack.").format(seat=names[seat])
        tiles = view.tasks[action.task].ingredients
        what = translate("Hint", "It holds {things}. Who wishes for just that?")
        return (
            Clue(where, Target.SEAT, seat),
            Clue(what.format(things=mention_all(dict.fromkeys(tiles))), Target.SEAT, seat, tiles),
            move._replace(target=Target.TASK, number=action.task),
        )
    if isinstance(action, Collect | EndTurn):
        where = (
            translate("Hint", "Compare the open card with what the animals wish for.")
            if view.tasks
            else translate("Hint", "Look at the tiles on the open card.")
        )
        return (
            Clue(where, Target.OPEN_CARD, seat),
            _wish(advice, view),
            move._replace(target=Target.OPEN_CARD),
        )
    holder = seat if advice.holder is None else advice.holder
    if advice.why in (Why.HAND_OVER, Why.HAND_TO_AMULET) and advice.other is not None:
        move = move._replace(number=advice.other)
    return *_in_the_box(advice, view, eyes, holder, names), move


def _wish(advice: Advice, view: View) -> Clue:
    seat, tile = advice.action.seat, advice.thing
    if not view.tasks:
        words = translate("Hint", "None of them helps you win, but each counts for the bonus page.")
        return Clue(words, Target.OPEN_CARD, seat)
    task = None
    if advice.why is Why.COLLECT and isinstance(tile, Ingredient):
        task = Scales(view, seat).task_for(seat, tile)
    if task is None:
        return Clue(translate("Hint", "This card brings no task any nearer."), Target.OPEN_CARD, seat)
    animal = view.tasks[task].animal
    words = translate("Hint", "The card has something for {animal}.").format(animal=mention(animal))
    return Clue(words, Target.TASK, task, (animal,))


def _in_the_box(advice: Advice, view: View, eyes: Eyes, holder: int, names: Names) -> tuple[Clue, Clue]:
    box = view.seats[holder].box
    if not box.compartments:
        where = translate("Hint", "Look at {seat}’s box.")
    elif box.sight is None:
        where = translate("Hint", "What do you know about {seat}’s box?")
    else:
        where = translate("Hint", "Look closely into {seat}’s box.")
    reports = [*(report.notes for report in box.reports), eyes.notes.get(box.face, ())]
    belief = believe(reports)
    # What decides the move: the thing that it is for, and any spirit.
    things = [thing for thing in belief if thing == advice.thing or isinstance(thing, Spirit)]
    if things:
        what = translate("Hint", "The card seems to show {things}.").format(things=mention_all(things))
    elif not box.compartments:
        what = translate("Hint", "No card is left in it.")
    elif belief and advice.why not in (Why.GLIMPSE, Why.FETCH_TO_SEE, Why.WAIT_FOR_VIEW):
        what = translate("Hint", "The card seems to show no spirit, and nothing that is needed now.")
    else:
        what = translate("Hint", "Nobody has seen enough of this card yet.")
    seen = eyes.sightings.get(box.face, {}) if box.sight else {}
    sightings = tuple([seen[thing] for thing in things if thing in seen])
    return (
        Clue(where.format(seat=names[holder]), Target.BOX, holder),
        Clue(what, Target.BOX, holder, tuple(things), sightings),
    )

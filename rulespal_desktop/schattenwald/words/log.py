"""Events and undo steps in words. Names are inserted as they are, so show these as plain text."""

from collections.abc import Sequence

from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.schattenwald import actions, events
from rulespal_desktop.schattenwald.events import Debt
from rulespal_desktop.schattenwald.setup import Card
from rulespal_desktop.schattenwald.sight import OWL, Thing
from rulespal_desktop.schattenwald.state import Outcome, PeekKind
from rulespal_desktop.schattenwald.words.mentions import mention, mention_all

Names = Sequence[str | Phrase]
"""What each seat is called."""

_OUTCOMES = {
    Outcome.WON: translate("Log", "The chapter is completed!"),
    Outcome.OUT_OF_CARDS: translate("Log", "No cards are left. The chapter is not completed."),
    Outcome.OUT_OF_DROPS: translate("Log", "No magic drop is left to pay. The chapter is not completed."),
    Outcome.NO_WAY_LEFT: translate("Log", "No way to win is left. The chapter is not completed."),
    Outcome.GAVE_UP: translate("Log", "You give up. The chapter is not completed."),
}
_PEEKS = {
    PeekKind.GLIMPSE: translate("Log", "{seat} lets the others glimpse into the box."),
    PeekKind.WHISPER: translate("Log", "{seat} whispers."),
    PeekKind.LANTERN: translate("Log", "{seat} lights the lantern."),
}
_STEPS: dict[type[actions.Action], Phrase] = {
    actions.StandStill: translate("Step", "standing still"),
    actions.Swap: translate("Step", "swapping boxes"),
    actions.Draw: translate("Step", "drawing a card"),
    actions.Complete: translate("Step", "completing a task"),
    actions.EndTurn: translate("Step", "ending the turn"),
    actions.Pin: translate("Step", "pinning a note"),
    actions.Claim: translate("Step", "claiming a task"),
    actions.FlipHourglass: translate("Step", "turning the hourglass"),
    actions.Glimpse: translate("Step", "a glimpse"),
    actions.Whisper: translate("Step", "whispering"),
    actions.UseLantern: translate("Step", "lighting the lantern"),
    actions.SendTile: translate("Step", "sending a tile"),
    actions.Concede: translate("Step", "ending the chapter"),
    actions.GiveUp: translate("Step", "giving up"),
}


def numbered_seats(count: int) -> tuple[Phrase, ...]:
    return tuple(translate("Log", "Seat {number}").format(number=number + 1) for number in range(count))


def step_name(action: actions.Action) -> Phrase:
    """What follows "Undo" or "Redo" in a menu."""
    if isinstance(action, actions.Collect):
        return translate("Step", "collecting {ingredient}").format(ingredient=mention(action.ingredient))
    return _STEPS[type(action)]


def describe(event: events.Event, names: Names, hushed: bool = False) -> Phrase | None:
    """One line for the log, or None for an event that needs none.

    While speaking is forbidden, pass `hushed`: the lines then leave out what is in backpacks and amulets.
    """
    phrase = (hushed and _vague_line(event)) or _line(event)
    for role in ("seat", "other", "owner"):
        number = getattr(event, role, None)
        if phrase and number is not None:
            phrase = phrase.format(**{role: names[number]})
    return phrase


def _vague_line(event: events.Event) -> Phrase | None:
    match event:
        case events.CardDrawn():
            return translate("Log", "{seat} draws a card.")
        case events.Collected():
            return translate("Log", "{seat} collects an ingredient.")
        case events.WardedOff():
            return translate("Log", "{seat} wards off a spirit.")
        case events.Startled():
            return translate("Log", "{seat} meets a spirit and has no amulet for it.")
        case events.TileSent():
            return translate("Log", "{seat} sends a tile to {other} by snail mail.")
    return None


def _line(event: events.Event) -> Phrase | None:
    match event:
        case events.StoodStill():
            return translate("Log", "{seat} stands still.")
        case events.Swapped():
            return translate("Log", "{seat} swaps boxes with {other}.")
        case events.CardDrawn(card=card):
            return translate("Log", "{seat} draws a card that shows {things}.").format(things=_things(card))
        case events.WardedOff(spirit=spirit):
            return translate("Log", "{seat} wards off {spirit}.").format(spirit=mention(spirit))
        case events.Startled(spirit=spirit):
            return translate("Log", "{seat} meets {spirit} and has no amulet for it.").format(
                spirit=mention(spirit)
            )
        case events.SandChecked(running=True):
            return translate("Log", "The card shows an hourglass. The sand is still running.")
        case events.SandChecked():
            return translate("Log", "The card shows an hourglass, and the sand has run out!")
        case events.HourglassFlipped(seat=None):
            return translate("Log", "The hourglass starts again.")
        case events.HourglassFlipped():
            return translate("Log", "{seat} turns the hourglass.")
        case events.DropsLost(debt=Debt.SWAP):
            return translate("Log", "A second swap counts as speaking: a magic drop goes to the X field.")
        case events.DropsLost(count=count):
            return translate("Log", "%n magic drop(s) go to the X field.", "", count)
        case events.OwlKept():
            return translate("Log", "{seat} finds an owl.")
        case events.OwlMissed():
            return translate("Log", "{seat} calls an owl, but none sits there.")
        case events.IngredientLaid(ingredient=found) | events.SpiritLaid(spirit=found):
            return translate("Log", "{seat} finds {thing} for the path.").format(thing=mention(found))
        case events.Collected(ingredient=ingredient):
            return translate("Log", "{seat} collects {ingredient}.").format(ingredient=mention(ingredient))
        case events.Declined(task_skipped=True):
            return translate("Log", "{seat} leaves the task for later.")
        case events.Declined():
            return translate("Log", "{seat} takes nothing.")
        case events.TaskCompleted(task=task):
            return translate("Log", "{seat} completes the task for {animal}.").format(
                animal=mention(task.animal)
            )
        case events.Claimed(task=task, owner=None):
            return translate("Log", "The task for {animal} is open to all again.").format(
                animal=mention(task.animal)
            )
        case events.Claimed(task=task):
            return translate("Log", "{owner} takes on the task for {animal}.").format(
                animal=mention(task.animal)
            )
        case events.TileSent(ingredient=ingredient):
            phrase = translate("Log", "{seat} sends {ingredient} to {other} by snail mail.")
            return phrase.format(ingredient=mention(ingredient))
        case events.PeekBegan(peek=peek):
            return _PEEKS.get(peek.kind)
        case events.SilenceFell():
            return translate("Log", "From now on, speaking is forbidden.")
        case events.ChapterEnded(outcome=outcome):
            return _OUTCOMES[outcome]
    return None


def _things(card: Card) -> Phrase:
    things: list[Thing | None] = [*card.ingredients, card.spirit, OWL if card.owl else None]
    return mention_all(filter(None, things))

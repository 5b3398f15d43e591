"""What companions say, and how a hint gives its reason."""

from collections.abc import Sequence

from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.schattenwald.bots.choosing import Advice, Why
from rulespal_desktop.schattenwald.state import Note
from rulespal_desktop.schattenwald.words.log import Names
from rulespal_desktop.schattenwald.words.mentions import mention, mention_all

HUSH = translate("Talk", "Shh!")
NOT_SEEN = translate("Talk", "I can’t see into my own box.")
BOX_EMPTY = translate("Talk", "My box is empty.")
MIND_THE_SAND = translate("Talk", "Mind the sand!")
FLIPPING = translate("Talk", "The sand is running out. I’ll turn the hourglass.")
FLIP_HINT = translate(
    "Hint", "The sand has all but run out. Turning the hourglass costs one drop, being late two."
)

_SAYINGS = {
    Why.COMPLETE: translate("Talk", "I have everything for {thing}!"),
    Why.GLIMPSE: translate("Talk", "What do you see in my box?"),
    Why.DRAW_FOR_TASK: translate("Talk", "I’ll go and get {thing}."),
    Why.DRAW_FOR_PATH: translate("Talk", "I’ve found {thing} for our path!"),
    Why.DRAW_FOR_OWL: translate("Talk", "An owl!"),
    Why.DRAW_TO_CLEAR: translate("Talk", "I’ll clear this card away."),
    Why.DRAW_AT_RISK: translate("Talk", "Someone has to risk it."),
    Why.FETCH: translate("Talk", "{other}, let’s swap. I need {thing}."),
    Why.FETCH_TO_CLEAR: translate("Talk", "{other}, let me clear your card away."),
    Why.FETCH_TO_SEE: translate("Talk", "{other}, let me have a look at yours."),
    Why.HAND_TO_AMULET: translate("Talk", "{other}, take mine. You can ward off {thing}."),
    Why.HAND_OVER: translate("Talk", "{other}, take mine. You need {thing}."),
    Why.WAIT_FOR_OTHER: translate("Talk", "I’ll stand still. {other} can get {thing}."),
    Why.WAIT_FOR_AMULET: translate("Talk", "I’ll stand still. I can’t ward off {thing}."),
    Why.WAIT_FOR_VIEW: translate("Talk", "Someone else should look at this card first."),
    Why.KEEP_FOR_LATER: translate("Talk", "I’ll keep my card. We’ll need {thing} later."),
    Why.WAIT: translate("Talk", "I’ll stand still."),
}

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


def saying(advice: Advice, names: Names) -> Phrase | None:
    """Taking a tile goes without saying."""
    phrase = _SAYINGS.get(advice.why)
    return phrase and _filled(phrase, advice, names)


def reason(advice: Advice, names: Names) -> Phrase:
    return _filled(_REASONS[advice.why], advice, names)


def report(notes: Sequence[Note], holder: str | Phrase | None = None) -> Phrase:
    """What a companion has seen in its own box, or in that of `holder`."""
    sure = [note.what for note in notes if note.sure]
    maybe = [note.what for note in notes if not note.sure]
    if sure and maybe:
        seen = translate("Talk", "I see {sure}. Maybe also {maybe}.")
    elif sure:
        seen = translate("Talk", "I see {sure}.")
    elif maybe:
        seen = translate("Talk", "I think I see {maybe}.")
    else:
        seen = translate("Talk", "I can’t make anything out.")
    seen = seen.format(sure=sure and mention_all(sure), maybe=maybe and mention_all(maybe))
    return (
        seen
        if holder is None
        else translate("Talk", "{name}, about your box: {seen}").format(name=holder, seen=seen)
    )


def _filled(phrase: Phrase, advice: Advice, names: Names) -> Phrase:
    return phrase.format(
        seat=names[advice.action.seat],
        other="" if advice.other is None else names[advice.other],
        thing=mention(advice.thing) if advice.thing else "",
    )

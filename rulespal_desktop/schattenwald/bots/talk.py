"""What companions say: in words, and in pictures for those who cannot read."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.schattenwald.bots.choosing import Advice, Why
from rulespal_desktop.schattenwald.pieces import Animal
from rulespal_desktop.schattenwald.sight import Thing
from rulespal_desktop.schattenwald.state import Note
from rulespal_desktop.schattenwald.words.log import Names
from rulespal_desktop.schattenwald.words.mentions import mention, mention_all


class Gist(Enum):
    """What a saying comes down to. With its things and the other seat, that is enough for a picture."""

    SEE = auto()  # these things, or none, in its own box or the other's
    WANT = auto()  # it draws for this thing
    SWAP = auto()  # it asks for the other's box
    GIVE = auto()  # its box to the other, who needs this thing or wards it off
    CLEAR = auto()  # it draws only to reach the next card
    FEAR = auto()  # this spirit
    KEEP = auto()  # this thing for later
    WAIT = auto()
    CLAIM = auto()  # this animal's task
    LEAVE = auto()  # this animal's task to others
    DONE = auto()  # with this animal's task
    ASK = auto()  # what its box shows
    SAND = auto()
    HUSH = auto()


class Saying(NamedTuple):
    words: Phrase
    gist: Gist
    things: tuple[Thing | Animal, ...] = ()
    maybe: tuple[Thing, ...] = ()
    other: int | None = None


HUSH = Saying(translate("Talk", "Shh!"), Gist.HUSH)
NOT_SEEN = Saying(translate("Talk", "I can’t see into my own box."), Gist.ASK)
BOX_EMPTY = Saying(translate("Talk", "My box is empty."), Gist.SEE)
MIND_THE_SAND = Saying(translate("Talk", "Mind the sand!"), Gist.SAND)
FLIPPING = Saying(translate("Talk", "The sand is running out. I’ll turn the hourglass."), Gist.SAND)

_SAYINGS = {
    Why.COMPLETE: (Gist.DONE, translate("Talk", "I have everything for {thing}!")),
    Why.GLIMPSE: (Gist.ASK, translate("Talk", "What do you see in my box?")),
    Why.DRAW_FOR_TASK: (Gist.WANT, translate("Talk", "I’ll go and get {thing}.")),
    Why.DRAW_FOR_PATH: (Gist.WANT, translate("Talk", "I’ve found {thing} for our path!")),
    Why.DRAW_FOR_OWL: (Gist.WANT, translate("Talk", "An owl!")),
    Why.DRAW_TO_CLEAR: (Gist.CLEAR, translate("Talk", "I’ll clear this card away.")),
    Why.DRAW_AT_RISK: (Gist.FEAR, translate("Talk", "Someone has to risk it.")),
    Why.FETCH: (Gist.SWAP, translate("Talk", "{other}, let’s swap. I need {thing}.")),
    Why.FETCH_TO_CLEAR: (Gist.SWAP, translate("Talk", "{other}, let me clear your card away.")),
    Why.FETCH_TO_SEE: (Gist.SWAP, translate("Talk", "{other}, let me have a look at yours.")),
    Why.HAND_TO_AMULET: (Gist.GIVE, translate("Talk", "{other}, take mine. You can ward off {thing}.")),
    Why.HAND_OVER: (Gist.GIVE, translate("Talk", "{other}, take mine. You need {thing}.")),
    Why.WAIT_FOR_OTHER: (Gist.WAIT, translate("Talk", "I’ll stand still. {other} can get {thing}.")),
    Why.WAIT_FOR_AMULET: (Gist.FEAR, translate("Talk", "I’ll stand still. I can’t ward off {thing}.")),
    Why.WAIT_FOR_VIEW: (Gist.WAIT, translate("Talk", "Someone else should look at this card first.")),
    Why.KEEP_FOR_LATER: (Gist.KEEP, translate("Talk", "I’ll keep my card. We’ll need {thing} later.")),
    Why.WAIT: (Gist.WAIT, translate("Talk", "I’ll stand still.")),
}


def saying(advice: Advice, names: Names) -> Saying | None:
    """Taking a tile goes without saying."""
    if advice.why not in _SAYINGS:
        return None
    gist, phrase = _SAYINGS[advice.why]
    things = (advice.thing,) if advice.thing and advice.why is not Why.FETCH_TO_CLEAR else ()
    return Saying(filled(phrase, advice, names), gist, things, other=advice.other)


def claiming(animal: Animal, *, mine: bool) -> Saying:
    if mine:
        gist, phrase = Gist.CLAIM, translate("Talk", "I’ll look after {animal}.")
    else:
        gist, phrase = Gist.LEAVE, translate("Talk", "Someone else can look after {animal}.")
    return Saying(phrase.format(animal=mention(animal)), gist, (animal,))


def report(notes: Sequence[Note], names: Names = (), holder: int | None = None) -> Saying:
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
    if holder is not None:
        seen = translate("Talk", "{name}, about your box: {seen}").format(name=names[holder], seen=seen)
    return Saying(seen, Gist.SEE, tuple(sure), tuple(maybe), holder)


def filled(phrase: Phrase, advice: Advice, names: Names) -> Phrase:
    return phrase.format(
        seat=names[advice.action.seat],
        other="" if advice.other is None else names[advice.other],
        thing=mention(advice.thing) if advice.thing else "",
    )

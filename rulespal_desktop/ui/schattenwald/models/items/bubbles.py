"""What a companion says, in pictures."""

from dataclasses import dataclass

from rulespal_desktop.schattenwald.bots.talk import Gist, Saying
from rulespal_desktop.schattenwald.pieces import SpecialRule
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.schattenwald import pictures
from rulespal_desktop.ui.schattenwald.models.session import Session

_SIGNS = {
    Gist.SEE: pictures.tool("eye"),
    Gist.WANT: pictures.tool("draw"),
    Gist.SWAP: pictures.tool("swap"),
    Gist.GIVE: pictures.tool("swap"),
    Gist.CLEAR: pictures.tool("nothing"),
    Gist.FEAR: pictures.tool("warning"),
    Gist.KEEP: pictures.piece("backpack"),
    Gist.WAIT: pictures.tool("stand-still"),
    Gist.CLAIM: pictures.tool("heart"),
    Gist.LEAVE: pictures.tool("no"),
    Gist.DONE: pictures.tool("yes"),
    Gist.ASK: pictures.tool("ask"),
    Gist.SAND: pictures.piece("hourglass"),
    Gist.HUSH: pictures.of(SpecialRule.SPEAKING_FORBIDDEN),
}
_MOST_PICTURES = 6


@dataclass(frozen=True)
class PictureBubble:
    words: str
    sure: tuple[str, ...]
    unsure: tuple[str, ...]


def bubble_of(saying: Saying, session: Session) -> PictureBubble:
    other = () if saying.other is None else (session.portraits[saying.other],)
    sure = (_SIGNS[saying.gist], *other, *map(pictures.of, saying.things))[:_MOST_PICTURES]
    return PictureBubble(
        say(saying.words), sure, tuple(map(pictures.of, saying.maybe))[: _MOST_PICTURES - len(sure)]
    )

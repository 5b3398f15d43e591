"""Why an action is not allowed, in words and with the rulebook section that says so."""

from enum import Enum

from rulespal_desktop.errors import UserError
from rulespal_desktop.i18n import Phrase, translate


class Reason(Enum):
    CHAPTER_OVER = translate("Refusal", "This chapter is over."), "chapter-end"
    NO_SUCH_SEAT = translate("Refusal", "Nobody sits there."), "general"
    NOT_YOUR_TURN = translate("Refusal", "It is not this seat’s turn yet."), "game-flow"
    ALREADY_DRAWN = translate("Refusal", "You have already drawn a card this turn."), "your-turn"
    NOTHING_TO_END = translate("Refusal", "You have not drawn a card this turn."), "your-turn"
    EMPTY_BOX = translate("Refusal", "This box is empty."), "swapping-forest-boxes"
    OWN_BOX = translate("Refusal", "Choose another seat to swap with."), "swapping-forest-boxes"
    NO_CARDS_LEFT = translate("Refusal", "All boxes are empty."), "chapter-end"
    NOTHING_TO_COLLECT = (
        translate("Refusal", "You may take one ingredient only, from the card that you have just drawn."),
        "your-turn",
    )
    NOT_ON_THE_CARD = translate("Refusal", "The card does not offer this ingredient."), "your-turn"
    SUPPLY_EMPTY = translate("Refusal", "No tile of this kind is left in the supply."), "components"
    NO_SUCH_TASK = translate("Refusal", "This task is not open."), "your-tasks"
    COLLECT_FIRST = (
        translate("Refusal", "You may complete one task only, right after collecting an ingredient."),
        "completing-a-task",
    )
    TILES_MISSING = (
        translate("Refusal", "All ingredients for a task must be in your own backpack."),
        "completing-a-task",
    )
    TILES_STAY = (
        translate("Refusal", "Ingredients stay in the backpack of whoever collected them."),
        "completing-a-task",
    )
    NO_HOURGLASS = translate("Refusal", "The hourglass is not in play."), "the-hourglass"
    NO_DROP_TO_FLIP = (
        translate("Refusal", "Turning the hourglass costs a magic drop, and none is left."),
        "before-each-game-with-the-hourglass",
    )
    NO_BACKPACKS = translate("Refusal", "You have no backpacks in this chapter."), "no-backpacks"
    SILENCE = translate("Refusal", "Hush! Notes and claims count as speaking."), "speaking-forbidden"
    FREE_TO_TALK = translate("Refusal", "No need to whisper: you may talk."), "speaking-forbidden"
    NO_DROP_TO_SPEAK = (
        translate("Refusal", "That would cost a magic drop, and none is left."),
        "speaking-forbidden",
    )
    NO_OWLS = translate("Refusal", "Owls do not count in this chapter."), "the-owls"
    EYES_OPEN = translate("Refusal", "You may look into your own box."), "eyes-closed-and-through"
    NO_GLIMPSE_LEFT = (
        translate("Refusal", "The others have had all their glimpses of this card."),
        "eyes-closed-and-through",
    )
    NO_TURNS = (
        translate("Refusal", "You all play at once, so nobody needs to stand still."),
        "all-players-play-at-the-same-time",
    )
    BOX_IN_USE = (
        translate("Refusal", "Someone is drawing from that box."),
        "all-players-play-at-the-same-time",
    )
    BOX_CHANGED = (
        translate("Refusal", "Someone was quicker: you now hold another card."),
        "all-players-play-at-the-same-time",
    )
    NO_PERK = (
        translate("Refusal", "You do not have this bonus yet, or have already used it in this chapter."),
        "what-does-the-bonus-give-you",
    )
    NOTHING_TO_SEND = (
        translate("Refusal", "The snail carries a tile from your backpack to another seat’s."),
        "what-does-the-bonus-give-you",
    )
    NOT_LOST = translate("Refusal", "The open cards do not show that this chapter is lost."), "chapter-end"
    NOT_PEEKING = translate("Refusal", "Nothing is uncovered just now."), "your-turn"

    def __init__(self, phrase: Phrase, section: str) -> None:
        self.phrase = phrase
        self.section = section


class RefusalError(UserError):
    def __init__(self, reason: Reason) -> None:
        super().__init__(reason.phrase)
        self.reason = reason
        self.section = reason.section

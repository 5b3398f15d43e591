"""The wording of the two reference sheets."""

from typing import NamedTuple

from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.schattenwald.pieces import SpecialRule
from rulespal_desktop.schattenwald.words.names import name_of


class Reminder(NamedTuple):
    art: str
    title: Phrase
    text: Phrase


SCHATTENWALD = (
    Reminder(
        "schattenwald/rules/new-cards",
        translate("Reference", "Fill the boxes"),
        translate(
            "Reference",
            "Deal out all of the chapter’s cards: 2 in front, 2 in the middle, the rest at the back. "
            "Pass the boxes round, moon up, until nobody knows whose is whose.",
        ),
    ),
    Reminder(
        "schattenwald/pieces/moon",
        translate("Reference", "Look and swap"),
        translate(
            "Reference",
            "On your turn, tilt your box to search its foremost card. Talk freely, and swap boxes "
            "with anyone, as often as you like.",
        ),
    ),
    Reminder(
        "schattenwald/pieces/backpack",
        translate("Reference", "Collect or stand still"),
        translate(
            "Reference",
            "Either stand still, or draw the foremost card, discard it and put one of the ingredients on its"
            " back into your backpack.",
        ),
    ),
    Reminder(
        "schattenwald/animals/bat",
        translate("Reference", "Complete a task"),
        translate(
            "Reference",
            "After collecting, you may lay tiles on a task. All that it asks for must come from your "
            "own backpack, in one go.",
        ),
    ),
    Reminder(
        "schattenwald/pieces/bookmark-green",
        translate("Reference", "Win or lose together"),
        translate(
            "Reference",
            "You win as soon as the last task is done. You lose if the cards run out first. Read the "
            "green or the red ending.",
        ),
    ),
    Reminder(
        "schattenwald/rules/bonus",
        translate("Reference", "The bonus"),
        translate(
            "Reference",
            "After a chapter with this symbol, won or lost, each of you marks 1 leftover ingredient "
            "on the bonus page. Two players mark 2 each.",
        ),
    ),
)

_SPECIAL = {
    SpecialRule.NO_BACKPACKS: translate(
        "Reference", "There are no backpacks, so you cannot keep any ingredient."
    ),
    SpecialRule.INGREDIENT_PATH: translate(
        "Reference", "Find the ingredients in the order shown. The last one wins."
    ),
    SpecialRule.SPEAKING_FORBIDDEN: translate(
        "Reference", "After the first ingredient, each spoken word costs 1 drop."
    ),
    SpecialRule.FOG: translate(
        "Reference", "Fog sheet in front, 3 cards in the middle, the rest at the back."
    ),
    SpecialRule.OWLS: translate(
        "Reference",
        "Call the owl, then draw and keep it. Each needs 1; two players need 2 each.",
    ),
    SpecialRule.EYES_CLOSED: translate(
        "Reference", "You see only the rear of your box. The others look for you."
    ),
    SpecialRule.NECK_STIFFENING: translate(
        "Reference", "The boxes stay on the table. Touch them only to swap."
    ),
    SpecialRule.AMULET_SWAP: translate("Reference", "Before you start, every amulet goes to another player."),
    SpecialRule.DENSE_FOREST: translate("Reference", "All cards go into the back compartment."),
    SpecialRule.SPIRIT_PATH: translate(
        "Reference", "Find the spirits in order, from either end. Amulets still count."
    ),
    SpecialRule.SIMULTANEOUS: translate("Reference", "No turns: anyone may collect or swap at any time."),
}

# By the milestone of the campaign that brings each.
LATER = {
    "drops": Reminder(
        "schattenwald/rules/drops",
        translate("Reference", "Magic drops"),
        translate(
            "Reference",
            "Mistakes send drops to the X field. Owe one with none left, and you lose.",
        ),
    ),
    "spirits": Reminder(
        "schattenwald/rules/spirits",
        translate("Reference", "Forest spirits"),
        translate("Reference", "Draw one without its amulet: no ingredient, and it costs 1 drop."),
    ),
    "amulets": Reminder(
        "schattenwald/rules/amulets",
        translate("Reference", "Amulets"),
        translate(
            "Reference",
            "Each wards off one kind of spirit, for its wearer only, again and again.",
        ),
    ),
    "hourglass": Reminder(
        "schattenwald/rules/hourglass",
        translate("Reference", "Hourglass"),
        translate(
            "Reference",
            "Turning it costs 1 drop. An hourglass card with the sand gone costs 2.",
        ),
    ),
    **{
        rule.value: Reminder(f"schattenwald/rules/{rule}", name_of(rule), text)
        for rule, text in _SPECIAL.items()
    },
}

SEALED = Reminder(
    "schattenwald/pieces/envelope",
    translate("Reference", "Still a secret"),
    translate("Reference", "A later chapter brings this rule."),
)

KOETTEL_START = (
    Reminder(
        "koettel-alarm/figures/dogs",
        translate("Reference", "Set up"),
        translate(
            "Reference",
            "Cover the hole and scatter all 48 droppings, none close to it. Stand the 3 figures in "
            "their slots. Everyone picks a colour.",
        ),
    ),
    Reminder(
        "koettel-alarm/token",
        translate("Reference", "The goal"),
        translate(
            "Reference",
            "Clear your own colour off the meadow. The youngest rolls first. Whoever has the most "
            "tokens after two rounds wins.",
        ),
    ),
)

DIE_RESULTS = (
    Reminder(
        "koettel-alarm/faces/blue",
        translate("Reference", "Another colour"),
        translate("Reference", "Bad luck: nothing happens."),
    ),
    Reminder(
        "koettel-alarm/faces/red",
        translate("Reference", "Your colour"),
        translate("Reference", "Take one of your droppings off the meadow."),
    ),
    Reminder(
        "koettel-alarm/faces/fork",
        translate("Reference", "The pitchfork"),
        translate(
            "Reference",
            "Shout “Droppings Panic!”, pass the die and sweep droppings into the hole, until someone "
            "else rolls the pitchfork.",
        ),
    ),
)

MISHAPS = (
    Reminder(
        "koettel-alarm/figures/goat",
        translate("Reference", "A figure shifts or falls"),
        translate("Reference", "Stand it up in its slot again."),
    ),
    Reminder(
        "koettel-alarm/droppings/red",
        translate("Reference", "Yours goes over the edge"),
        translate("Reference", "Put it back in any corner of the meadow."),
    ),
    Reminder(
        "koettel-alarm/droppings/blue",
        translate("Reference", "A rival’s goes over the edge"),
        translate("Reference", "Put it in the hole. Its owner says thank you!"),
    ),
)

KOETTEL_END = translate(
    "Reference",
    "When your colour is gone, call “I’m done!”. The round ends at once, and everyone counts "
    "their own droppings on the meadow:",
)

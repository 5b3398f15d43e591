"""Each rule in a few words, as it works at this app's table."""

from typing import NamedTuple

from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.schattenwald.campaign.novelties import LastingRule, Topic, novelties
from rulespal_desktop.schattenwald.campaign.pack import Chapter, Pack
from rulespal_desktop.schattenwald.pieces import Animal, Ingredient, Perk, SpecialRule
from rulespal_desktop.schattenwald.words.names import name_of, section_of
from rulespal_desktop.ui.schattenwald import pictures


class Explanation(NamedTuple):
    picture: str
    title: Phrase
    text: Phrase
    section: str
    is_new: bool = False
    examples: tuple[tuple[str, Phrase], ...] = ()
    """Further pictures, with their names."""


PERKS = {
    Perk.LANTERN: translate(
        "Book", "Once a chapter, see the front card of any box without its frames for a moment."
    ),
    Perk.SPARE_DROP: translate("Book", "Every chapter with magic drops starts with one more."),
    Perk.SNAIL_MAIL: translate("Book", "Once a chapter, send one ingredient to another backpack."),
}

_BASICS = (
    Explanation(
        pictures.piece("moon"),
        translate("Book", "Look"),
        translate("Book", "Drag inside a forest box to tilt it, and see what hides behind the trees."),
        "your-turn",
    ),
    Explanation(
        pictures.of(Ingredient.BERRY),
        translate("Book", "Collect"),
        translate("Book", "Pull the card out and put one of its ingredients into your backpack."),
        "your-turn",
    ),
    Explanation(
        pictures.of(Animal.SQUIRREL),
        translate("Book", "Help the animals"),
        translate(
            "Book", "A whole task must come from one backpack, so swap boxes with whoever needs the card."
        ),
        "completing-a-task",
    ),
)

_LASTING = {
    LastingRule.NEW_CARDS: (
        translate("Book", "More forest cards"),
        translate("Book", "More cards are shuffled in. Take a good look at who may be hiding on them."),
        "new-forest-cards",
    ),
    LastingRule.SPIRITS: (
        translate("Book", "Forest spirits"),
        translate(
            "Book", "They lurk behind the trunks. Draw one, and you get nothing and lose a magic drop."
        ),
        "new-forest-spirits",
    ),
    LastingRule.AMULETS: (
        translate("Book", "Amulets"),
        translate(
            "Book", "With a spirit’s amulet you can draw its card safely. Swap boxes with whoever wears it!"
        ),
        "the-protective-amulets",
    ),
    LastingRule.DROPS: (
        translate("Book", "Magic drops"),
        translate("Book", "They belong to you all. If you owe one and none is left, the chapter is lost."),
        "the-magic-drops",
    ),
    LastingRule.HOURGLASS: (
        translate("Book", "Hourglass"),
        translate(
            "Book",
            "Some cards have an hourglass on the back. Draw one after the sand has run out, and you lose two "
            "drops. You can turn the glass at any time for one drop, but only the sand that has run "
            "comes back.",
        ),
        "the-hourglass",
    ),
}

_SPECIAL = {
    SpecialRule.NO_BACKPACKS: translate(
        "Book", "You cannot keep anything. A card helps only if it is the very one you need now."
    ),
    SpecialRule.INGREDIENT_PATH: translate(
        "Book",
        "Draw a card with the next ingredient and it goes on the path. Tiles in backpacks do not count.",
    ),
    SpecialRule.SPEAKING_FORBIDDEN: translate(
        "Book",
        "Share out the tasks first! After the first card, pins vanish and the other seats are covered. "
        "One swap a turn is free. "
        "Another swap, or a whisper that uncovers everything for a moment, costs a drop.",
    ),
    SpecialRule.FOG: translate(
        "Book", "Fog fills the front of every box. Colours fade, and the cards stand further back."
    ),
    SpecialRule.OWLS: translate(
        "Book", "Press “An owl!” and click on it: that draws the card. If you were right, you keep the owl."
    ),
    SpecialRule.EYES_CLOSED: translate(
        "Book",
        "Your box faces away from you, and the others get three short glimpses of each card. "
        "If you take turns strictly, you really close your eyes, and they look as long as they like.",
    ),
    SpecialRule.NECK_STIFFENING: translate(
        "Book", "No box can be tilted. Each seat sees from its own angle, so swap for a second look."
    ),
    SpecialRule.AMULET_SWAP: translate(
        "Book",
        "Every amulet changes hands. You see them once; then each lies face down until it wards off "
        "its spirit.",
    ),
    SpecialRule.DENSE_FOREST: translate(
        "Book", "Every card stands at the very back, in dim light behind all three frames."
    ),
    SpecialRule.SPIRIT_PATH: translate(
        "Book",
        "Draw the spirits in order, from either end. Without its amulet a spirit counts too, "
        "but costs a drop.",
    ),
    SpecialRule.SIMULTANEOUS: translate(
        "Book",
        "There are no turns: any seat may draw or swap at any moment. If you play alone, a friend whose "
        "ring runs out draws without you. A swap fills the ring again.",
    ),
}


def explanation(topic: Topic) -> Explanation:
    if isinstance(topic, SpecialRule):
        return Explanation(pictures.of(topic), name_of(topic), _SPECIAL[topic], section_of(topic))
    return Explanation(pictures.of(topic), *_LASTING[topic])


def explanations_for(pack: Pack, chapter: Chapter) -> list[Explanation]:
    """What is new, and each single-chapter rule every time, so that nobody has to look it up again."""
    new = novelties(pack, chapter)
    topics = dict.fromkeys((*new.topics, *chapter.rules))
    if LastingRule.SPIRITS in topics:
        topics.pop(LastingRule.NEW_CARDS, None)
    spirits = tuple((pictures.of(spirit), name_of(spirit)) for spirit in new.spirits)
    found = [
        explanation(topic)._replace(
            is_new=topic in new.topics,
            examples=spirits if topic in (LastingRule.SPIRITS, LastingRule.NEW_CARDS) else (),
        )
        for topic in topics
    ]
    return [*_BASICS, *found] if chapter.number == 1 else found

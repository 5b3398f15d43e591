"""Which setups can be played: the mixes of rules that are blocked, and the material that must be there."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.schattenwald.pieces import MAX_DROPS, SEAT_COUNTS, TILES_PER_KIND, SpecialRule
from rulespal_desktop.schattenwald.setup import Setup
from rulespal_desktop.schattenwald.words.names import name_of, section_of

MAX_CARDS = 64
MAX_INGREDIENTS_ON_A_CARD = 3
MAX_TASKS = 8
MAX_PATH_LENGTH = 12


class Objection(NamedTuple):
    phrase: Phrase
    section: str


_CLASHES = {
    (SpecialRule.SPEAKING_FORBIDDEN, SpecialRule.EYES_CLOSED): translate(
        "Mixes", "“{first}” and “{second}” do not mix: one forbids the talk that the other needs."
    ),
    (SpecialRule.EYES_CLOSED, SpecialRule.SIMULTANEOUS): translate(
        "Mixes", "“{first}” and “{second}” do not mix: the others can help only if you take turns."
    ),
    (SpecialRule.INGREDIENT_PATH, SpecialRule.SPIRIT_PATH): translate(
        "Mixes", "“{first}” and “{second}” do not mix: you can follow only one path."
    ),
}


def objections(setup: Setup) -> list[Objection]:
    """Every reason why `setup` cannot be played; none if it can."""
    return [*_clashes(setup), *_table(setup), *_goal(setup), *_material(setup), *_amulets(setup)]


def warnings(setup: Setup) -> list[Objection]:
    """What is allowed, but harder than it sounds."""
    if SpecialRule.NECK_STIFFENING not in setup.rules:
        return []
    phrase = translate("Mixes", "“{first}” with “{second}” is very hard: you see little and cannot tilt.")
    return [
        Objection(
            phrase.format(first=name_of(SpecialRule.NECK_STIFFENING), second=name_of(rule)), "adjustments"
        )
        for rule in (SpecialRule.FOG, SpecialRule.DENSE_FOREST)
        if rule in setup.rules
    ]


def _clashes(setup: Setup) -> Iterator[Objection]:
    for (first, second), phrase in _CLASHES.items():
        if first in setup.rules and second in setup.rules:
            yield Objection(phrase.format(first=name_of(first), second=name_of(second)), section_of(first))
    if SpecialRule.NO_BACKPACKS in setup.rules and setup.tasks:
        phrase = translate("Mixes", "Without backpacks nobody could complete this chapter’s tasks.")
        yield Objection(phrase, section_of(SpecialRule.NO_BACKPACKS))


def _table(setup: Setup) -> Iterator[Objection]:
    if setup.seats not in SEAT_COUNTS:
        yield Objection(translate("Mixes", "Schattenwald is played at 2, 3 or 4 seats."), "components")
    if setup.starter is not None and not 0 <= setup.starter < setup.seats:
        yield Objection(translate("Mixes", "The seat that should begin is not at the table."), "game-flow")
    if not 0 < len(setup.cards) <= MAX_CARDS:
        phrase = translate("Mixes", "A chapter needs between 1 and {most} forest cards.")
        yield Objection(phrase.format(most=MAX_CARDS), "new-forest-cards")
    if not all(0 < len(card.ingredients) <= MAX_INGREDIENTS_ON_A_CARD for card in setup.cards):
        phrase = translate("Mixes", "A forest card shows between 1 and {most} ingredients.")
        yield Objection(phrase.format(most=MAX_INGREDIENTS_ON_A_CARD), "new-forest-cards")
    if setup.drops is not None and not 0 <= setup.drops <= MAX_DROPS:
        phrase = translate("Mixes", "A chapter has between 0 and {most} magic drops.")
        yield Objection(phrase.format(most=MAX_DROPS), "the-magic-drops")
    if setup.hourglass_seconds is not None and setup.hourglass_seconds <= 0:
        yield Objection(translate("Mixes", "The hourglass holds no sand."), "the-hourglass")
    if len(setup.starting_ingredients) not in (0, setup.seats):
        yield Objection(translate("Mixes", "The starting ingredients do not match the seats."), "chapter-end")


def _goal(setup: Setup) -> Iterator[Objection]:
    paths = {SpecialRule.INGREDIENT_PATH: setup.ingredient_path, SpecialRule.SPIRIT_PATH: setup.spirit_path}
    for rule, path in paths.items():
        if bool(path) != (rule in setup.rules):
            phrase = translate("Mixes", "The rule “{rule}” and its path must come together.")
            yield Objection(phrase.format(rule=name_of(rule)), section_of(rule))
        if len(path) > MAX_PATH_LENGTH:
            phrase = translate("Mixes", "A path has at most {most} steps.")
            yield Objection(phrase.format(most=MAX_PATH_LENGTH), section_of(rule))
    if len(setup.tasks) > MAX_TASKS:
        phrase = translate("Mixes", "A chapter has at most {most} tasks.")
        yield Objection(phrase.format(most=MAX_TASKS), "your-tasks")
    if not (setup.tasks or any(paths.values()) or setup.owls_per_seat):
        phrase = translate("Mixes", "Nothing would be left to do: a chapter needs tasks, a path or owls.")
        yield Objection(phrase, "goal-of-the-game")


def _material(setup: Setup) -> Iterator[Objection]:
    lacking = translate("Mixes", "The chapter needs “{thing}” {needed}×, but its cards offer only {offered}.")
    needs = Counter(ingredient for task in setup.tasks for ingredient in task.ingredients)
    needs.update(setup.ingredient_path)
    for ingredient, needed in needs.items():
        offered = min(TILES_PER_KIND, sum(ingredient in card.ingredients for card in setup.cards))
        if offered < needed:
            yield Objection(
                lacking.format(thing=name_of(ingredient), needed=needed, offered=offered), "your-tasks"
            )
    absent = Counter(setup.spirit_path) - Counter(card.spirit for card in setup.cards if card.spirit)
    if absent:
        phrase = translate(
            "Mixes", "The spirit path needs spirits that this chapter’s cards lack: {spirits}."
        )
        yield Objection(
            phrase.format(spirits=tuple(map(name_of, absent))), section_of(SpecialRule.SPIRIT_PATH)
        )
    owls, owls_needed = sum(card.owl for card in setup.cards), setup.owls_per_seat * setup.seats
    if owls < owls_needed:
        phrase = translate(
            "Mixes", "You would need {needed} owls, but this chapter’s cards show only {offered}."
        )
        yield Objection(phrase.format(needed=owls_needed, offered=owls), section_of(SpecialRule.OWLS))


def _amulets(setup: Setup) -> Iterator[Objection]:
    held = [spirit for hand in setup.amulets for spirit in hand]
    if SpecialRule.AMULET_SWAP in setup.rules and not held:
        phrase = translate("Mixes", "This chapter has no amulets to swap.")
        yield Objection(phrase, section_of(SpecialRule.AMULET_SWAP))
    sizes = [len(hand) for hand in setup.amulets]
    if sizes and (len(sizes) != setup.seats or max(sizes) - min(sizes) > 1 or len(set(held)) < len(held)):
        phrase = translate("Mixes", "Each amulet needs one owner, and they are shared as evenly as possible.")
        yield Objection(phrase, "the-protective-amulets")

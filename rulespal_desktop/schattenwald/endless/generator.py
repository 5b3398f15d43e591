"""Chapters for the endless forest: drafted by chance from our own cards, and kept only if they hold up."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import count
from random import Random

from msgspec.structs import replace

from rulespal_desktop.errors import UserError
from rulespal_desktop.schattenwald.campaign.loading import bundled_pack
from rulespal_desktop.schattenwald.campaign.pack import Chapter, Rank
from rulespal_desktop.schattenwald.campaign.team import Team
from rulespal_desktop.schattenwald.endless.progress import Forest
from rulespal_desktop.schattenwald.endless.words import places, words_for
from rulespal_desktop.schattenwald.game import Game
from rulespal_desktop.schattenwald.pieces import SEAT_COUNTS, Animal, Ingredient, SpecialRule
from rulespal_desktop.schattenwald.rules.deal import deal
from rulespal_desktop.schattenwald.rules.mixes import warnings
from rulespal_desktop.schattenwald.setting import Setting
from rulespal_desktop.schattenwald.setup import Task
from rulespal_desktop.schattenwald.solver.teamwork import single_seat

# Past this depth chapters get no harder, or only luck would win them.
_HARDEST = 40
# How much each rule hinders. A depth has a budget to spend on them.
_WEIGHTS = {
    SpecialRule.AMULET_SWAP: 1,
    SpecialRule.NECK_STIFFENING: 1,
    SpecialRule.OWLS: 1,
    SpecialRule.SIMULTANEOUS: 2,
    SpecialRule.INGREDIENT_PATH: 3,
    SpecialRule.EYES_CLOSED: 2,
    SpecialRule.FOG: 2,
    SpecialRule.DENSE_FOREST: 2,
    SpecialRule.SPEAKING_FORBIDDEN: 4,
}
_MOST_RULES = 3
_CARD_SETS = ("ABC", "ABCD", "ABCE")
_FIRST_LARGE_DECK = 6
_FIRST_HOURGLASS = 8
_LEAST_SAND = 120
_FEWER_DROPS = 15
_SCARCEST = 0.8
_MOST_TASKS = 6
_MOST_TILES_IN_A_TASK = 3
_LONGEST_PATH = 10
_PLACES_IN_REACH = 6


@lru_cache(maxsize=8)
def chapter_in(forest: Forest) -> Chapter:
    """The same at every number of seats, on every machine."""
    chance = Random(f"{forest.seed} {forest.depth}")
    return next(filter(_holds_up, (_draft(forest.depth, chance) for _ in count())))


def start_in(forest: Forest, team: Team, seed: int) -> Game:
    """A forest of the day ignores `seed`: at one number of seats it is the same deal for everyone."""
    setup = team.seated(chapter_in(forest).setup(team.seats))
    if forest.day:
        setup, seed = replace(setup, starter=0), forest.seed
    return Game.start(setup, team.players, seed, team.practice)


def _holds_up(chapter: Chapter) -> bool:
    """At every number of seats it needs the team, and the solver has won a deal of it."""
    setups = [chapter.setup(seats) for seats in SEAT_COUNTS]
    if any(warnings(setup) or single_seat(setup).suffices for setup in setups):
        return False
    try:
        for setup in setups:
            deal(setup, seed=0)
    except UserError:
        return False
    return True


def _draft(depth: int, chance: Random) -> Chapter:
    level = min(depth, _HARDEST)
    card_sets = chance.choice(_CARD_SETS if level >= _FIRST_LARGE_DECK else _CARD_SETS[:1])
    rules, setting = _rules(1 + level // 4, chance), _setting(level, chance)
    has_path, timed = SpecialRule.INGREDIENT_PATH in rules, level >= _FIRST_HOURGLASS
    cards = tuple(card for card in bundled_pack().chapters[-1].cards if card.set in card_sets)
    chapter = Chapter(
        number=depth,
        words=words_for(setting, has_path=has_path),
        rank=Rank.SORCERER if timed else Rank.APPRENTICE,
        setting=setting,
        card_sets=tuple(card_sets),
        cards=cards,
        rules=rules,
        drops=(4 if level < _FEWER_DROPS else 3,) * len(SEAT_COUNTS),
        hourglass_seconds=_seconds(level, len(cards)) if timed else None,
        spare_cards=len(cards) // (3 if level < _FIRST_HOURGLASS else 4),
    )
    rare = list(chapter.setup(min(SEAT_COUNTS)).guardians)
    if has_path:
        return replace(chapter, ingredient_path=_path(rare, min(_LONGEST_PATH, 4 + level // 5), chance))
    offered = Counter(tile for card in cards for tile in card.ingredients if tile not in rare)
    return replace(chapter, tasks=tuple(_tasks(rare, offered, level, chance)))


def _seconds(level: int, cards: int) -> int:
    """From 7 seconds a card down to 4, in tens."""
    return max(_LEAST_SAND, 10 * round(cards * max(4, 9 - level / 4) / 10))


def _rules(budget: int, chance: Random) -> tuple[SpecialRule, ...]:
    """Rules that clash are left for `_holds_up` to find."""
    chosen: list[SpecialRule] = []
    for rule in chance.sample(list(_WEIGHTS), len(_WEIGHTS)):
        if _WEIGHTS[rule] <= budget and len(chosen) < _MOST_RULES:
            chosen.append(rule)
            budget -= _WEIGHTS[rule]
    return tuple(rule for rule in SpecialRule if rule in chosen)


def _setting(level: int, chance: Random) -> Setting:
    """Things blend in more in the later settings, so those lie deeper."""
    known = places()
    first = min(level - 1, len(known) - _PLACES_IN_REACH)
    return chance.choice(known[first // 2 : first + _PLACES_IN_REACH])


def _path(rare: list[Ingredient], length: int, chance: Random) -> tuple[Ingredient, ...]:
    common = chance.sample([tile for tile in Ingredient if tile not in rare], length - len(rare))
    return tuple(chance.sample([*rare, *common], length))


def _tasks(
    rare: list[Ingredient], offered: Counter[Ingredient], level: int, chance: Random
) -> Iterator[Task]:
    """A task for each rare ingredient, so that every amulet's wearer has one.

    Deeper down the wishes grow longer and more alike, until few cards with those ingredients may be wasted.
    """
    wishes = [[tile] for tile in rare] + [[] for _ in range(min(_MOST_TASKS - len(rare), 1 + level // 10))]
    for wish in chance.sample(wishes[: len(rare)], min(len(rare), level // 7)):
        wish *= 2
    share = min(_SCARCEST, 0.3 + level / 50)
    kinds = chance.sample(list(offered), len(offered))
    tiles = [tile for tile in kinds for _ in range(min(offered[tile] - 1, round(share * offered[tile])))]
    room = min(_MOST_TILES_IN_A_TASK * len(wishes), 10 + 2 * level // 5) - sum(map(len, wishes))
    for tile in tiles[:room]:
        min(chance.sample(wishes, len(wishes)), key=len).append(tile)
    chance.shuffle(wishes)
    for animal, wish in zip(chance.sample(list(Animal), len(wishes)), wishes, strict=True):
        yield Task(animal, tuple(wish))

"""Chapters for the endless forest."""

from functools import lru_cache
from random import Random

from msgspec.structs import replace

from rulespal_desktop.i18n import Localized
from rulespal_desktop.schattenwald.campaign.loading import bundled_pack
from rulespal_desktop.schattenwald.campaign.pack import Chapter, Words
from rulespal_desktop.schattenwald.campaign.team import Team
from rulespal_desktop.schattenwald.endless.progress import Forest
from rulespal_desktop.schattenwald.game import Game


@lru_cache(maxsize=8)
def chapter_in(forest: Forest) -> Chapter:
    chance = Random(f"{forest.seed} {forest.depth}")
    model = chance.choice(
        [chapter for chapter in bundled_pack().chapters if chapter.tasks and chapter.spirits]
    )
    words = Words(Localized.of(forest.heading.to))
    return replace(model, number=forest.depth, words=words, retry=(), bonus=False, opens=None)


def start_in(forest: Forest, team: Team, seed: int) -> Game:
    """A forest of the day ignores `seed`: at one number of seats it is the same deal for everyone."""
    setup = replace(chapter_in(forest).setup(team.seats), starter=0 if forest.day else team.starter)
    setup = setup.without_hourglass() if team.without_hourglass else setup
    return Game.start(setup, team.players, forest.seed if forest.day else seed, team.practice)

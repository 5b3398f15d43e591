"""Real games to put into saves, played by chance from a seed."""

import itertools
import random

from rulespal_desktop.koettel_alarm import game as koettel_alarm
from rulespal_desktop.koettel_alarm.record import Record as KoettelAlarmRecord
from rulespal_desktop.koettel_alarm.rules.actions import Roll
from rulespal_desktop.schattenwald.actions import GiveUp
from rulespal_desktop.schattenwald.campaign.loading import bundled_pack
from rulespal_desktop.schattenwald.campaign.progress import Bookmark, Progress
from rulespal_desktop.schattenwald.game import Game
from rulespal_desktop.schattenwald.pieces import Player
from rulespal_desktop.schattenwald.record import Record
from rulespal_desktop.schattenwald.rules.apply import legal_actions
from rulespal_desktop.storage.people import first_people
from rulespal_desktop.storage.profile import Profile

AWKWARD_NAMES = ("<b>Zoë</b>", "../x", "CON", "🦉" * 200, "Tom & {Jerry} %n")


def chapter_steps(chapter=1, seed=1):
    """A chapter of Schattenwald at its opening and after each action, to its end."""
    chance = random.Random(seed)
    game = Game.start(bundled_pack().chapter(chapter).setup(2), [Player.HUMAN] * 2, seed, chapter=chapter)
    yield game
    while game.outcome is None:
        actions = [action for action in legal_actions(game.state) if not isinstance(action, GiveUp)]
        game, _ = game.play(chance.choice(actions))
        yield game


def chapter_after(moves=None, chapter=1, seed=1):
    """Without `moves` the chapter is played to its end."""
    *_, game = itertools.islice(chapter_steps(chapter, seed), None if moves is None else moves + 1)
    return game


def meadow_in_play():
    players = (koettel_alarm.Player.HUMAN, koettel_alarm.Player.HASTY)
    game = koettel_alarm.new_game(players, koettel_alarm.usual_setup(2, seed=1))
    return game.play(Roll(game.state.roller))[0]


def profile_in_play(name="Die Eulen"):
    """Both games are under way."""
    return Profile(
        id="0123456789ab",
        name=name,
        people=first_people("Zoë", "Papa"),
        records={
            "schattenwald": Record().with_chapter_begun(chapter_after(8)),
            "koettel-alarm": KoettelAlarmRecord(running=meadow_in_play()),
        },
    )


def profile_after(chapters_won):
    progress = Progress().with_bookmark(Bookmark(chapters_won, won=True) if chapters_won else None)
    return Profile(id="0123456789ab", name="Die Eulen").with_record(Record().with_progress(progress))

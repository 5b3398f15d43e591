"""Files written by each released format version must open and play on for good."""

from pathlib import Path

import msgspec
import pytest

from rulespal_desktop.koettel_alarm.pieces import DROPPINGS, colour_of
from rulespal_desktop.koettel_alarm.record import Record as KoettelAlarmRecord
from rulespal_desktop.koettel_alarm.rules.actions import Lift, Roll
from rulespal_desktop.schattenwald.record import Record as SchattenwaldRecord
from rulespal_desktop.schattenwald.rules.apply import legal_actions
from rulespal_desktop.storage import migrations
from rulespal_desktop.storage.exports import read_export
from rulespal_desktop.storage.people import first_people
from rulespal_desktop.storage.profile import PROFILE, Profile
from rulespal_desktop.storage.replays import replay_file
from rulespal_desktop.storage.settings import SETTINGS


@pytest.fixture(params=range(1, migrations.VERSION + 1))
def folder(request):
    """Fails for a version that has no fixtures: write them with tests/storage/write_fixtures.py."""
    return Path(__file__).parent / "fixtures" / str(request.param)


def test_the_settings_open(folder):
    settings = SETTINGS.read(folder / "settings.json")
    assert (settings.language, settings.scheme, settings.text_scale) == ("de", "dark", 1.5)


def test_the_campaign_opens_and_its_chapter_plays_on(folder):
    profile = PROFILE.read(folder / "profile.json")
    assert (profile.name, profile.people) == ("Die Eulen", first_people("Zoë", "Papa"))
    assert (
        profile.record(SchattenwaldRecord).progress.tally(1).losses
        + profile.record(SchattenwaldRecord).progress.tally(1).wins
        == 1
    )
    game = profile.record(SchattenwaldRecord).running
    later, _ = game.play(legal_actions(game.state)[-1])
    later.verify()
    assert len(later.actions) == len(game.actions) + 1 == 9


def test_the_meadow_plays_on(folder):
    game = PROFILE.read(folder / "profile.json").record(KoettelAlarmRecord).running
    seat = game.state.roller
    own = next(n for n in range(DROPPINGS) if colour_of(n) == game.state.setup.colours[seat])
    later, _ = game.play(Lift(seat, own) if game.state.lifting else Roll(seat))
    assert len(later.actions) == 2


def test_finished_games_replay(folder):
    for game in ("schattenwald", "koettel-alarm"):
        (replay,) = replay_file(folder / f"{game}.json")
        assert replay.game == game
        assert replay.outcome != "running"


def test_the_export_opens_with_the_game_that_its_campaign_points_to(folder):
    export = read_export(folder / "export.rulespal")
    assert export.profile == PROFILE.read(folder / "profile.json")
    assert export.profile.record(SchattenwaldRecord).progress.tally(1).last_game in export.games


def test_the_table_helpers_notes_of_version_1_go_to_their_games():
    rows = [{"name": "Zoë", "colour": "red", "left": [0, 4]}, {"name": "", "colour": "blue"}]
    notes = {"seats": 3, "timekeeper": {"fallen": 5}, "score_pad": {"rows": rows}}
    migrations.upgrade(PROFILE.name, content := {"id": "0123456789ab", "name": "", "tabletop": notes}, 1)
    profile = msgspec.convert(content, Profile)
    tabletop = profile.record(SchattenwaldRecord).tabletop
    assert (tabletop.seats, tabletop.timekeeper.fallen) == (3, 5)
    assert profile.record(KoettelAlarmRecord).score_pad.rows[0].left == (0, 4)

"""Write the fixtures of the newest format version. Those of a released version are never written again.

python tests/storage/write_fixtures.py
"""

import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from support.saves import chapter_after, profile_in_play

from rulespal_desktop.koettel_alarm.bots import simulation
from rulespal_desktop.koettel_alarm.game import Player
from rulespal_desktop.schattenwald.campaign.loading import bundled_pack
from rulespal_desktop.schattenwald.record import Record
from rulespal_desktop.storage import migrations
from rulespal_desktop.storage.exports import export_profile
from rulespal_desktop.storage.profile import PROFILE
from rulespal_desktop.storage.saved_game import Archive, key_of, saved, write_game
from rulespal_desktop.storage.settings import SETTINGS, Settings


def write(folder):
    finished = saved(chapter_after(seed=2))
    record = Record().with_chapter_begun(finished.game)
    record = record.with_chapter_ended(bundled_pack().chapter(1), key_of(finished))
    running = chapter_after(8, chapter=record.progress.chapters_won + 1)
    profile = profile_in_play().with_record(record.with_chapter_begun(running))
    SETTINGS.write(folder / "settings.json", Settings(language="de", scheme="dark", text_scale=1.5))
    PROFILE.write(folder / "profile.json", profile)
    write_game(folder / "schattenwald.json", finished.game)
    write_game(folder / "koettel-alarm.json", simulation.play((Player.HASTY, Player.CAREFUL), seed=1).game)
    with tempfile.TemporaryDirectory() as scratch:
        archive = Archive(Path(scratch))
        archive.keep(key_of(finished), finished)
        export_profile(profile, archive, folder / "export.rulespal")


if __name__ == "__main__":
    folder = Path(__file__).parent / "fixtures" / str(migrations.VERSION)
    folder.mkdir(exist_ok=True)
    write(folder)

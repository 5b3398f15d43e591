"""How long a save keeps the window from painting, in a new profile and in one with 1,000 finished games.

python tests/benchmarks/bench_saving.py

The writer's thread shares the interpreter with the window's. So the figure is the call itself plus the
longest that the window's thread then stands still until the file is on disk.
"""

import statistics
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from msgspec.structs import replace
from PySide6.QtCore import QCoreApplication
from support.saves import chapter_after, chapter_steps, profile_in_play

from rulespal_desktop.schattenwald.record import Record
from rulespal_desktop.storage.folders import Folders
from rulespal_desktop.storage.profiles import ProfileStore
from rulespal_desktop.ui.services.preferences import Preferences
from rulespal_desktop.ui.services.profiles import Profiles

TARGET_MS = 5
SAVES = 300


def blocked_ms(profiles, game):
    written = []
    start = time.perf_counter()
    profiles.keep(profiles.current.record(Record).with_game(game, free=False))
    call = time.perf_counter() - start
    profiles.saving.submit("probe", lambda: written.append(True))
    longest, last = 0.0, time.perf_counter()
    while not written:
        time.sleep(0)
        longest, last = max(longest, time.perf_counter() - last), time.perf_counter()
    return 1000 * (call + longest)


def measure(finished_games):
    with tempfile.TemporaryDirectory() as home:
        folders = Folders.inside(Path(home))
        ProfileStore(folders).save(profile_in_play())
        preferences = Preferences(folders)
        profiles = Profiles(folders, preferences)
        finished = chapter_after()
        for number in range(finished_games):
            profiles.archive(replace(finished, chapter=number))
        profiles.saving.flush()
        assert len(profiles.archive_of(profiles.current.id).newest_first()) == finished_games
        games = list(chapter_steps(chapter=17))
        times = [blocked_ms(profiles, games[save % len(games)]) for save in range(SAVES)]
        profiles.close()
        preferences.close()
    p95 = statistics.quantiles(times, n=20)[-1]
    print(f"{finished_games} games: p95 {p95:.2f} ms, target {TARGET_MS} ms, ratio {p95 / TARGET_MS:.2f}")


if __name__ == "__main__":
    app = QCoreApplication()
    for count in (0, 1000):
        measure(count)

"""No exception, Qt warning, stuck state or growing memory, whatever is done to the window.

pytest tests/ui/shell/test_monkey.py -s --monkey-minutes 10 [--monkey-seed N]
"""

import time

import pytest
from support.monkey import Monkey
from support.saves import profile_after
from support.screens import SCREENS, close_dialogs, settled_memory

from rulespal_desktop.rulebook.semantic.models import ModelStore
from rulespal_desktop.schattenwald.record import Record
from rulespal_desktop.storage.profiles import ProfileStore
from rulespal_desktop.ui.services.launch import PlayRequest
from rulespal_desktop.ui.shell.library.screen import LibraryScreen

# What the caches of pictures, fonts and books may still take after the first third of a long run.
CACHES_MIB = 80

# The monkey may agree to the download of the models.
pytestmark = pytest.mark.usefixtures("hub")


def any_chapter(window, chance):
    others = chance.choices(("human", "random", "hasty", "careful"), k=chance.randint(1, 3))
    window.play(
        "schattenwald", PlayRequest(chance.randint(1, 18), ("human", *others), chance.randrange(1000))
    )


async def visit(monkey, qtbot, start, tricks):
    window, profiles = monkey.window, monkey.window.services.profiles
    with qtbot.captureExceptions() as errors:
        start(window)
        for _ in range(0, tricks, 5):
            await monkey.play(5)
            if errors:
                raise AssertionError("after:\n" + "\n".join(monkey.trail)) from errors[0][1]
    # Nothing is stuck: the way home is open, and what is on disk is what the window holds.
    close_dialogs()
    window.menus.library.trigger()
    assert isinstance(window.page, LibraryScreen)
    assert profiles.saving.flush() is None
    assert profiles.current in ProfileStore(window.services.folders).load_all()


def test_a_short_visit_to_every_screen(window, run_async, qtbot, request):
    with Monkey(window, request.config.option.monkey_seed) as monkey:
        for start in SCREENS.values():
            run_async(visit(monkey, qtbot, start, tricks=5))


def test_a_long_stay(window, loop, qtbot, request, tmp_path):
    minutes = request.config.option.monkey_minutes or pytest.skip("runs with --monkey-minutes")
    memory = []

    async def stay(monkey):
        chance = monkey.chance
        starts = [*SCREENS.values(), *[lambda window: any_chapter(window, chance)] * 6]
        # Code and fonts that are loaded once are no growth, so load them before the first measure.
        models = ModelStore(tmp_path / "models")
        models.fetch()
        models.load()
        for start in starts:
            await visit(monkey, qtbot, start, tricks=20)
        end = time.monotonic() + 60 * minutes
        while time.monotonic() < end:
            if chance.random() < 0.2:
                window.services.profiles.keep(profile_after(chance.randint(0, 18)).record(Record))
            await visit(monkey, qtbot, chance.choice(starts), tricks=120)
            window.resize(1280, 720)
            memory.append(settled_memory())

    with Monkey(window, request.config.option.monkey_seed) as monkey:
        loop.run_until_complete(stay(monkey))
    print(f"{120 * len(memory)} tricks; MiB after each visit: {[round(mib) for mib in memory]}")
    third = len(memory) // 3 + 1
    assert min(memory[-third:]) - max(memory[:third]) < CACHES_MIB

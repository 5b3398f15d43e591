"""A process that saves as fast as it can is killed at a moment of chance. With --long, 200 times."""

import os
import random
import signal
import time

import pytest
from support.saves import chapter_steps

from rulespal_desktop.schattenwald.campaign.loading import bundled_pack
from rulespal_desktop.schattenwald.record import Record
from rulespal_desktop.storage.profile import Profile
from rulespal_desktop.storage.profiles import ProfileStore
from rulespal_desktop.storage.saved_game import Archive, key_of, saved
from rulespal_desktop.storage.writer import BackgroundWriter

FIRST = Profile(id="0123456789ab", name="Die Eulen")
CHAPTER = bundled_pack().chapter(1)
GAMES = list(chapter_steps())
FINISHED = saved(GAMES[-1])


def step(profile):
    """The profile after the next action. Chapter 1 is played again and again."""
    record = profile.record(Record)
    if record.running is None:
        record = record.with_chapter_begun(GAMES[0])
    elif record.running.outcome:
        record = record.with_chapter_ended(CHAPTER, key_of(FINISHED))
    else:
        record = record.with_game(GAMES[GAMES.index(record.running) + 1], free=False)
    return profile.with_record(record)


def play_for_ever(store, profile, pipe):
    archive, writer = Archive(store.folder(profile.id)), BackgroundWriter(lambda failure: os._exit(1))
    while True:
        profile = step(profile)
        if profile.record(Record).running is None:
            writer.submit("game", lambda: archive.keep(key_of(FINISHED), FINISHED))
        writer.submit("profile", lambda profile=profile: store.save(profile))
        writer.flush()
        os.write(pipe, b".")


def steps_before_the_kill(store, profile, seconds):
    reading, writing = os.pipe()
    if (child := os.fork()) == 0:
        try:
            play_for_ever(store, profile, writing)
        finally:
            os._exit(1)
    os.close(writing)
    with open(reading, "rb", buffering=0) as pipe:  # noqa: PTH123
        first = pipe.read(1)
        time.sleep(seconds)
        os.kill(child, signal.SIGKILL)
        assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL
        return len(first + pipe.readall())


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*multi-threaded.*:DeprecationWarning")
def test_a_kill_loses_at_most_the_action_in_flight_and_never_drops_or_doubles_an_ending(folders, request):
    chance, store, profile = random.Random(1), ProfileStore(folders), FIRST
    store.save(profile)
    for _ in range(200 if request.config.option.long else 25):
        expected = profile
        for _ in range(steps_before_the_kill(store, profile, chance.uniform(0, 0.03))):
            expected = step(expected)
        (profile,), notices = store.open_all()
        assert notices == []
        assert profile in (expected, step(expected))
        if key := profile.record(Record).progress.tally(1).last_game:
            assert Archive(store.folder(profile.id)).load(key) == FINISHED
    assert not list(folders.profiles.rglob("*.partial"))

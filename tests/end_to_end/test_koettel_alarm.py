"""Köttel-Alarm in the real process, with a real mouse."""

import pytest
from support.desktop import Desktop
from support.sweeper import MATCH, SESSION, Sweeper
from support.waiting import eventually

from rulespal_desktop.koettel_alarm.physics.layout import HOLE, SLOTS, distance_to_path
from rulespal_desktop.koettel_alarm.pieces import Figure
from rulespal_desktop.koettel_alarm.record import Record
from rulespal_desktop.storage.profiles import ProfileStore

# Red begins and rolls the pitchfork, and Blue then misses it ten times: even a slow machine has time.
SEED = 585


@pytest.fixture
def red(home):
    with Desktop(home) as desktop:
        desktop.start("play", "koettel-alarm", "--seats", "human,human", "--seed", SEED)
        sweeper = Sweeper(desktop)
        sweeper.wait_for_the_scatter()
        sweeper.click(HOLE)
        sweeper.wait_for("state.sweeper == 0")
        yield sweeper
        assert desktop.errors() == ""


def test_a_dropping_swept_into_the_hole_is_still_there_after_a_kill(red, folders):
    spots = red.ask("meadow.droppings[:12]")
    clearest = max(spots, key=lambda spot: min(distance_to_path(slot, spot, HOLE) for slot in SLOTS.values()))
    dropping = spots.index(clearest)
    red.sweep_to_the_hole(clearest)
    red.wait_for(f"state.places[{dropping}] == 'hole'")

    def saved():
        return ProfileStore(folders).find(None).record(Record).running

    eventually(lambda: saved().state.places[dropping] == "hole")
    red.desktop.kill()
    red.desktop.start("play", "koettel-alarm")
    red.desktop.locate("resume")
    assert red.ask(f"state.places[{dropping}]") == "hole"
    assert red.ask("meadow.droppings") == [list(spot) for spot in saved().layout.droppings]


def test_a_figure_is_knocked_over_and_stood_up(red):
    x, y = SLOTS[Figure.DOGS]
    red.stroke((x, y - 6), (x, y + 4), steps=1, pause=0.3)
    assert red.wait_for("state.toppled") == ["dogs"]
    assert not red.desktop.ask(f"{SESSION}.controls.sweeping")
    red.wait_for("meadow.at_rest")
    red.click(red.ask("meadow.figures['dogs']"))
    red.desktop.wait_for(f"'dogs' not in {MATCH}.state.knocked and {MATCH}.meadow.at_rest")
    assert red.ask("meadow.figures['dogs']") == pytest.approx([x, y], abs=0.1)

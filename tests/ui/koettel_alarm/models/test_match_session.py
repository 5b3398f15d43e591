"""The match's models, without a window."""

import pytest
from support.koettel import BLUE, RED, about_to_roll, game_at, position

from rulespal_desktop.koettel_alarm.game import Player
from rulespal_desktop.koettel_alarm.pieces import Face
from rulespal_desktop.koettel_alarm.rules.actions import Fall
from rulespal_desktop.ui.koettel_alarm.models.controls import Controls, InputMode
from rulespal_desktop.ui.koettel_alarm.models.session import MatchSession


@pytest.fixture
def session(services):
    return MatchSession(services)


def test_the_seats_stay_a_sound_model_from_one_match_to_the_next(session, qtmodeltester):
    for seats in (4, 2, 3):
        session.start_classic((Player.HASTY,) * seats, seed=1)
        session.run()
        for _ in range(30):
            session.advance(0.2)
        qtmodeltester.check(session.seats)
        assert [len(row.droppings) for row in session.seats.rows] == [
            *map(session.match.state.left, range(seats))
        ]
    session.clear()
    assert session.seats.rowCount() == 0


def test_a_sunk_dropping_changes_only_its_owners_row(session):
    session.resume(game_at(position(sweeper=RED)))
    changed = []
    session.seats.dataChanged.connect(lambda index: changed.append(index.row()))
    session.match.play(Fall(RED, sunk=(12,)))
    session.advance(0)
    assert changed == [BLUE]


def test_the_mode_follows_the_person_from_the_die_to_a_mishap(session):
    session.resume(game_at(about_to_roll(position(), Face.FORK)))
    session.run()
    controls = session.controls
    assert controls.mode is InputMode.ROLLING
    session.use(Controls.press)
    for _ in range(8):
        session.advance(0.2)
    assert controls.mode is InputMode.SWEEPING
    session.match.play(Fall(RED, off_edge=(0,)))
    assert controls.mode is InputMode.REPAIRING
    controls.point_at(controls.resting_place(0))
    session.use(Controls.press)
    assert controls.mode is InputMode.CARRYING
    session.escape()
    assert (controls.mode, session.running) == (InputMode.REPAIRING, True)
    session.escape()
    assert not session.running

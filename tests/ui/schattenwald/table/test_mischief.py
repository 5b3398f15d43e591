"""A child at the table: clicks, double clicks, drags and keys at random. The table must never get stuck."""

from random import Random

import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QApplication

from rulespal_desktop.schattenwald.campaign.loading import bundled_pack
from rulespal_desktop.schattenwald.game import Game
from rulespal_desktop.schattenwald.pieces import Perk, Player
from rulespal_desktop.schattenwald.state import Peek
from rulespal_desktop.ui.schattenwald.models import companion_runner
from rulespal_desktop.ui.schattenwald.table.views.piece import Piece

KEYS = (*"1234dddwsnhhfogtap", "Escape", "Return", "Return", "Tab", "Left")
GESTURES = 80


def mischief(person, chance):
    pieces = [piece for piece in person.view.findChildren(Piece) if piece.isVisible()]
    pieces = [piece for piece in pieces if piece.objectName() not in ("give-up", "rule")]
    one, other = chance.choices(pieces, [4 if piece.load else 1 for piece in pieces], k=2)
    gesture = chance.choice(["click", "double", "drag", "drag", "key", "key", "key"])
    if gesture == "key" and person.window.focusWidget():
        person.press(chance.choice(KEYS))
    elif gesture == "drag":
        person.drag(person.point(one), person.point(other))
    elif gesture == "double":
        person.double_click(one)
    else:
        person.click(one)
    if dialog := QApplication.activeModalWidget():
        dialog.close()


def can_go_on(person):
    buttons = any(button.isEnabled() for button in person.view.commands.pieces)
    return buttons or person.models.companions.move or person.session.view.peek


@pytest.mark.qt_log_ignore(".*propagateSizeHints", extend=True)
@pytest.mark.parametrize(("number", "players"), [(14, "human careful human"), (15, "human human hasty")])
def test_whatever_is_clicked_the_table_says_what_to_do_and_the_game_stays_sound(
    sit, monkeypatch, number, players
):
    monkeypatch.setattr(Peek, "seconds", 0.02)
    monkeypatch.setattr(companion_runner, "pause_before", lambda move: 0)
    seats, chance = [Player(player) for player in players.split()], Random(number)
    setup = replace(bundled_pack().chapter(number).setup(len(seats)), perks=(Perk.LANTERN, Perk.SNAIL_MAIL))
    person = sit(Game.start(setup, seats, seed=number, practice=True))
    person.window.setUpdatesEnabled(False)
    monkeypatch.setattr(person.window.services.navigator, "show_rule", lambda link: None)
    for _ in range(GESTURES):
        mischief(person, chance)
        assert person.view.prompt.prompt.text
        assert can_go_on(person), person.prompt
    assert person.session.game.actions
    person.session.game.verify()

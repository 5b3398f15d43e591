"""From the first sign to the results: the trail, the people, the Play menu and the smallest window."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel
from support.farmer import red_sweeps
from support.koettel import RED

from rulespal_desktop.koettel_alarm.game import Player
from rulespal_desktop.koettel_alarm.pieces import COLOURS
from rulespal_desktop.koettel_alarm.record import Bests, Choices, Record
from rulespal_desktop.koettel_alarm.rules.state import Assists, Mode
from rulespal_desktop.koettel_alarm.terrain import trail
from rulespal_desktop.koettel_alarm.trail import Cleared, Handle, Progress, Verdict
from rulespal_desktop.storage import people
from rulespal_desktop.ui.kit.trail.stars import StarRow
from rulespal_desktop.ui.koettel_alarm.meadow.goal_card import GoalCard
from rulespal_desktop.ui.koettel_alarm.models.players import LEVELS, occupants
from rulespal_desktop.ui.koettel_alarm.signs.controls import WoodButton
from rulespal_desktop.ui.koettel_alarm.signs.home import PauseSign
from rulespal_desktop.ui.koettel_alarm.signs.results import ClearedSign, ScoreSign
from rulespal_desktop.ui.koettel_alarm.signs.setup import SetupSign
from rulespal_desktop.ui.services.launch import PlayRequest
from rulespal_desktop.ui.services.screen import PlayCommand

Key = Qt.Key


def test_the_trail_opens_meadow_by_meadow_and_its_stars_bring_a_fork_and_a_board(farmer):
    farmer.open()
    farmer.press("trail", "place-2", "place-2")
    assert not farmer.session.seated
    farmer.press("place-1", "place-1")
    for _ in range(2):
        farmer.sink_all()
        assert isinstance(farmer.screen.sign, ClearedSign)
        farmer.press("go-on")
    progress = farmer.record.trail
    assert (progress.stars, progress.handle, progress.running.state.setup.meadow) == (6, Handle.CARROT, 3)
    assert [time.people for time in progress.of(1).times] == [(farmer.profiles.current.people[0].id,)]
    farmer.screen.show_setup()
    farmer.press("meadow-choice", "meadow-2", "meadow-3", "done", "start")
    assert (farmer.state.setup.meadow, farmer.state.setup.mode) == (2, Mode.LONG_TURNS)


def test_a_wooden_button_leaves_a_gap_between_its_picture_and_its_words(qtbot):
    button = WoodButton("set-up", "map")
    qtbot.addWidget(button)
    button.setStyleSheet("font-size: 30px")
    button.ensurePolished()
    image = button.icon().pixmap(button.iconSize()).toImage()
    inked = [x for x in range(image.width()) if image.pixelColor(x, image.height() // 2).alpha()]
    assert image.size() == button.iconSize()
    assert image.width() - max(inked) >= 9


def test_a_meadow_resumes_and_leaves_the_running_match_alone(farmer):
    farmer.profiles.keep(Record(running=(match := red_sweeps())))
    farmer.open()
    farmer.press("trail", "walker-2", "start")
    farmer.key(Key.Key_Space)
    farmer.key(Key.Key_Space, held=1)
    game = farmer.match.game
    farmer.window.show_library()
    farmer.open()
    farmer.press("trail", "start")
    assert (farmer.match.game, len(game.players), farmer.record.running) == (game, 2, match)
    assert game.swept > 900


def test_a_persons_figure_and_assists_go_to_their_seat_alone(farmer):
    child = replace(farmer.profiles.current.people[2], assists=people.Assists(wide_fork=True))
    farmer.profiles.keep_person(farmer.profiles.current.id, child)
    farmer.open()
    farmer.press("match", "seat-2", "person-2", "done", "start")
    assert farmer.state.setup.assists == (Assists(), Assists(wide_fork=True), Assists())
    assert farmer.view.farm.cards[1].facts.portrait == child.picture


def test_the_command_line_plays_the_printed_game_whatever_was_chosen(farmer):
    farmer.profiles.keep(Record(choices=Choices(mode=Mode.LONG_TURNS, meadow=3, best_of_three=True)))
    farmer.open(PlayRequest())
    assert (farmer.state.setup.mode, farmer.state.setup.meadow, farmer.match.game.series) == (
        Mode.CLASSIC,
        0,
        None,
    )


def test_nothing_that_plays_dismisses_a_result(farmer):
    farmer.sit_down(red_sweeps(1))
    farmer.sink_all()
    sign = farmer.screen.sign
    farmer.key(Key.Key_Space, Key.Key_Return)
    farmer.qtbot.mouseClick(sign.main_button, Qt.MouseButton.LeftButton)
    sign.guard.release()
    for key in (Key.Key_Space, Key.Key_A, Key.Key_Right, Key.Key_Space):
        farmer.key(key)
    assert farmer.screen.sign is sign
    farmer.key(Key.Key_Return)
    assert farmer.state.round == 2


def test_a_best_of_three_goes_on_after_a_break(farmer):
    farmer.sit_down(replace(red_sweeps(1, results=((0, 5),)), series=()))
    farmer.sink_all()
    assert farmer.find("go-on").text() == "On to game 2 of 3"
    farmer.open()
    farmer.press("continue")
    assert farmer.match.game.games_won(RED) == 1


def test_the_play_menu_pauses_restarts_and_sets_up_a_new_game(farmer):
    commands = farmer.window.menus.play_commands
    farmer.open()
    assert [action.isEnabled() for action in commands.values()] == [True, False, False]
    farmer.sit_down(red_sweeps())
    commands[PlayCommand.PAUSE].trigger()
    assert isinstance(farmer.screen.sign, PauseSign)
    commands[PlayCommand.RESTART].trigger()
    assert farmer.record.running.state.left(RED) == 2
    farmer.press("give-up")
    assert farmer.record.running.state.left(RED) == 12
    commands[PlayCommand.NEW_GAME].trigger()
    assert isinstance(farmer.screen.sign, SetupSign)


@pytest.mark.parametrize("language", ["de", "en"])
def test_every_sign_fits_the_smallest_window_with_buttons_large_enough_for_a_finger(
    farmer, translators, language
):
    def check():
        QApplication.processEvents()
        sign = farmer.screen.sign
        assert (sign.horizontalScrollBar().maximum(), sign.verticalScrollBar().maximum()) == (0, 0), sign
        for button in filter(QAbstractButton.isVisible, sign.findChildren(QAbstractButton)):
            assert min(button.width(), button.height()) >= 44, button
            assert button.accessibleName() or button.text()

    translators.switch_to(language)
    farmer.window.resize(900, 480)
    farmer.sit_down(red_sweeps(1, results=((0, 5),)), trail=Progress(cleared={"daisies": Cleared(3)}))
    farmer.sink_all()
    assert isinstance(farmer.screen.sign, ScoreSign)
    check()
    for name in (
        *("set-up", "records", "back", "match", "seat-4", "done", "keys-1", "done", "meadow-choice", "done"),
        *("more", "done", "back", "trail", "forks", "done"),
    ):
        farmer.press(name)
        check()
    farmer.press("start")
    farmer.sink_all()
    check()


def test_the_records_show_the_trails_stars_and_only_the_columns_that_somebody_has_filled(farmer):
    cleared = {trail()[0].id: Cleared(3), trail()[1].id: Cleared(1)}
    farmer.profiles.keep(Record(trail=Progress(cleared=cleared), bests=Bests(fewest_mishaps=0)))
    farmer.open()
    farmer.press("records")
    sign = farmer.screen.sign
    assert [row.earned for row in sign.findChildren(StarRow)] == [3, 1]
    assert {each.text() for each in sign.findChildren(QLabel)} == {
        *("Records", "4 / 36", "Everyone"),
        *("Fewest mishaps", "0", "Meadows cleared", "2"),
    }


@pytest.mark.parametrize(
    ("mishaps", "allowed", "text"),
    [(0, 0, "0 mishaps"), (0, 1, "1 mishap is OK"), (1, 1, "1 mishap"), (2, 1, "2 mishaps")],
)
def test_the_goal_card_tells_of_a_mishap_to_spare(window, mishaps, allowed, text):
    card = GoalCard(window)
    card.show_verdict("Pond", Verdict(5, 30, mishaps, allowed))
    assert card.accessibleDescription() == f"5 of 30 s, {text}"


def test_bots_of_one_level_look_like_nobody_else(services):
    profile = services.profiles.current
    pictures = [each.picture for each in occupants(profile, [Player.HASTY] * 4, COLOURS)]
    assert pictures[0] == LEVELS[Player.HASTY].picture
    assert len(set(pictures) - {person.picture for person in profile.people}) == 4


def test_the_map_tells_the_time_for_a_star_that_the_chosen_team_then_gets(farmer):
    child = replace(farmer.profiles.current.people[1], assists=people.Assists(long_turns=True))
    farmer.profiles.keep_person(farmer.profiles.current.id, child)
    farmer.open()
    farmer.press("trail")
    goals = [row.text for row in farmer.screen.sign.panel.goals]
    assert [goal.text() for goal in goals] == ["Sweep it clean", "Within 30 s", "No mishap"]
    farmer.press("walker-1")
    assert goals[1].text() == "Within 45 s"
    farmer.press("start")
    assert farmer.session.verdict.par == 45


def test_a_teams_card_shows_who_is_next_and_a_first_result_the_way_to_the_next_fork(farmer):
    first, second = (person.picture for person in farmer.profiles.current.people[:2])
    farmer.open()
    farmer.press("trail", "walker-1", "start")
    card = farmer.view.farm.cards[0]
    farmer.key(Key.Key_Space)
    farmer.key(Key.Key_Space, held=0.2)
    assert (card.facts.portrait, card.facts.next_up.picture) == (first, second)
    farmer.wait(11)
    assert (card.facts.portrait, card.facts.next_up.picture) == (second, first)
    farmer.sink_all()
    assert farmer.screen.sign.accessibleDescription() == "3 stars. 1 more star for a new fork"


@pytest.mark.parametrize("count", [8, people.MAX_PEOPLE])
def test_the_map_has_room_for_a_large_family_in_the_smallest_window(farmer, translators, count):
    profile = farmer.profiles.current
    for number in range(len(profile.people), count):
        farmer.profiles.keep_person(profile.id, replace(profile.people[0], id=f"cousin-{number}"))
    farmer.profiles.keep(Record(trail=Progress(cleared={each.id: Cleared(3) for each in trail()})))
    translators.switch_to("de")
    farmer.window.resize(900, 480)
    farmer.open()
    farmer.press("trail")
    QApplication.processEvents()
    assert farmer.find(f"walker-{count - 1}").isVisible()
    assert farmer.screen.sign.horizontalScrollBar().maximum() == 0

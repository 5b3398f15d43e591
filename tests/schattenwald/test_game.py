import msgspec
import pytest
from msgspec.structs import replace
from support.positions import game_of, play, position

from rulespal_desktop.errors import UserError
from rulespal_desktop.schattenwald.actions import (
    Collect,
    Complete,
    Draw,
    EndTurn,
    FlipHourglass,
    GiveUp,
    Glimpse,
    Pin,
    StandStill,
    Swap,
    Tick,
    UseLantern,
)
from rulespal_desktop.schattenwald.campaign.loading import bundled_pack
from rulespal_desktop.schattenwald.game import Game
from rulespal_desktop.schattenwald.pieces import (
    Ingredient,
    Perk,
)

HONEY = Ingredient.HONEY


def table(**more):
    return position("honey, cone", "berry ghost, clover", **{"tasks": ["honey", "berry"], "drops": 3} | more)


def test_undo_goes_back_by_named_steps_to_the_last_draw():
    game = game_of(table(), Draw(0), Collect(0, HONEY), Complete(0, 0), Swap(1, 0))
    names = []
    while game.undo_name:
        names.append(game.undo_name.to("en"))
        game = game.undo()
    assert names == ["swapping boxes", "completing a task", "collecting honey"]
    assert (game.state, game.assisted) == (play(table(), Draw(0)), False)
    assert game.undo() == game


def test_redo_repeats_the_steps_until_a_new_move_is_made():
    played = game_of(table(), Draw(0), Collect(0, HONEY), Complete(0, 0))
    game = played.undo().undo()
    assert game.redo_name.to("en") == "collecting honey"
    assert game.redo()[0].redo()[0] == played
    assert game.play(EndTurn(0))[0].redo_name is None


@pytest.mark.parametrize(
    ("more", "action"),
    [
        ({"rules": "neck-stiffening"}, Swap(0, 1)),
        ({"players": "human careful"}, Swap(0, 1)),
        ({"rules": "eyes-closed"}, Glimpse(0)),
        ({"perks": (Perk.LANTERN,)}, UseLantern(0, 1)),
        ({"hourglass_seconds": 60}, FlipHourglass(0)),
        ({"rules": "amulet-swap", "amulets": ["ghost", ""]}, StandStill(0)),
        ({}, GiveUp()),
    ],
)
def test_what_shows_something_new_or_buys_time_is_final(more, action):
    assert game_of(table(**more), action).undo_name is None


def test_swapping_back_to_a_view_already_had_can_be_undone():
    game = game_of(table(rules="neck-stiffening"), Swap(0, 1), Swap(0, 1))
    assert game.undo().actions == (Swap(0, 1),)


def test_practice_lets_undo_cross_a_draw_and_marks_the_game_for_good():
    game = game_of(table(), Draw(0), Collect(0, HONEY), practice=True).undo()
    assert not game.assisted
    game = game.undo()
    assert (game.state, game.assisted, game.log()) == (table(), True, [])
    assert game.redo()[0].assisted


def test_undo_never_gives_sand_back():
    game = game_of(table(hourglass_seconds=60), StandStill(0, at=10_000)).undo(at=25_000)
    assert (game.state.turn, game.state.hourglass.left(game.state.clock)) == (0, 35_000)
    assert game.redo()[0].state.clock == 25_000


def test_undo_takes_back_the_companions_harmless_moves_with_the_person_s():
    game = game_of(table(players="human careful"), StandStill(0), Pin(1, 1, ()), StandStill(1))
    assert game.undo().actions == ()


def test_ticks_do_not_pile_up():
    assert game_of(table(), Tick(at=1), Tick(at=2), Tick(at=3)).actions == (Tick(at=3),)


def test_the_log_tells_what_happened_in_both_languages():
    game = game_of(table(), Draw(1), Draw(0), Collect(0, HONEY), Complete(0, 0))
    assert [line.to("en") for line in game.log(["Ada", "{Bo}"])] == [
        "Ada stands still.",
        "{Bo} draws a card that shows a magic berry and a ghost.",
        "{Bo} meets a ghost and has no amulet for it.",
        "1 magic drop goes to the X field.",
        "Ada draws a card that shows honey.",
        "Ada collects honey.",
        "Ada completes the task for the bat.",
    ]
    assert game.log()[-1].to("de") == "Platz 1 erfüllt die Aufgabe für die Fledermaus."


def test_in_the_silence_the_log_does_not_tell_what_is_covered_until_the_end():
    game = game_of(table(rules="speaking-forbidden"), Draw(0), Collect(0, HONEY))
    assert "honey" not in " ".join(line.to("en") for line in game.log())
    assert "honey" in " ".join(line.to("en") for line in game.play(GiveUp())[0].log())


def dealt_game():
    game = Game.start(replace(bundled_pack().chapter(6).setup(2), starter=0), [], seed=3)
    return game.play(Draw(0))[0].play(Swap(1, 0))[0]


def test_a_saved_game_comes_back_the_same_with_the_owls_places_in_it():
    game = msgspec.json.decode(msgspec.json.encode(dealt_game()), type=Game)
    game.verify()
    assert game == dealt_game()
    boxed = [each for seat in game.opening.seats for each in seat.box.cards]
    assert all(bool(each.spots) == game.setup.cards[each.number].owl for each in boxed)


def with_first_box(game, **changes):
    first, *others = game.opening.seats
    return replace(
        game,
        opening=replace(game.opening, seats=(replace(first, box=replace(first.box, **changes)), *others)),
    )


@pytest.mark.parametrize(
    ("tamper", "message"),
    [
        (lambda game: replace(game, state=replace(game.state, drops=8)), "do not lead to"),
        (lambda game: replace(game, sealed=0), "do not lead to"),
        (lambda game: replace(game, undone=((),)), "do not lead to"),
        (lambda game: replace(game, actions=(Draw(0), Draw(9))), "Move 2 breaks the rules"),
        (lambda game: replace(game, opening=replace(game.opening, turn=5)), "proper deal"),
        (lambda game: replace(game, opening=replace(game.opening, done_by=())), "proper deal"),
        (lambda game: with_first_box(game, cards=()), "proper deal"),
        (lambda game: with_first_box(game, frames=(0, 1, 99)), "proper deal"),
    ],
)
def test_the_replay_check_finds_a_game_that_the_rules_could_not_have_made(tamper, message):
    with pytest.raises(UserError, match=message):
        tamper(dealt_game()).verify()

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace
from support.koettel import HUMAN, RED, game_at, position, run

from rulespal_desktop.errors import UserError
from rulespal_desktop.koettel_alarm.bots.simulation import play_out
from rulespal_desktop.koettel_alarm.game import Game, Player, new_game, usual_setup
from rulespal_desktop.koettel_alarm.match import Match
from rulespal_desktop.koettel_alarm.physics.layout import SLOTS, Layout
from rulespal_desktop.koettel_alarm.pieces import Figure
from rulespal_desktop.koettel_alarm.record import Bests, Choices, Record
from rulespal_desktop.koettel_alarm.replay import replay
from rulespal_desktop.koettel_alarm.rules.actions import Roll
from rulespal_desktop.koettel_alarm.rules.state import Phase, Tally


@pytest.fixture(scope="module")
def game():
    """Stopped in the middle of a stroke."""
    match = Match(new_game((Player.HASTY, Player.CAREFUL), usual_setup(2, 4)))
    while match.clock < 12_000 or not match.meadow.moving:
        match.tick()
    return match.game


def test_a_save_has_every_piece_exactly_where_it_lay_and_plays_on(game):
    match = Match(msgspec.json.decode(msgspec.json.encode(game), type=Game))
    assert match.game == game
    run(match, 0.3)
    assert match.meadow.layout == game.layout
    assert replay(play_out(match).game).outcome != "running"


def test_a_figure_saved_on_its_way_back_reaches_its_slot_without_a_mishap():
    game = game_at(position(sweeper=RED, left=(1, 1, 1, 0)), {0: (9, 9), 12: (11, 9), 24: (13, 9)})
    match = Match(replace(game, layout=Layout(game.layout.droppings, ((2, -7), *game.layout.figures[1:]))))
    run(match, 1)
    assert match.meadow.figures[Figure.DOGS] == pytest.approx(SLOTS[Figure.DOGS], abs=0.05)
    assert not match.state.halted


def test_a_replay_puts_each_move_into_words(game):
    checked = replay(game)
    assert checked.outcome == "running"
    assert " rolls " in checked.log[0][0].to("en")
    assert " würfelt " in checked.log[0][0].to("de")


def test_a_replay_names_the_move_that_breaks_the_rules(game):
    with pytest.raises(UserError, match="Move 1 breaks the rules: Somebody else has the die"):
        replay(replace(game, actions=(Roll(1 - game.state.setup.starter), *game.actions)))


def test_a_replay_notices_a_position_that_the_moves_do_not_reach(game):
    with pytest.raises(UserError, match="do not lead to the saved position"):
        replay(replace(game, actions=game.actions[:-1]))


def leaves(node):
    for key, value in node.items() if isinstance(node, dict) else enumerate(node):
        yield node, key
        if isinstance(value, dict | list):
            yield from leaves(value)


@given(st.data())
def test_a_retyped_position_is_refused_or_can_be_played(game, data):
    document = msgspec.json.decode(msgspec.json.encode(game))
    node, key = data.draw(st.sampled_from(list(leaves(document["state"]))))
    node[key] = data.draw(
        st.sampled_from([None, True, -1, 0, 1, 3, 99, [], "off", "hole", "over", "scored", ["cat"]])
    )
    try:
        loaded = msgspec.convert(document, Game)
    except msgspec.ValidationError:
        return
    match = Match(loaded)
    run(match, 3)
    assert not match.playing or match.clock > loaded.clock


def finished(results, tally):
    state = position(2, phase=Phase.OVER, results=results, tallies=(tally, Tally(30, 0, 20_000, 12)))
    return game_at(state, players=(HUMAN, Player.CAREFUL))


def test_the_record_counts_a_finished_game_and_only_peoples_bests(game):
    record = Record().after(game)
    assert (record.running, record.played) == (game, 0)
    record = record.after(finished(((0, 5), (0, 5)), Tally(sunk=20, mishaps=3, fork_ms=40_000, best_sweep=6)))
    record = record.after(finished(((5, 0), (5, 0)), Tally(sunk=8, mishaps=1, fork_ms=40_000, best_sweep=2)))
    assert record == Record(played=2, won=1, bests=Bests(sweep=6, per_minute=30, fewest_mishaps=1))


def test_a_lucky_moment_with_the_fork_sets_no_rate():
    record = Record().after(finished(((5, 0), (5, 0)), Tally(sunk=3, fork_ms=900, best_sweep=3)))
    assert record.bests == Bests(sweep=3)


def test_the_chosen_seat_begins_and_in_a_rematch_the_next():
    game = Choices(starter=2).game(seed=5)
    assert (game.state.roller, game.rematch(seed=6).state.roller) == (2, 0)
    assert {Choices().game(seed).state.roller for seed in range(12)} == {0, 1, 2}

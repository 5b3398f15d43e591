from collections import Counter

import pytest
from msgspec.structs import replace
from support.koettel import BLUE, PURPLE, RED, YELLOW, about_to_roll, piece, position

from rulespal_desktop.koettel_alarm.pieces import Corner, Face, Figure
from rulespal_desktop.koettel_alarm.rules import events
from rulespal_desktop.koettel_alarm.rules.actions import (
    Fall,
    Knock,
    Lift,
    NextRound,
    PutInCorner,
    PutInHole,
    Roll,
    StandUp,
)
from rulespal_desktop.koettel_alarm.rules.apply import apply, next_face
from rulespal_desktop.koettel_alarm.rules.refusals import Reason, RefusedError
from rulespal_desktop.koettel_alarm.rules.scoring import tokens, tokens_for, winners
from rulespal_desktop.koettel_alarm.rules.state import Phase, Place, Tally


def after(state, *actions):
    for action in actions:
        state, _ = apply(state, action)
    return state


def rolled(state, face, at=0):
    return after(about_to_roll(state, face), Roll(state.roller, at=at))


def counts(state):
    return [state.left(seat) for seat in state.seats]


def test_your_own_colour_takes_one_dropping_and_the_die_moves_on():
    state = after(rolled(position(), Face.RED), Lift(RED, piece(RED, 5)))
    assert counts(state) == [11, 12, 12]
    assert state.places[piece(RED, 5)] is Place.KEPT
    assert (state.roller, state.lifting) == (BLUE, False)


@pytest.mark.parametrize("face", [Face.BLUE, Face.PURPLE])
def test_a_rivals_or_nobodys_colour_changes_no_count(face):
    state = rolled(position(), face)
    assert (counts(state), state.roller, state.sweeper, state.lifting) == ([12, 12, 12], BLUE, None, False)


def test_a_rivals_pitchfork_ends_the_sweep_and_takes_the_fork():
    state, happened = apply(about_to_roll(position(sweeper=RED), Face.FORK), Roll(BLUE))
    assert happened == (events.Rolled(BLUE, Face.FORK), events.Alarm(BLUE))
    assert (state.sweeper, state.roller) == (BLUE, YELLOW)


def test_the_die_skips_the_sweeper():
    assert rolled(position(sweeper=RED, roller=YELLOW), Face.PURPLE).roller == BLUE


def test_with_two_seats_the_other_rolls_again_and_again():
    assert rolled(position(2, sweeper=RED), Face.RED).roller == BLUE


def test_your_own_colour_counts_while_a_rival_sweeps():
    state = after(rolled(position(sweeper=RED), Face.BLUE), Lift(BLUE, piece(BLUE)))
    assert (counts(state), state.sweeper) == ([12, 11, 12], RED)


def test_the_die_shows_each_colour_once_and_the_pitchfork_twice():
    start = position()
    faces = Counter(next_face(replace(start, rolls=roll)) for roll in range(3000))
    assert faces == pytest.approx(dict.fromkeys(Face, 500) | {Face.FORK: 1000}, abs=75)


def test_your_own_dropping_over_the_edge_goes_in_a_corner_and_still_counts():
    state = after(position(sweeper=RED), Fall(RED, off_edge=(piece(RED),)))
    assert state.halted
    state = after(state, PutInCorner(RED, piece(RED), Corner.TOP_LEFT))
    assert (counts(state), state.halted, state.sweeper) == ([12, 12, 12], False, RED)


@pytest.mark.parametrize(("colour", "left"), [(BLUE, [12, 11, 12]), (PURPLE, [12, 12, 12])])
def test_any_other_dropping_over_the_edge_goes_in_the_hole(colour, left):
    state = after(position(sweeper=RED), Fall(RED, off_edge=(piece(colour),)))
    assert state.halted
    state = after(state, PutInHole(RED, piece(colour)))
    assert (counts(state), state.places[piece(colour)], state.halted) == (left, Place.HOLE, False)


def test_a_rivals_dropping_in_the_hole_stays_there():
    state = after(position(sweeper=RED), Fall(RED, sunk=(piece(BLUE),)))
    assert (counts(state), state.halted) == ([12, 11, 12], False)


@pytest.mark.parametrize("toppled", [False, True])
def test_a_knocked_figure_halts_the_sweep_but_costs_neither_fork_nor_rolls(toppled):
    state = rolled(after(position(sweeper=RED), Knock(RED, Figure.CAT, toppled)), Face.PURPLE)
    assert (state.halted, state.sweeper, state.roller) == (True, RED, YELLOW)
    assert not after(state, StandUp(RED, Figure.CAT)).halted


def test_a_handover_puts_every_mishap_right():
    mishaps = Knock(RED, Figure.GOAT, True), Fall(RED, off_edge=(piece(RED), piece(BLUE)))
    state = rolled(after(position(sweeper=RED), *mishaps), Face.FORK)
    assert (state.sweeper, state.halted, counts(state)) == (BLUE, False, [12, 11, 12])


def test_nobody_is_held_up_by_the_last_sweepers_stroke():
    late = Fall(RED, off_edge=(piece(RED), piece(BLUE))), Knock(RED, Figure.CAT)
    state = after(position(sweeper=BLUE), *late)
    assert (state.halted, counts(state)) == (False, [12, 11, 12])
    assert [tally.mishaps for tally in state.tallies] == [3, 0, 0]


def test_the_die_moves_on_if_the_dropping_to_be_lifted_goes_over_the_edge():
    state = rolled(position(sweeper=RED, left=(12, 1, 12, 12)), Face.BLUE)
    state = after(state, Fall(RED, off_edge=(piece(BLUE),)))
    assert (state.lifting, state.roller, state.phase) == (False, YELLOW, Phase.PLAYING)


@pytest.mark.parametrize(("left", "won"), [(0, 3), (1, 2), (3, 2), (4, 1), (6, 1), (7, 0), (12, 0)])
def test_tokens_go_by_what_is_left(left, won):
    assert tokens_for(left) == won


def test_the_round_ends_with_the_first_colour_gone_and_every_seat_scores():
    state = after(position(4, sweeper=RED, left=(1, 3, 4, 7)), Fall(RED, sunk=(piece(RED),)))
    assert state.phase is Phase.SCORED
    assert [tokens(state, seat) for seat in state.seats] == [3, 2, 1, 0]


def test_the_die_can_take_the_last_dropping():
    state = after(rolled(position(left=(1, 5, 9, 12)), Face.RED), Lift(RED, piece(RED)))
    assert state.results == ((0, 5, 9),)


def test_a_rival_can_sink_your_last_dropping():
    state = after(position(sweeper=RED, left=(8, 1, 9, 12)), Fall(RED, sunk=(piece(BLUE),)))
    assert state.results == ((8, 0, 9),)


def test_two_colours_gone_in_one_step_both_get_three():
    state = after(position(sweeper=RED, left=(1, 1, 9, 12)), Fall(RED, sunk=(piece(RED), piece(BLUE))))
    assert [tokens(state, seat) for seat in state.seats] == [3, 3, 0]


def test_nobodys_colour_never_ends_a_round():
    state = after(position(sweeper=RED, left=(5, 5, 5, 1)), Fall(RED, sunk=(piece(PURPLE),)))
    assert state.phase is Phase.PLAYING


def test_flicking_your_last_dropping_over_the_edge_does_not_finish():
    state = after(position(sweeper=RED, left=(1, 5, 5, 5)), Fall(RED, off_edge=(piece(RED),)))
    assert (state.phase, state.left(RED)) == (Phase.PLAYING, 1)


def test_at_the_end_the_sweepers_droppings_off_the_board_count_as_left_and_a_rivals_as_sunk():
    state = after(position(sweeper=RED, left=(4, 1, 4, 12)), Fall(RED, off_edge=(piece(RED), piece(YELLOW))))
    state = after(rolled(state, Face.BLUE), Lift(BLUE, piece(BLUE)))
    assert state.results == ((4, 0, 3),)


def test_round_two_is_round_one_again_and_then_the_game_is_over():
    state = after(position(sweeper=RED, left=(1, 3, 9, 2)), Fall(RED, sunk=(piece(RED),)), NextRound())
    assert (state.round, state.roller, state.sweeper) == (2, RED, None)
    assert set(state.places) == {Place.MEADOW}
    state, happened = apply(rolled(state, Face.FORK), Fall(RED, sunk=tuple(range(12))))
    assert (state.phase, happened[-1]) == (Phase.OVER, events.Won((RED,)))
    assert [tokens(state, seat) for seat in state.seats] == [6, 2, 0]
    with pytest.raises(RefusedError):
        apply(state, NextRound())


@pytest.mark.parametrize(("tie_break", "best"), [(False, (RED, BLUE)), (True, (BLUE,))])
def test_a_tie_is_a_shared_win_unless_the_house_rule_breaks_it(tie_break, best):
    assert winners(position(phase=Phase.OVER, results=((0, 1, 4), (3, 0, 4)), tie_break=tie_break)) == best


def test_a_sweep_is_tallied_for_its_sweeper():
    state = after(
        rolled(position(), Face.FORK, at=1000), Fall(RED, sunk=(0, 1, piece(BLUE))), Knock(RED, Figure.CAT)
    )
    assert rolled(state, Face.FORK, at=5500).tallies[RED] == Tally(
        sunk=2, mishaps=1, fork_ms=4500, best_sweep=2
    )


LIFTING = position(lifting=True, left=(3, 12, 12, 12))
HALTED = after(position(sweeper=RED), Fall(RED, off_edge=(piece(RED), piece(BLUE))), Knock(RED, Figure.CAT))


@pytest.mark.parametrize(
    ("state", "action", "reason"),
    [
        (position(), Roll(BLUE), Reason.NOT_YOUR_ROLL),
        (position(), Lift(RED, 0), Reason.NOT_YOUR_COLOUR),
        (position(), Fall(RED, sunk=(0,)), Reason.NOBODY_SWEPT),
        (position(), NextRound(), Reason.NO_NEXT_ROUND),
        (position(phase=Phase.SCORED, results=((0, 1, 1),)), Roll(RED), Reason.ROUND_OVER),
        (LIFTING, Roll(RED), Reason.LIFT_FIRST),
        (LIFTING, Lift(RED, piece(BLUE)), Reason.NOT_YOUR_DROPPING),
        (LIFTING, Lift(RED, piece(RED, 7)), Reason.NOT_ON_MEADOW),
        (HALTED, Fall(RED, sunk=(5, 5)), Reason.NOT_ON_MEADOW),
        (HALTED, Fall(PURPLE, sunk=(5,)), Reason.NOBODY_SWEPT),
        (HALTED, Knock(RED, Figure.CAT), Reason.ALREADY_KNOCKED),
        (HALTED, StandUp(BLUE, Figure.CAT), Reason.NOT_YOUR_FORK),
        (HALTED, StandUp(RED, Figure.GOAT), Reason.NO_MISHAP),
        (HALTED, PutInHole(RED, piece(RED)), Reason.BELONGS_IN_CORNER),
        (HALTED, PutInCorner(RED, piece(BLUE), Corner.TOP_LEFT), Reason.BELONGS_IN_HOLE),
    ],
)
def test_a_refusal_gives_its_reason(state, action, reason):
    with pytest.raises(RefusedError) as refusal:
        apply(state, action)
    assert refusal.value.reason is reason

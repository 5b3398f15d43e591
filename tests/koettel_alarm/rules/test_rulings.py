"""The corners of a round's end, which the printed rules leave open."""

from msgspec.structs import replace
from support.koettel import BLUE, RED, YELLOW, about_to_roll, piece, position

from rulespal_desktop.koettel_alarm.pieces import Face, Figure
from rulespal_desktop.koettel_alarm.rules.actions import Fall, Knock, NextRound, PutInHole, Roll
from rulespal_desktop.koettel_alarm.rules.apply import apply
from rulespal_desktop.koettel_alarm.rules.scoring import tokens
from rulespal_desktop.koettel_alarm.rules.state import Phase


def blues_last_over_the_edge():
    return apply(position(sweeper=RED, left=(5, 1, 9, 12)), Fall(RED, off_edge=(piece(BLUE),)))[0]


def test_a_rivals_last_dropping_over_the_edge_ends_the_round_once_it_is_in_the_hole():
    state = blues_last_over_the_edge()
    assert state.phase is Phase.PLAYING
    assert apply(state, PutInHole(RED, piece(BLUE)))[0].results == ((5, 0, 9),)


def test_a_sweeper_who_leaves_it_lying_cannot_keep_the_round_going_past_the_handover():
    state, _ = apply(about_to_roll(blues_last_over_the_edge(), Face.FORK), Roll(BLUE))
    assert state.results == ((5, 0, 9),)


def test_a_toppled_figure_costs_no_tokens_and_stands_again_in_round_two():
    state, _ = apply(position(sweeper=RED, left=(1, 5, 9, 12)), Knock(RED, Figure.CAT, toppled=True))
    state, _ = apply(state, Fall(RED, sunk=(piece(RED),)))
    state, _ = apply(state, NextRound())
    assert (state.knocked, [tokens(state, seat) for seat in state.seats]) == ((), [3, 1, 0])


def test_whoever_began_round_one_begins_round_two():
    state = position(sweeper=RED, left=(1, 5, 9, 12))
    state = replace(state, setup=replace(state.setup, starter=YELLOW))
    state, _ = apply(state, Fall(RED, sunk=(piece(RED),)))
    assert apply(state, NextRound())[0].roller == YELLOW

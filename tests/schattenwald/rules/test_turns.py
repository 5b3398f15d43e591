import pytest
from msgspec.structs import replace
from support.positions import card, play, position, refusal, spirits, tiles

from rulespal_desktop.resources import resource_path
from rulespal_desktop.schattenwald import events
from rulespal_desktop.schattenwald.actions import (
    Collect,
    Complete,
    Draw,
    EndTurn,
    GiveUp,
    Pin,
    StandStill,
    Swap,
)
from rulespal_desktop.schattenwald.looking import look, scene_for, sight_of
from rulespal_desktop.schattenwald.pieces import (
    Ingredient,
    SpecialRule,
)
from rulespal_desktop.schattenwald.refusals import Reason
from rulespal_desktop.schattenwald.rules.apply import apply, legal_actions
from rulespal_desktop.schattenwald.sight import (
    SEARCH_TILTS,
    STRAIGHT,
)
from rulespal_desktop.schattenwald.state import Note, Outcome
from rulespal_desktop.schattenwald.view import view
from rulespal_desktop.schattenwald.words.names import section_of


def faces(state):
    return [seat.box.face for seat in state.seats]


def test_standing_still_only_passes_the_turn_clockwise():
    state = position("honey", "berry", "cone")
    assert play(state, StandStill(0)) == replace(state, turn=1)
    assert play(state, StandStill(0), StandStill(1), StandStill(2)) == state


def test_a_draw_takes_the_foremost_card_and_offers_all_that_its_back_shows():
    state = play(position("honey berry, cone", "clover"), Draw(0))
    assert view(state, 0).discard == (card("honey berry"),)
    assert state.seats[0].offer == tiles("honey berry")


def test_a_card_gives_one_ingredient_of_those_on_it():
    state = play(position("honey berry, cone", "clover"), Draw(0))
    assert refusal(state, Collect(0, Ingredient.CONE)) is Reason.NOT_ON_THE_CARD
    state = play(state, Collect(0, Ingredient.BERRY))
    assert (state.seats[0].backpack, state.turn) == (tiles("berry"), 1)
    assert refusal(state, Collect(0, Ingredient.HONEY)) is Reason.NOTHING_TO_COLLECT


def test_an_ingredient_may_be_declined_and_the_card_is_spent():
    state = play(position("honey", "clover"), Draw(0), EndTurn(0))
    assert (state.seats[0].backpack, state.cards_left, state.turn) == ((), 1, 1)


def test_an_exhausted_kind_cannot_be_chosen():
    state = play(position("honey berry", "cone", backpacks=["", "honey " * 8]), Draw(0))
    assert state.seats[0].offer == tiles("berry")
    assert refusal(state, Collect(0, Ingredient.HONEY)) is Reason.SUPPLY_EMPTY


def test_swapping_for_a_berry_completes_the_task_in_the_same_turn():
    state = position("honey", "berry", tasks=["berry berry", "cone"], backpacks=["berry", ""])
    assert play(state, Swap(0, 1), Draw(0), Collect(0, Ingredient.BERRY), Complete(0, 0)).done_by == (0, None)


def test_after_a_swap_every_option_is_still_open():
    state = play(position("honey", "berry", "cone", players="human careful careful"), Swap(0, 1))
    assert state.turn == 0
    assert {Draw(0), StandStill(0), Swap(0, 1), Swap(0, 2)} <= set(view(state, 0).actions)


def test_frames_cards_and_pins_travel_in_a_swap_and_backpacks_and_amulets_stay():
    state = position("honey", "berry", backpacks=["cone", ""], amulets=["ghost", "gnome"])
    state = play(state, Pin(0, 0, (Note("honey"),)))
    mine, yours = play(state, Swap(0, 1)).seats
    box = state.seats[0].box
    assert (yours.box.frames, yours.box.cards, yours.box.reports) == (box.frames, box.cards, box.reports)
    assert (mine.backpack, mine.amulets) == (tiles("cone"), spirits("ghost"))


def test_only_the_active_seat_swaps_and_never_after_drawing():
    state = position("honey, cone", "berry", players="careful careful")
    assert refusal(state, Swap(1, 0)) is Reason.NOT_YOUR_TURN
    assert refusal(play(state, Draw(0)), Swap(0, 1)) is Reason.ALREADY_DRAWN


def test_a_seat_with_an_empty_box_may_swap_or_stand_still():
    state = position("", "berry")
    assert refusal(state, Draw(0)) is Reason.EMPTY_BOX
    assert faces(play(state, Swap(0, 1))) == faces(state)[::-1]
    assert play(state, StandStill(0)).turn == 1


def test_acting_at_a_later_human_seat_makes_those_between_stand_still():
    state, happened = apply(position("honey", "berry", "cone", "clover"), Draw(2))
    assert [event.seat for event in happened if isinstance(event, events.StoodStill)] == [0, 1]
    assert (state.turn, state.seats[2].offer) == (2, tiles("cone"))


def test_nobody_stands_still_on_behalf_of_a_companion():
    state = position("honey", "berry", "cone", players="human careful human")
    assert refusal(state, Draw(2)) is Reason.NOT_YOUR_TURN


def test_the_next_draw_finishes_the_turn_before_it_even_at_the_same_seat():
    state, happened = apply(play(position("honey, cone", "berry"), Draw(0)), Draw(0))
    assert happened[0] == events.Declined(0, task_skipped=False)
    assert events.StoodStill(1) in happened
    assert state.seats[0].offer == tiles("cone")


def test_a_seat_sees_only_the_box_that_it_holds():
    state = position("honey", "berry", "cone", players="human careful human")
    assert [sight_of(state, 1, holder) is not None for holder in range(3)] == [False, True, False]
    assert look(state, 1, STRAIGHT, holder=0) == ()
    assert scene_for(state, 0, 1) is None
    assert scene_for(state, 0, 2).card == card("cone")


def test_tilting_uncovers_what_the_frames_hid():
    state = position("honey berry ghost", "cone")
    straight = dict(look(state, 0, STRAIGHT))
    tilted = [showing for tilt in SEARCH_TILTS for showing in look(state, 0, tilt)]
    assert any(share > straight.get(spot, 0) + 0.3 for spot, share in tilted)


def test_pins_are_never_checked_and_go_with_their_card():
    state = position("honey, cone", "berry")
    state = play(state, view(state, 0).pinning(0, Note("ghost", sure=False)))
    assert view(state, 1).pins(0) == (Note("ghost", sure=False),)
    assert play(state, view(state, 1).pinning(0, Note("ghost", sure=False))).seats[0].box.reports == ()
    assert view(play(state, Draw(0)), 0).pins(0) == ()


def test_giving_up_loses_and_nothing_follows_the_end():
    state = play(position("honey", "berry"), GiveUp())
    assert state.outcome is Outcome.GAVE_UP
    assert legal_actions(state) == ()
    assert refusal(state, Draw(0)) is Reason.CHAPTER_OVER


@pytest.mark.parametrize("action", [Draw(2), Draw(-1), Swap(0, 5), Pin(0, -1, ())])
def test_a_seat_that_is_not_there_is_refused(action):
    assert refusal(position("honey", "berry"), action) is Reason.NO_SUCH_SEAT


def test_every_refusal_and_rule_points_to_a_section_of_the_rulebook():
    rulebook = resource_path("rulebooks", "schattenwald", "en.md").read_text("utf-8")
    sections = {reason.section for reason in Reason} | {section_of(rule) for rule in SpecialRule}
    assert [section for section in sections if f"{{#{section}}}" not in rulebook] == []


def test_under_strict_turns_nobody_is_skipped_and_no_open_card_is_declined_for_them():
    state = position("honey, cone", "berry", "crystal", strict_turns=True)
    assert {refusal(state, action) for action in (Draw(1), Swap(2, 0), StandStill(1))} == {
        Reason.NOT_YOUR_TURN
    }
    drawn = play(state, Draw(0))
    assert (refusal(drawn, Draw(0)), refusal(drawn, Draw(1))) == (Reason.ALREADY_DRAWN, Reason.NOT_YOUR_TURN)
    at_once = play(position("honey", "berry", rules="simultaneous", strict_turns=True), Draw(0), Draw(1))
    assert all(seat.offer for seat in at_once.seats)

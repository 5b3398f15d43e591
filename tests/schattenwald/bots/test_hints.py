import pytest
from support.positions import game_of, play, position

from rulespal_desktop.schattenwald.actions import (
    Collect,
    Complete,
    Draw,
    FlipHourglass,
    LookAway,
    StandStill,
    Swap,
)
from rulespal_desktop.schattenwald.bots.companions import Companions
from rulespal_desktop.schattenwald.campaign.loading import bundled_pack
from rulespal_desktop.schattenwald.game import Game
from rulespal_desktop.schattenwald.pieces import (
    Ingredient,
)
from rulespal_desktop.schattenwald.state import Outcome


def hint_in(state, *actions, now=0):
    game = game_of(state, *actions)
    hint = Companions(game.senses, ["Ada", "Bo"]).hint(game.senses, 0, now)
    return hint and (type(hint.action), hint.action.seat, hint.reason.to("en"))


@pytest.mark.usefixtures("sharp_eyes")
def test_a_hint_names_the_move_and_its_reason():
    state = position("honey", "cone", tasks=["honey honey"], backpacks=["", "honey"])
    assert hint_in(state) == (Swap, 1, "Bo should swap with Ada: that card seems to show honey.")
    state = play(state, Swap(1, 0))
    assert hint_in(state) == (Draw, 1, "Bo should draw: the card seems to show honey, which a task needs.")
    assert hint_in(state, Draw(1)) == (Collect, 1, "Bo needs honey for a task.")
    assert hint_in(state, Draw(1), Collect(1, Ingredient.HONEY)) == (
        Complete,
        1,
        "Bo has everything for the bat.",
    )


@pytest.mark.usefixtures("sharp_eyes")
def test_a_hint_knows_nothing_of_a_box_that_is_closed_to_the_person():
    hints = {
        hint_in(position("cone", other, tasks=["honey"], players="human careful"))
        for other in ("honey", "berry")
    }
    assert len(hints) == 1


@pytest.mark.usefixtures("sharp_eyes")
def test_a_hint_remembers_the_amulets_that_were_shown():
    def hint_with(*amulets):
        return hint_in(
            position("honey ghost", "", tasks=["honey"], rules="amulet-swap", amulets=amulets), LookAway()
        )

    assert hint_with("ghost", "gnome")[:2] == (Swap, 1)
    assert hint_with("gnome", "ghost")[:2] == (Draw, 0)


@pytest.mark.usefixtures("sharp_eyes")
def test_a_hint_minds_the_hourglass():
    state = position("honey", "cone", tasks=["honey"], drops=2, hourglass_seconds=60)
    assert (hint_in(state)[0], hint_in(state, now=59_000)[0]) == (Draw, FlipHourglass)


@pytest.mark.usefixtures("sharp_eyes")
def test_a_hint_hands_a_card_to_the_companion_who_needs_it():
    state = position("honey", "cone", tasks=["honey honey"], backpacks=["", "honey"], players="human careful")
    assert hint_in(state) == (Swap, 0, "Ada should swap with Bo, who needs honey.")


def test_there_is_no_hint_during_a_companion_s_turn():
    assert hint_in(position("honey", "cone", players="human careful"), StandStill(0)) is None


def test_following_the_hints_is_always_legal_and_wins_many_chapters():
    won = 0
    for chapter in bundled_pack().chapters:
        game = Game.start(chapter.setup(2), [], chapter.number)
        companions = Companions(game.senses)
        while not game.outcome:
            assert len(game.actions) < 500
            hint = companions.hint(game.senses, 0)
            assert "{" not in hint.reason.to("de")
            game, _ = game.play(hint.action)
        won += game.outcome is Outcome.WON
    assert won >= 10

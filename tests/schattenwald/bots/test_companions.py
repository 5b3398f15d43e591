from itertools import pairwise, product
from random import Random

import pytest
from msgspec.structs import replace
from support.positions import card, game_of, position, tiles

from rulespal_desktop.schattenwald.actions import (
    Draw,
    EndTurn,
    FlipHourglass,
    Glimpse,
    LookAway,
    Pin,
    StandStill,
    Swap,
    Tick,
    Whisper,
)
from rulespal_desktop.schattenwald.bots.companions import Companions
from rulespal_desktop.schattenwald.bots.simulation import simulate
from rulespal_desktop.schattenwald.campaign.loading import bundled_pack
from rulespal_desktop.schattenwald.game import Game
from rulespal_desktop.schattenwald.looking import scene_for, sight_of
from rulespal_desktop.schattenwald.pieces import (
    Player,
    SpecialRule,
)
from rulespal_desktop.schattenwald.sight import (
    STRAIGHT,
    Spot,
    visible_share,
)
from rulespal_desktop.schattenwald.state import Note, Outcome, Report
from rulespal_desktop.schattenwald.view import view


def moves(game, limit=60):
    """What the companions do until it is up to the person, and the game then."""
    companions, made = Companions(game.senses), []
    while (move := companions.next_move(game.senses)) and len(made) < limit:
        made.append(move)
        game, _ = game.play(replace(move.action, at=game.state.clock + move.delay))
    return made, game


def talk(made):
    return [move.says.words.to("en") for move in made if move.says]


def with_cards(state, change):
    cards = tuple(change(number, each) for number, each in enumerate(state.setup.cards))
    return replace(state, setup=replace(state.setup, cards=cards))


@pytest.mark.parametrize("level", ["random", "hasty", "careful"])
@pytest.mark.parametrize("number", [4, 9, 12, 14, 15, 18])
def test_what_a_companion_cannot_see_does_not_change_its_choice(level, number):
    """Two sets of companions get the same game, but for one every card that none has held is different."""
    game = Game.start(
        bundled_pack().chapter(number).setup(3), [Player(level), Player(level), Player.HUMAN], 5
    )
    honest, fooled, held, compared = Companions(game.senses), Companions(game.senses), set(), 0
    while not game.outcome and compared < 40:
        state = game.state
        shown = [seat for n, seat in enumerate(state.seats) if n < 2 or sight_of(state, 0, n)]
        held |= {seat.box.cards[0].number for seat in shown if seat.box.cards}
        other = with_cards(
            state, lambda n, each, held=held: each if n in held else card("branch tree-spirit")
        )
        move = honest.next_move(game.senses)
        assert fooled.next_move(replace(game, state=other).senses) == move
        compared += move is not None
        action = move.action if move else LookAway() if state.peek else StandStill(2)
        game, _ = game.play(replace(action, at=state.clock + 1000))
    assert compared > 5


def test_a_hasty_companion_cannot_tell_a_card_with_a_hidden_spirit_from_one_without():
    state = position(
        "honey ghost", "cone", tasks=["honey"], amulets=["", "ghost"], drops=1, players="hasty human"
    )
    box = state.seats[0].box

    def share(spot):
        return visible_share(spot, box.frames, 2, STRAIGHT)

    places = list(product(range(20, 140, 4), range(20, 100, 4)))
    honey = max((Spot("honey", *place) for place in places), key=share)
    ghosts = sorted((Spot("ghost", *place) for place in places), key=share)

    def first_moves(*spots):
        cards = (replace(box.cards[0], compartment=2, spots=spots),)
        seats = (replace(state.seats[0], box=replace(box, cards=cards)), state.seats[1])
        return moves(game_of(replace(state, seats=seats)), limit=2)[0]

    assert first_moves(honey, ghosts[0]) == first_moves(honey) != first_moves(honey, ghosts[-1])


def test_asking_again_does_not_roll_again():
    game = Game.start(bundled_pack().chapter(5).setup(2), [Player.HASTY, Player.CAREFUL], 1)
    companions = Companions(game.senses)
    assert (
        companions.next_move(game.senses)
        == companions.next_move(game.senses)
        == Companions(game.senses).next_move(game.senses)
    )
    assert (
        companions.answer(game.senses, 0)
        == companions.answer(game.senses, 0)
        == Companions(game.senses).answer(game.senses, 0)
    )


@pytest.mark.usefixtures("sharp_eyes")
class TestTeamwork:
    def test_a_companion_says_what_it_sees_and_completes_its_task(self):
        made, game = moves(game_of(position("honey cone", "berry", tasks=["honey"], players="careful human")))
        assert talk(made) == [
            "I see a sugar stick cone and honey.",
            "I’ll go and get honey.",
            "I have everything for the bat!",
        ]
        assert game.outcome is Outcome.WON

    def test_it_hands_a_spirit_to_whoever_has_the_amulet(self):
        state = position(
            "honey ghost", "cone", tasks=["honey"], amulets=["", "ghost"], players="careful human"
        )
        made, game = moves(game_of(state))
        assert "Seat 2, take mine. You can ward off a ghost." in talk(made)
        assert scene_for(game.state, 1, 1).card == card("honey ghost")

    def test_companions_divide_the_tasks(self):
        state = position(
            "berry",
            "honey",
            tasks=["honey honey", "berry berry"],
            backpacks=["honey", "berry"],
            players="careful careful",
        )
        assert moves(game_of(state))[1].state.done_by == (0, 1)

    def test_it_takes_the_person_s_pins_for_a_report_even_if_they_are_wrong(self):
        state = position(
            "cone", "berry", tasks=["honey honey"], backpacks=["honey", ""], players="careful human"
        )
        assert isinstance(moves(game_of(state), limit=3)[0][2].action, Draw)
        assert moves(game_of(state, Pin(1, 1, (Note("honey"),))), limit=3)[0][2].action == Swap(0, 1)

    def test_it_keeps_a_card_that_the_path_needs_later(self):
        path = tiles("honey berry")
        state = position(
            "berry", "honey", tasks=[], rules="ingredient-path", ingredient_path=path, players="careful human"
        )
        made, _ = moves(game_of(state))
        assert talk(made)[-1] == "I’ll keep my card. We’ll need a magic berry later."

    def test_companions_call_owls_and_pass_spare_ones_on(self):
        state = position("honey owl," * 4, "", tasks=[], rules="owls", players="careful careful")
        assert moves(game_of(state))[1].outcome is Outcome.WON

    def test_they_describe_the_box_of_a_person_whose_eyes_are_closed(self):
        made, game = moves(game_of(position("honey", "cone", rules="eyes-closed", players="human careful")))
        assert talk(made) == ["Seat 1, about your box: I see honey."]
        assert view(game.state, 0).seats[0].box.reports == (Report(1, (Note("honey"),)),)

    def test_with_its_own_eyes_closed_a_companion_waits_for_the_person_and_goes_by_their_pins(self):
        game = game_of(
            position("cone", "cone", tasks=["honey"], rules="eyes-closed", players="careful human")
        )
        move = Companions(game.senses).next_move(game.senses)
        assert (move.action, move.waits_for_person) == (Glimpse(0), True)
        game = game_of(game.state, *[Glimpse(0)] * 3, Pin(1, 0, (Note("honey"),)), LookAway())
        assert talk(moves(game, limit=1)[0]) == ["I’ll go and get honey."]

    def test_they_keep_silent_until_the_person_pays_for_a_whisper(self):
        state = position(
            "cone, cone", "berry, honey, cone", rules="speaking-forbidden", drops=2, players="human careful"
        )
        made, game = moves(game_of(state, Draw(0), EndTurn(0)))
        assert made
        assert (talk(made), game.state.drops) == ([], 2)
        assert Companions(game.senses).answer(game.senses, 1).words.to("en") == "Shh!"
        assert talk(moves(game.play(Whisper(0))[0])[0]) == ["I see honey."]

    def test_without_turns_they_signal_each_move_and_leave_the_person_s_box_alone(self):
        game = game_of(position("honey", "", tasks=["honey"], rules="simultaneous", players="human careful"))
        move = Companions(game.senses).next_move(game.senses, now=60_000)
        assert (move.action, move.delay) == (Swap(1, 0), 1500)
        assert Companions(game.senses).next_move(game.senses, now=60_000, hands_off={0}) is None

    def test_without_turns_each_keeps_a_clock_of_its_own(self):
        state = position(
            "cone," * 5, "cone," * 5, tasks=["honey"], rules="simultaneous", players="careful careful"
        )
        draws = [action for action in moves(game_of(state))[1].actions if isinstance(action, Draw)]
        times = [draw.at for draw in draws if draw.seat == 0][:4]
        assert all(4000 <= later - earlier <= 9500 for earlier, later in pairwise(times))
        assert {draw.seat for draw in draws[:3]} == {0, 1}

    @pytest.mark.parametrize(("players", "flips"), [("careful careful", 1), ("careful human", 0)])
    def test_they_flip_the_hourglass_only_when_no_person_is_there_to_do_it(self, players, flips):
        state = position("honey", "cone", tasks=["honey"], drops=3, hourglass_seconds=60, players=players)
        game = moves(game_of(state, Tick(at=90_000)))[1]
        assert sum(isinstance(action, FlipHourglass) for action in game.actions) == flips


@pytest.mark.parametrize("number", range(1, 19))
def test_companions_finish_a_chapter_even_beside_a_person_who_only_stands_still(number):
    chance = Random(number)
    players = [Player.HUMAN, *chance.choices(list(Player)[1:], k=1 + number % 3)]
    game = Game.start(bundled_pack().chapter(number).setup(len(players)), players, number)
    companions = Companions(game.senses)
    while not game.outcome:
        assert len(game.actions) < 800
        move = companions.next_move(game.senses)
        action = move.action if move else LookAway() if game.state.peek else StandStill(0)
        game, _ = game.play(replace(action, at=game.state.clock + 1000))
        if move and move.says:
            assert "{" not in move.says.words.to("de")


@pytest.mark.parametrize("seed", range(4))
def test_silent_companions_without_turns_do_not_pass_a_box_to_and_fro_for_ever(seed):
    rules = [SpecialRule.SPEAKING_FORBIDDEN, SpecialRule.NECK_STIFFENING, SpecialRule.SIMULTANEOUS]
    game = Game.start(bundled_pack().chapter(15).setup(4).with_rules(rules), [Player.CAREFUL] * 4, seed)
    assert moves(game, limit=600)[1].outcome


@pytest.mark.parametrize("players", ["random random", "random careful"])
def test_without_turns_two_companions_do_not_snatch_the_last_card_from_each_other_for_ever(players):
    for seed in range(8):
        state = position("honey", "", tasks=["honey"], rules="simultaneous", players=players, seed=seed)
        assert moves(game_of(state))[1].outcome


def test_tilting_and_planning_win_chapters():
    setup = bundled_pack().chapter(4).setup(3)
    careful, hasty, random = (
        sum(simulate(setup, [level] * 3, seed).outcome is Outcome.WON for seed in range(8))
        for level in (Player.CAREFUL, Player.HASTY, Player.RANDOM)
    )
    assert careful >= 5
    assert careful - 3 >= hasty >= random == 0

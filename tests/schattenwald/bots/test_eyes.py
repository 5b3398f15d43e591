from support.positions import game_of, position

from rulespal_desktop.schattenwald.bots.companions import Companions
from rulespal_desktop.schattenwald.bots.eyes import Eyes
from rulespal_desktop.schattenwald.looking import Showing
from rulespal_desktop.schattenwald.scene import Sight
from rulespal_desktop.schattenwald.sight import (
    STRAIGHT,
    Spot,
)
from rulespal_desktop.schattenwald.state import Note

CARDS = 400
CLEAR = Sight()


def share_noted(symbol, share, noted, sight=CLEAR):
    """How often one thing that shows this much leads to this note."""
    eyes = Eyes(1, [STRAIGHT])
    for face in range(CARDS):
        eyes.watch(face, sight, lambda _: [Showing(Spot(symbol, 50, 50), share)])
    return sum(noted in notes for notes in eyes.notes.values()) / CARDS


def test_the_more_of_a_thing_shows_the_likelier_it_is_known_and_never_for_certain():
    rates = [share_noted("ghost", share, Note("ghost")) for share in (0.2, 0.4, 0.6, 1)]
    assert 0 == rates[0] < rates[1] < rates[2] < rates[3] < 1


def test_a_half_seen_decoy_may_pass_for_a_spirit_but_never_surely():
    assert share_noted("decoy-ghost", 0.4, Note("ghost", sure=False)) > 0.15
    assert share_noted("decoy-ghost", 0.4, Note("ghost")) == 0
    assert share_noted("decoy-ghost", 1, Note("ghost", sure=False)) == 0


def test_fog_hides_more_and_mixes_up_more():
    fog, mix_up = Sight(fog=True), Note("pixel-flower", sure=False)
    assert share_noted("red-flower", 0.6, Note("red-flower"), fog) < share_noted(
        "red-flower", 0.6, Note("red-flower")
    )
    assert share_noted("red-flower", 0.6, mix_up, fog) > share_noted("red-flower", 0.6, mix_up) > 0


def test_a_careful_companion_finds_far_more_spirits_than_a_hasty_one():
    def found(level):
        games = [
            game_of(position("honey ghost", "", players=f"{level} human", seed=seed)) for seed in range(40)
        ]
        return sum("ghost" in Companions(game.senses).answer(game.senses, 0).words.to("en") for game in games)

    assert found("careful") >= 34
    assert found("hasty") <= 24

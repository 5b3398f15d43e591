import pytest
from support.playthroughs import path_of, replayed


@pytest.mark.parametrize("chapter", range(1, 19))
def test_the_recorded_playthrough_still_plays_the_same_to_its_end(chapter):
    recorded = path_of(chapter).read_text("utf-8")
    game, text = replayed(recorded)
    assert text == recorded
    assert game.outcome

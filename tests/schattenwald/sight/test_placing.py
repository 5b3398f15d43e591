from itertools import combinations, permutations
from statistics import mean

import msgspec
import pytest
from support.forest import hidden_card

from rulespal_desktop.schattenwald.pieces import Ingredient, Spirit
from rulespal_desktop.schattenwald.sight import (
    FINDABLE,
    FRAME_COUNT,
    GLIMPSE_TILTS,
    HIDDEN,
    OWL,
    SEARCH_TILTS,
    SEAT_TILTS,
    STRAIGHT,
    SYMBOL_SIZE,
    Decoy,
    Spot,
    Tilt,
    is_findable,
    place,
    spot_at,
    visible_share,
)

SEEDS = range(150)


def straight_on(compartment, index):
    cards = (hidden_card(seed, compartment) for seed in SEEDS)
    return [visible_share(spots[index], frames, compartment, STRAIGHT) for frames, spots in cards]


@pytest.mark.parametrize("views", [None, SEAT_TILTS[:2], GLIMPSE_TILTS])
@pytest.mark.parametrize("compartment", range(3))
def test_everything_can_be_found_from_a_view_that_the_chapter_allows(compartment, views):
    for seed in SEEDS:
        frames, spots = hidden_card(seed, compartment, views)
        for spot in spots:
            assert max(visible_share(spot, frames, compartment, t) for t in views or SEARCH_TILTS) >= FINDABLE


@pytest.mark.parametrize("compartment", range(3))
def test_most_spirits_are_hidden_when_looking_straight_on(compartment):
    assert mean(share < HIDDEN for share in straight_on(compartment, index=2)) > 0.7


def test_a_card_is_harder_to_see_the_farther_back_it_stands():
    front, middle, back = (mean(straight_on(compartment, index=0)) for compartment in range(3))
    assert front > middle > back
    assert front - back > 0.1


def test_things_come_in_order_and_then_two_decoys():
    spots = place([Ingredient.HONEY, Spirit.GHOST, OWL], (0, 1, 2), 1, None, seed=4)
    assert [spot.what for spot in spots[:3]] == [Ingredient.HONEY, Spirit.GHOST, OWL]
    assert [type(spot.what) for spot in spots[3:]] == [Decoy, Decoy]


def test_no_two_things_overlap():
    for seed in SEEDS:
        for one, other in combinations(hidden_card(seed, 2)[1], 2):
            assert max(abs(one.x - other.x), abs(one.y - other.y)) >= SYMBOL_SIZE


def test_the_seed_alone_decides_the_places():
    def spots(seed):
        return place([Ingredient.BERRY], (3, 7, 9), 2, None, seed)

    assert spots(1) == spots(1)
    assert len({spots(seed)[0] for seed in range(30)}) > 25


def test_any_three_frames_have_room_for_a_full_card_seen_from_only_two_angles():
    things = [Spirit.MOSS_MONSTER, OWL, Ingredient.HONEY, Ingredient.BERRY, Ingredient.CRYSTAL]
    for seed, frames in enumerate(permutations(range(FRAME_COUNT), 3)):
        assert [spot.what for spot in place(things, frames, 2, SEAT_TILTS[:2], seed)[:5]] == things


def test_a_card_with_no_room_left_is_refused():
    with pytest.raises(ValueError, match="no place"):
        place([Ingredient.BERRY] * 40, (0, 1, 2), 2, [STRAIGHT], seed=1)


def test_a_hidden_spirit_is_not_findable_for_someone_who_cannot_tilt():
    frames, spots = next(
        (frames, spots)
        for frames, spots in (hidden_card(seed, 1) for seed in SEEDS)
        if visible_share(spots[2], frames, 1, STRAIGHT) < HIDDEN
    )
    assert is_findable(spots[2], frames, 1, None)
    assert not is_findable(spots[2], frames, 1, [STRAIGHT])


def test_frames_behind_a_card_hide_nothing():
    spot = Spot("honey", 60, 60)
    assert len({visible_share(spot, (8, behind, 11), 0, Tilt(0.5, 0)) for behind in range(8)}) == 1


def test_a_thing_that_slides_behind_the_front_of_the_box_does_not_show():
    assert visible_share(Spot("honey", 20, 60), (9, 10, 11), 2, Tilt(1, 0)) == 0


def test_a_box_cannot_be_tilted_beyond_its_reach():
    with pytest.raises(ValueError, match="as far as"):
        visible_share(Spot("honey", 20, 60), (0, 1, 2), 2, Tilt(1.5, 0))


def test_a_point_names_the_nearest_spot_within_reach():
    owl, berry = Spot("owl", 40, 40), Spot("berry", 60, 40)
    assert spot_at([owl, berry], 48, 43) == owl
    assert spot_at([owl, berry], 52, 40) == berry
    assert spot_at([owl, berry], 40, 60) is None


@pytest.mark.parametrize("stored", ['{"symbol":"dragon","x":40,"y":40}', '{"symbol":"owl","x":400,"y":40}'])
def test_a_damaged_spot_does_not_load(stored):
    with pytest.raises(msgspec.ValidationError):
        msgspec.json.decode(stored, type=Spot)

"""Nothing at the table lies over what a person needs to see."""

import pytest
from support.positions import position

from rulespal_desktop.schattenwald.actions import GiveUp
from rulespal_desktop.ui.schattenwald.table.animation.flights import rect_of
from rulespal_desktop.ui.schattenwald.table.overlays.simultaneous import SecondKeys

BOXES = ("honey ghost, berry", "crystal, clover", "cone, branch", "feather, feather")


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_second_person_s_keys_and_the_name_tags_cover_no_forest(sit, seats):
    person = sit(position(*BOXES[:seats], rules="simultaneous", strict_turns=True, drops=3))
    table, area = person.view, person.view.box_area
    labels = [table.findChild(SecondKeys), *area.name_tags]
    assert all(label.isVisible() for label in labels)
    for box in area.boxes:
        room = rect_of(box, table)
        # The opening's share of a box that stands straight.
        forest = room.adjusted(room.width() * 0.09, room.height() * 0.16, -room.width() * 0.09, 0)
        forest.setBottom(room.y() + room.height() * 0.9)
        assert [label for label in labels if rect_of(label, table).intersects(forest)] == []


@pytest.mark.parametrize(("size", "titled"), [((1366, 768), True), ((900, 480), False)])
def test_a_card_that_is_laid_aside_never_leaves_half_a_title(sit, window, size, titled):
    window.resize(*size)
    person = sit(position(*BOXES, drops=3))
    page = person.view.page
    assert page.shows_title
    person.click("draw")
    covers = rect_of(person.view.card, person.view).top() < page.y() + page.title_room().bottom() - 1
    assert (page.shows_title, covers) == (titled, not titled)


def test_the_count_of_hints_lies_below_the_picture_of_the_ending(sit):
    person = sit(position(*BOXES[:2], drops=3))
    person.click("hint")
    person.session.play(GiveUp())
    person.settle()
    panel = person.view.outcome_panel
    assert person.find("hint-tally").y() > panel.y() + panel.height() * 0.9


def test_a_narrow_caption_drops_words_and_keeps_its_size(sit):
    pile = sit(position(*BOXES[:2], drops=3)).view.page.discard
    captions = []
    for width in (200, 76, 30):
        pile.resize(width, 110)
        captions.append(pile.caption)
    assert captions == ["4 cards to go", "4 to go", "4"]


def test_in_a_full_backpack_any_tile_carries_a_task_s_set(sit):
    packed = ("berry cone crystal clover branch feather mushroom", "", "", "")
    person = sit(position("honey", *BOXES[1:], tasks=("honey berry", "cone cone"), backpacks=packed))
    person.click("draw")
    person.drag(person.offered("honey"), "backpack-1")
    person.drag(person.packed(0, "clover"), person.task(0))
    assert person.state.done_by == (0, None)

import pytest

from rulespal_desktop.resources import resource_path
from rulespal_desktop.schattenwald.campaign.progress import Bookmark, Progress
from rulespal_desktop.schattenwald.tabletop.set_up import loadings, next_chapter, steps
from rulespal_desktop.storage.books.library import Library


def told(seats, bookmark):
    return " ".join(step.text.to("en") for step in steps(seats, Progress(bookmark)))


@pytest.mark.parametrize(
    ("cards", "seats", "expected"),
    [
        (16, 2, [(2, 2, 4)] * 2),
        (16, 3, [(2, 2, 2), (2, 2, 1), (2, 2, 1)]),
        (16, 4, [(2, 2, 0)] * 4),
        (4, 3, [(2, 0, 0), (1, 0, 0), (1, 0, 0)]),
    ],
)
def test_two_cards_go_in_front_two_in_the_middle_and_the_rest_at_the_back(cards, seats, expected):
    assert loadings(cards, seats) == expected


def test_green_goes_on_and_red_repeats():
    bookmarks = (None, Bookmark(4, True), Bookmark(4, False), Bookmark(18, False), Bookmark(18, True))
    assert [next_chapter(Progress(bookmark)) for bookmark in bookmarks] == [1, 5, 4, 18, None]
    assert "chapter 4 again" in told(2, Bookmark(4, False))


def test_the_steps_count_for_the_players():
    assert "3 forest boxes and draw 9 frames" in told(3, None)
    assert "mark 1 leftover" in told(3, None)
    assert "mark 2 leftover" in told(2, None)


def test_the_first_chapter_has_no_drops():
    assert "drops" not in told(2, None)
    assert "drops" in told(2, Bookmark(1, True))


def test_every_step_has_its_picture_and_its_section(tmp_path):
    edition = Library(tmp_path).book("schattenwald").edition("en")
    for step in steps(4, None):
        assert edition.section(step.section), step.section
        assert resource_path("art", f"{step.art}.svg").is_file()

"""The reasons to come back: the map, the stars, free play's secrets and the endless forest."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox
from support.campaigns import finish, given_up, open_book, won, words_on
from support.screens import named
from support.table import Child

from rulespal_desktop.schattenwald.campaign.free_play import Mix
from rulespal_desktop.schattenwald.campaign.loading import bundled_pack
from rulespal_desktop.schattenwald.campaign.progress import Bookmark, Progress, Result
from rulespal_desktop.schattenwald.campaign.stars import Score, Star, star_goal
from rulespal_desktop.schattenwald.campaign.team import Team
from rulespal_desktop.schattenwald.endless.progress import Endless
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.kit.trail.stars import StarRow
from rulespal_desktop.ui.schattenwald import pictures
from rulespal_desktop.ui.schattenwald.models.pages import (
    BONUS,
    DAILY,
    ENDLESS,
    FREE_PLAY,
    Kind,
    Page,
    map_places,
)
from rulespal_desktop.ui.schattenwald.table.free_ending import FreeEnding
from rulespal_desktop.ui.services.screen import PlayCommand

pytestmark = pytest.mark.qt_log_ignore(".*propagateSizeHints", extend=True)

PACK = bundled_pack()
TWO_STARS = Score((Star.WON, Star.CAREFUL), cards_left=3, drops_left=2, seats=2)
SECOND_WON = Progress(Bookmark(1, won=True)).after(
    PACK.chapter(2), Result(won=True, backpacks=[[], []], score=TWO_STARS)
)


def answer(window, verb):
    next(each for each in window.findChild(QMessageBox).buttons() if each.text() == verb).click()


def test_the_map_shows_each_chapter_s_stars_and_nothing_of_those_not_reached(translators):
    places = map_places(PACK, SECOND_WON)
    assert [place.stars for place in places if not place.locked] == [1, 2, 0]
    assert {(place.name, place.picture) for place in places[3:]} == {("Still shut", pictures.piece("tile"))}


def test_a_campaign_longer_than_the_map_has_a_place_for_every_chapter(translators):
    chapters = tuple(replace(PACK.chapter(1), number=number) for number in range(1, 41))
    assert len({place.position for place in map_places(replace(PACK, chapters=chapters), Progress())}) == 40


def test_an_ending_names_the_missing_star_and_the_chapter_keeps_the_best(window):
    book, chapter = open_book(window, SECOND_WON).book, PACK.chapter(2)
    assert book.findChild(StarRow).earned == 2
    assert [star for star in Star if say(star_goal(star, chapter)) in words_on(book)] == [Star.MASTERLY]
    book.turn_to(Page(Kind.CHAPTER, 2))
    earned = ["earned" in named(book, f"star-{star}").accessibleName() for star in Star]
    assert (earned, "Your best: × 3 × 2 × 2" in words_on(book)) == ([True, True, False], True)


def test_keys_and_clicks_of_play_do_not_dismiss_an_ending(window):
    screen = open_book(window, was_guided=True)
    named(screen, "book-main").click()
    finish(screen, given_up)
    QTest.keyClick(named(screen, "book-main"), Qt.Key.Key_Space)
    QTest.mouseClick(named(screen, "book-main"), Qt.MouseButton.LeftButton)
    assert screen.book.page == Page(Kind.ENDING, 1)
    screen.book.guard.release()
    QTest.keyClick(named(screen, "book-main"), Qt.Key.Key_Space)
    assert screen.book.page == Page(Kind.CHAPTER, 1)


def test_a_finger_turns_the_pages_both_ways(window):
    book, child, seen = open_book(window).book, Child(window), []
    for way in (-200, 200, -30):
        child.drag(QPoint(400, 250), QPoint(400 + way, 260))
        seen.append(book.page)
    assert seen == [BONUS, Page(Kind.CHAPTER, 1), Page(Kind.CHAPTER, 1)]


def test_free_play_keeps_the_campaign_s_secrets_until_asked(window):
    screen = open_book(window, Progress(Bookmark(4, won=True)), mix=Mix.of(PACK.chapter(18)))
    screen.book.turn_to(FREE_PLAY)
    assert (named(screen, "free-chapter").count(), screen.adventure.mix.chapter) == (5, 5)
    assert (bool(named(screen, "mix-fog")), bool(named(screen, "mix-hourglass"))) == (True, False)
    named(screen, "show-secrets").click()
    answer(window, "Show it")
    assert (named(screen, "free-chapter").count(), bool(named(screen, "mix-hourglass"))) == (18, True)


def test_the_play_menu_opens_free_play_deals_it_again_and_its_best_is_shown(window):
    screen = open_book(window)
    screen.play_commands()[PlayCommand.NEW_GAME]()
    named(screen, "book-main").click()
    first = screen.table.session.game
    screen.play_commands()[PlayCommand.RESTART]()
    answer(window, "Deal again")
    assert screen.table.session.game != first
    finish(screen, won)
    window.findChild(FreeEnding).close()
    assert (screen.book.page, "Your best:" in words_on(screen.book)) == (FREE_PLAY, True)


def test_restarting_a_chapter_deals_it_again_and_counts_the_try_as_lost(window):
    screen = open_book(window)
    screen.adventure.start_chapter(PACK.chapter(1))
    first = screen.table.session.game
    screen.play_commands()[PlayCommand.RESTART]()
    answer(window, "Deal again")
    again, progress = screen.table.session.game, screen.adventure.progress
    assert (again.chapter, again.outcome, again != first) == (1, None, True)
    assert (progress.tally(1).losses, progress.claim, screen.adventure.record.running) == (1, None, again)


def test_the_forest_of_the_day_restarts_but_no_depth_of_the_endless_one(window):
    screen = open_book(window, endless=Endless(depth=2, deepest=1))
    adventure = screen.adventure
    adventure.start_forest(adventure.next_forest())
    assert PlayCommand.RESTART not in screen.play_commands()
    adventure.start_forest(today := adventure.todays_forest())
    first = screen.table
    screen.play_commands()[PlayCommand.RESTART]()
    answer(window, "Deal again")
    assert (adventure.record.endless.running, screen.table is first) == (today, False)


def test_only_the_campaign_s_table_promises_the_bonus(window):
    screen, chapter = open_book(window, Progress(Bookmark(2, won=True))), PACK.chapter(3)
    screen.adventure.start_chapter(chapter)
    assert screen.table.session.earns_marks
    screen.adventure.start_free_play(Mix.of(chapter), Team(), 1)
    assert not screen.table.session.earns_marks


def test_the_endless_forest_opens_before_the_book_s_end_only_if_asked(window):
    book = open_book(window).book
    named(book, "tab-endless").click()
    book.leaf(1)
    assert (book.page, named(book, "to-daily")) == (ENDLESS, None)
    named(book, "show-secrets").click()
    answer(window, "Show it")
    assert "depth 1" in words_on(book)


@pytest.mark.parametrize(
    ("page", "end", "told"),
    [(ENDLESS, given_up, "Lost at depth 7: back to camp."), (DAILY, won, "Tomorrow a new one grows.")],
)
def test_a_forest_leads_back_to_its_page_with_its_result(window, page, end, told):
    screen = open_book(window, endless=Endless(depth=7, deepest=6), team=Team(without_hourglass=True))
    screen.book.turn_to(page)
    named(screen, "book-main").click()
    finish(screen, end)
    window.findChild(FreeEnding).close()
    assert (screen.book.page, told in words_on(screen.book)) == (page, True)

import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QMessageBox
from support.campaigns import finish, given_up, open_book, won, words_on, write_pack
from support.screens import named
from support.table import Person

from rulespal_desktop.schattenwald.actions import Draw
from rulespal_desktop.schattenwald.campaign.progress import Bookmark, Progress
from rulespal_desktop.schattenwald.pieces import Player
from rulespal_desktop.schattenwald.record import Record
from rulespal_desktop.storage.profiles import ProfileStore
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.schattenwald.models.pages import FREE_PLAY, Kind, Page
from rulespal_desktop.ui.schattenwald.table.free_ending import FreeEnding
from rulespal_desktop.ui.services.launch import PlayRequest


def go_on(screen):
    named(screen.book, "book-main").click()


def on_disk(window):
    window.services.profiles.saving.flush()
    return ProfileStore(window.services.folders).find(None).record(Record)


def test_one_click_starts_the_first_chapter_with_one_person_at_two_seats_and_the_guide(window):
    screen = open_book(window)
    assert named(screen, "guided").isChecked()
    go_on(screen)
    record = on_disk(window)
    assert screen.table.isVisible()
    assert (record.running.chapter, record.running.players) == (1, (Player.HUMAN,) * 2)
    assert screen.table.models.guide.active


def test_the_guide_goes_on_after_a_restart_unless_it_was_skipped(window):
    go_on(open_book(window))
    window.page.table.session.play(Draw(window.page.table.session.holder))
    window.resume("schattenwald")
    assert window.page.table.models.guide.learnt == 2
    named(window.page, "skip-guide").click()
    window.resume("schattenwald")
    assert not window.page.table.models.guide.active


def test_a_double_click_opens_the_envelope_without_turning_past_it(window):
    screen = open_book(window)
    go_on(screen)
    finish(screen, won)
    screen.book.guard.release()
    Person(window).double_click("book-main")
    assert "Do not lick" in words_on(screen.book)


def test_every_move_is_saved_and_continue_leads_straight_back_to_it(window):
    screen = open_book(window, was_guided=True)
    go_on(screen)
    opening_moves = won(screen.adventure.record.running).actions[:3]
    for move in opening_moves:
        screen.table.session.play(move)
    saved = on_disk(window).running
    assert len(saved.actions) == len(opening_moves)
    window.resume("schattenwald")
    assert window.page.table.session.game == saved


def test_a_running_chapter_cannot_be_dealt_again_from_the_book(window):
    go_on(open_book(window))
    game = on_disk(window).running
    window.play("schattenwald")
    assert "Go on" in named(window.page, "book-main").text()
    go_on(window.page)
    assert window.page.table.session.game == game


def test_a_win_leads_through_its_ending_and_envelope_to_the_next_chapter(window):
    screen = open_book(window)
    go_on(screen)
    finish(screen, won)
    assert (screen.table, screen.book.page) == (None, Page(Kind.ENDING, 1))
    assert "Do not lick" not in words_on(screen.book)
    go_on(screen)
    assert "Do not lick" in words_on(screen.book)
    while on_disk(window).progress.ending:
        go_on(screen)
    assert screen.book.page == Page(Kind.CHAPTER, 2)


def test_leaving_before_the_ending_neither_drops_nor_doubles_it(window):
    screen = open_book(window)
    go_on(screen)
    screen.table.changed.emit(won(screen.adventure.record.running))
    as_if_killed = on_disk(window)
    window.screen_area.clear()
    left = on_disk(window)
    window.services.profiles.keep(as_if_killed)
    for _ in range(2):
        window.resume("schattenwald")
        assert (window.page.book.page, on_disk(window)) == (Page(Kind.ENDING, 1), left)
    assert (left.progress.tally(1).wins, left.progress.ending.sealed) == (1, True)


def test_a_loss_leads_back_to_the_chapter_with_the_help_chosen(window):
    screen = open_book(window, Progress(Bookmark(1, won=True)))
    go_on(screen)
    drops = screen.adventure.record.running.state.drops
    finish(screen, given_up)
    assert "Not quite yet" in words_on(screen.book)
    go_on(screen)
    named(screen, "help-drop").click()
    go_on(screen)
    assert screen.adventure.record.running.state.drops == drops + 1


def test_a_finished_chapter_can_be_watched_without_changing_anything(window):
    screen = open_book(window)
    go_on(screen)
    finish(screen, won)
    before = on_disk(window)
    named(screen.book, "watch").click()
    assert screen.table.session.watching
    screen.table.finished.emit(screen.table.session.game)
    assert (screen.book.isVisible(), on_disk(window)) == (True, before)


@pytest.mark.qt_log_ignore(".*propagateSizeHints")
def test_the_play_command_is_free_play_and_its_seed_repeats_the_deal(window):
    request = PlayRequest(chapter=5, seats=("human", "human", "human"), seed=7)
    window.play("schattenwald", request)
    first = on_disk(window).running
    window.play("schattenwald", request)
    assert (on_disk(window).running, first.chapter, len(first.players)) == (first, 5, 3)
    finish(window.page, won)
    ending = window.findChild(FreeEnding)
    assert say(window.page.adventure.pack.chapter(5).words.won)[:30] in words_on(ending)
    ending.close()
    assert (window.page.book.page, on_disk(window).progress, on_disk(window).running) == (
        FREE_PLAY,
        Progress(),
        None,
    )


@pytest.mark.qt_log_ignore(".*propagateSizeHints")
def test_a_game_that_its_moves_do_not_lead_to_is_refused_and_can_be_put_away(window):
    go_on(open_book(window, Progress(Bookmark(1, won=True))))
    window.screen_area.clear()
    record = on_disk(window)
    forged = replace(record.running, state=replace(record.running.state, drops=8))
    window.services.profiles.keep(record.with_game(forged, free=False))
    window.resume("schattenwald")
    assert window.page.table is None
    next(each for each in window.findChild(QMessageBox).buttons() if each.text() == "Put it away").click()
    assert (on_disk(window).running, on_disk(window).progress.bookmark) == (None, Bookmark(1, won=True))


def test_a_pack_whose_folder_is_gone_keeps_its_progress(window, tmp_path):
    screen = open_book(window)
    screen.adventure.load_pack(write_pack(tmp_path / "pack"))
    screen.book.turn_to(Page(Kind.CHAPTER, 1))
    go_on(screen)
    finish(screen, won)
    (tmp_path / "pack").rename(tmp_path / "away")
    window.play("schattenwald")
    assert "progress is kept" in words_on(window.strip)
    assert window.page.book.page == Page(Kind.CHAPTER, 1)
    window.page.adventure.load_pack((tmp_path / "away").rename(tmp_path / "pack"))
    assert on_disk(window).progress.bookmark == Bookmark(1, won=True)

"""All 18 chapters and three depths of the endless forest, with the app started anew in each.

A game's first and last moves go through the widgets, and the rest straight to the rules. With --long, all do.
"""

import pytest
from support.campaigns import words_on
from support.restarts import started_anew
from support.table import Person

from rulespal_desktop.schattenwald.pieces import Ingredient
from rulespal_desktop.schattenwald.record import Record
from rulespal_desktop.schattenwald.solver.search import solve
from rulespal_desktop.schattenwald.state import Outcome
from rulespal_desktop.ui.schattenwald.models.pages import Kind
from rulespal_desktop.ui.schattenwald.table.free_ending import FreeEnding
from rulespal_desktop.ui.services.profiles import Profiles

_MOVES_BY_HAND = 2
pytestmark = pytest.mark.qt_log_ignore(".*propagateSizeHints", extend=True)


def read_on(person):
    """Through the ending, its envelope and the bonus marks, to the next chapter or a diploma."""
    screen = person.window.page
    for _ in range(20):
        if screen.book.page.kind in (Kind.CHAPTER, Kind.DIPLOMA):
            return
        progress = screen.adventure.progress
        stickers = (
            f"sticker-{section}-{tile}"
            for section in range(3)
            for tile in Ingredient
            if progress.may_mark(section, tile)
        )
        person.click(next(stickers, "book-main") if person.find("album") else "book-main")
    raise AssertionError(f"stuck at {screen.book.page}")


def begin(person, every_move):
    """Start the open page's game, and give the moves that are left to win it after a restart."""
    screen = person.window.page
    person.click("book-main")
    person.table = screen.table
    game = person.session.game
    line = list(solve(game.state).line)
    for _ in range(_MOVES_BY_HAND):
        person.perform(line.pop(0))
    if not every_move:
        game = person.session.game
        screen.table.leave()
        while len(line) > _MOVES_BY_HAND:
            game, _ = game.play(line.pop(0))
        screen.adventure.keep_game(game)
    return line


def win(person, line):
    person.click("continue-schattenwald")
    person.table = person.window.page.table
    for action in line:
        person.perform(action)
    assert person.state.outcome is Outcome.WON
    person.click("ending")
    person.window.page.book.guard.release()


def test_the_whole_campaign_ends_with_the_diploma_and_the_forest_goes_on(services, window, request):
    window.hide()
    services.preferences.saving.flush()
    services.profiles.saving.flush()
    every_move, diplomas = request.config.option.long, []
    with started_anew(services) as anew:
        person = Person(anew)
        person.click("play-schattenwald")
        person.click("tab-contents")
        person.click("place-1")
        line = begin(person, every_move)
    for chapter in range(1, 19):
        with started_anew(services) as anew:
            person = Person(anew)
            win(person, line)
            read_on(person)
            book = person.window.page.book
            if book.page.kind is Kind.DIPLOMA:
                diplomas.append(book.page.chapter)
                person.click("book-main")
            if chapter == 18:
                person.click("tab-endless")
            line = begin(person, every_move)
            assert person.session.game.chapter == (chapter + 1 if chapter < 18 else None)
    for depth in (1, 2, 3):
        with started_anew(services) as anew:
            person = Person(anew)
            win(person, line)
            person.window.findChild(FreeEnding).close()
            assert f"Depth {depth} is won." in words_on(person.window.page.book)
            if depth < 3:
                line = begin(person, every_move)
    record = Profiles(services.folders, services.preferences).current.record(Record)
    assert diplomas == [10, 18]
    assert (record.progress.chapters_won, record.endless.deepest, record.endless.depth) == (18, 3, 4)

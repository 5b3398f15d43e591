"""Every page in the smallest window and the usual one: all of it in sight, and made for a child's finger."""

import pytest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox
from support.campaigns import open_book

from rulespal_desktop.schattenwald.campaign.bonus_page import BonusPage
from rulespal_desktop.schattenwald.campaign.loading import bundled_pack
from rulespal_desktop.schattenwald.campaign.pack import Cause
from rulespal_desktop.schattenwald.campaign.progress import Bookmark, Progress, Result, Tally
from rulespal_desktop.schattenwald.campaign.stars import Score
from rulespal_desktop.schattenwald.campaign.team import Team
from rulespal_desktop.schattenwald.endless.progress import Endless, Forest, ForestResult
from rulespal_desktop.schattenwald.pieces import Ingredient
from rulespal_desktop.ui.kit import FINGER
from rulespal_desktop.ui.schattenwald.adventure_book.widgets.controls import BookButton
from rulespal_desktop.ui.schattenwald.models.pages import BONUS, CONTENTS, ENDLESS, FREE_PLAY, Kind, Page

PACK = bundled_pack()
TILES = tuple(Ingredient)
BEST = Score(cards_left=2, drops_left=1, seats=4)


def situations():
    """Progress, and the pages to open with it. None stands for all."""
    tallies = tuple(Tally(each.number, wins=1, best=BEST, last_game="x") for each in PACK.chapters)
    yield Progress(Bookmark(18, won=True), BonusPage((TILES, TILES, TILES[::2])), tallies=tallies), None
    yield Progress(), [CONTENTS, Page(Kind.CHAPTER, 1), BONUS, FREE_PLAY]
    for number in (2, 12, 17):
        lost = Result(won=False, backpacks=[TILES[:4]] * 4, cause=Cause.SPIRITS)
        progress = Progress(Bookmark(number, won=False)).after(PACK.chapter(number), lost)
        yield progress, [Page(Kind.ENDING, number), BONUS]
        yield progress.page_turned(), [Page(Kind.CHAPTER, number)]
    won = Result(won=True, backpacks=[TILES[:4]] * 4, score=BEST)
    yield Progress(Bookmark(9, won=True)).after(PACK.chapter(10), won).unsealed(), [Page(Kind.ENDING, 10)]


def opened_pages(window):
    endless = Endless(depth=22, deepest=21, last=ForestResult(Forest(1, 21), BEST))
    for progress, pages in situations():
        book = open_book(window, progress, team=Team().with_seats(4), endless=endless).book
        for page in pages or [entry.page for entry in book.model.rows]:
            book.turn_to(page)
            yield book
    book = open_book(window).book
    book.turn_to(ENDLESS)
    yield book


def faults_of(book):
    for _ in range(3):
        QApplication.processEvents()
    for side, leaf in (("left", book.spread.left), ("right", book.spread.right)):
        if (excess := leaf.scroller.widget().size() - leaf.scroller.viewport().size()).toTuple() != (0, 0):
            yield f"{side} page too large by {excess.toTuple()}"
    for control in (*book.findChildren(QAbstractButton), *book.findChildren(QComboBox)):
        if control.isVisible() and min(control.size().toTuple()) < FINGER:
            yield f"{control.objectName()} is too small"
        if isinstance(control, BookButton) and not control.picture:
            yield f"{control.objectName()} has no picture"


@pytest.mark.parametrize(("language", "size"), [("de", (900, 480)), ("en", (900, 480)), ("de", (1280, 720))])
def test_every_page_fits_and_every_button_has_a_picture_and_room_for_a_finger(window, language, size):
    window.languages.choose(language)
    window.resize(*size)
    window.setUpdatesEnabled(False)
    assert [(book.page, fault) for book in opened_pages(window) for fault in faults_of(book)] == []

"""The screens of the window under test, and finding and pressing things on them."""

import gc
import os
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget
from support.farmer import Farmer, red_sweeps
from support.pdfs import pdf, prose, text
from support.saves import profile_after

from rulespal_desktop.games import GAMES
from rulespal_desktop.i18n import translate
from rulespal_desktop.koettel_alarm.record import Record as FarmRecord
from rulespal_desktop.koettel_alarm.terrain import trail
from rulespal_desktop.koettel_alarm.trail import BestTime, Cleared, Progress
from rulespal_desktop.rulebook.chat.answer import HouseRule
from rulespal_desktop.schattenwald.actions import GiveUp
from rulespal_desktop.schattenwald.campaign.defects import Defect, FaultyPackError, in_chapter
from rulespal_desktop.schattenwald.campaign.team import Team
from rulespal_desktop.schattenwald.record import Record
from rulespal_desktop.storage.books.importing import import_file
from rulespal_desktop.storage.books.library import WHOLE_LIBRARY
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.rulebook.book_menu import BookMenu
from rulespal_desktop.ui.rulebook.chat.house_rule import HouseRuleDialog
from rulespal_desktop.ui.schattenwald.adventure_book.packs import DefectsDialog
from rulespal_desktop.ui.schattenwald.models.pages import BONUS, CONTENTS, FREE_PLAY, Kind, Page
from rulespal_desktop.ui.schattenwald.table.review import Review
from rulespal_desktop.ui.services.launch import PlayRequest, RuleLink
from rulespal_desktop.ui.shell.dialogs.error import ErrorDialog


def named(parent, name):
    return parent.findChild(QWidget, name)


def press(window, keys):
    """As the keyboard does: shortcuts come first, and then the widget with the focus."""
    # Not to the window's handle: if the key closes a dialog, QTest releases it in the deleted QWindow.
    QTest.keySequence(window.focusWidget() or window, QKeySequence(keys))


def _click(window, *names):
    for name in names:
        next(each for each in window.findChildren(QWidget, name) if each.isVisible()).click()


def _table(window, game, **request):
    window.play(game, PlayRequest(seed=1, **request))


def _beside_a_game(window, tab):
    _table(window, "koettel-alarm", seats=("human", "human"))
    window.show_rule(RuleLink("koettel-alarm", tab=tab))


def _over_the_library(command, *clicks):
    def go(window):
        window.show_library()
        getattr(window.menus, command).trigger()
        _click(window, *clicks)

    return go


def _keep(window, record):
    window.screen_area.clear()
    window.services.profiles.keep(record)


def _library_in_use(window):
    _keep(window, profile_after(9).record(Record))
    _keep(window, FarmRecord(running=red_sweeps()))
    _pdf_book(window)
    window.show_library()


def _notice(window):
    window.show_library()
    window.notify(translate("Adventure", "This is not a game of Schattenwald."))


def _voice_offer(window):
    window.services.preferences.update(voice=None)
    window.play("schattenwald")


def _pdf_book(window):
    rulebooks, path = window.services.rulebooks, window.services.folders.data.parent / "harbour.pdf"
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        rule = prose(50, 750, "All of the players think of the wind in their turn. " * 12)
        path.write_bytes(pdf(*(text(50, 780, title, 20, bold=True) + rule for title in ("Setup", "Sailing"))))
    entry = import_file(rulebooks.library, path).entry
    rulebooks.attach(entry.id, "")  # A monkey may have been here.
    rulebooks.refresh()
    return entry


def _book_menu(command):
    def go(window):
        window.show_library()
        menu = BookMenu(window.services, _pdf_book(window), window.page)
        menu.findChild(QAction, command).trigger()
        menu.close()

    return go


def _answer(window):
    window.read(RuleLink("koettel-alarm", tab="chat"))
    field = window.page.reader.chat.field
    field.setText("Wer fängt an?")
    QTest.keyClick(field, Qt.Key.Key_Return)


def _consent(window):
    _over_the_library("settings", "by-meaning")(window)


def _house_rule(window):
    window.read(RuleLink("koettel-alarm", tab="chat"))
    dialog = HouseRuleDialog(
        HouseRule(question="Who begins?", text="The youngest.", book="koettel-alarm"), window.page
    )
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()


def _book(page, *clicks, chapters=17):
    def go(window):
        record = profile_after(chapters).record(Record)
        _keep(window, replace(record, team=Team().with_seats(4)))
        window.play("schattenwald")
        window.page.book.turn_to(page)
        _click(window, *clicks)

    return go


def _forest(chapter, *others):
    return lambda window: _table(window, "schattenwald", chapter=chapter, seats=("human", *others))


def _forest_lesson(window):
    _forest(2, "human")(window)
    window.page.table.session.set_paused(True)
    _click(window, "lessons")


def _lost(window):
    """The table after a chapter of the campaign was given up."""
    _keep(window, Record())
    window.play("schattenwald")
    _click(window, "tab-story", "book-main")
    window.page.table.session.play(GiveUp())


def _lost_ending(window):
    _lost(window)
    window.screen_area.clear()
    window.play("schattenwald")


def _review(window):
    _lost(window)
    table = window.page.table
    Review(table.session, table.view.metrics(), table.view).open()


def _free_ending(window):
    _forest(3, "human")(window)
    table = window.page.table
    table.session.play(GiveUp())
    table.finished.emit(table.session.game)


def _farm(*clicks):
    def go(window):
        _keep(window, FarmRecord())
        window.play("koettel-alarm")
        _click(window, *clicks)

    return go


def _paused(window):
    _table(window, "koettel-alarm", seats=("human", "human"))
    window.page.session.pause()


def _result(**earlier):
    def go(window):
        _keep(window, FarmRecord(running=red_sweeps(1, **earlier)))
        window.resume("koettel-alarm")
        _click(window, "resume")
        Farmer(window, None).sink_all()

    return go


def _practice_result(window):
    _farm("practise")(window)
    window.page.session.end()


def _give_up(window):
    _keep(window, FarmRecord(running=red_sweeps()))
    window.play("koettel-alarm")
    _click(window, "match", "start")


def _crowded_trail(window):
    """A team of four at the meadow with the longest tip, which has three best times."""
    team = tuple(person.id for person in window.services.profiles.current.people[:4])
    times = tuple(BestTime(team[:size], 100_000 + size) for size in (4, 3, 2))
    cleared = {each.id: Cleared(2, times) for each in trail()}
    _keep(window, FarmRecord(trail=Progress(cleared=cleared, team=team)))
    window.play("koettel-alarm")
    _click(window, "trail")
    tips = [len(say(each.tip)) for each in trail()]
    window.page.sign.map.set_current(tips.index(max(tips)))


def _trail_records(window):
    _crowded_trail(window)
    _click(window, "back", "records")


def _pack_defects(window):
    window.show_library()
    defect = Defect("chapters.toml", (in_chapter(3),), translate("Pack", "chapter {number}").format(number=4))
    DefectsDialog(FaultyPackError([defect] * 30), window).open()


def _helper(tab):
    return lambda window: (window.show_table_helper(), window.page.show_tab(window.page.tabs[tab]))


def _error(window):
    window.show_library()
    ErrorDialog("Traceback\n" * 30, window.services.folders.data / "rulespal.log", window).open()


# Every screen and dialog of the app, and how to get there.
SCREENS = {
    "library": lambda window: window.show_library(),
    "library-in-use": _library_in_use,
    "notice": _notice,
    "voice-offer": _voice_offer,
    "rename-book": _book_menu("rename"),
    "attach-book": _book_menu("attach"),
    "remove-book": _book_menu("remove"),
    "reader": lambda window: window.read(RuleLink("schattenwald")),
    "reader-search": lambda window: window.read(RuleLink("schattenwald", query="amulet")),
    "page-viewer": lambda window: window.read(RuleLink(_pdf_book(window).id)),
    "chat": lambda window: window.read(RuleLink("koettel-alarm", tab="chat")),
    "chat-answer": _answer,
    "models-consent": _consent,
    "chat-with-all-books": lambda window: window.read(RuleLink(WHOLE_LIBRARY, tab="chat")),
    "guide": lambda window: window.read(RuleLink("guide")),
    "guide-chat": lambda window: window.read(RuleLink("guide", tab="chat")),
    "house-rule": _house_rule,
    "adventure-book": _book(CONTENTS, chapters=0),
    "forest-map": _book(CONTENTS),
    "forest-gate": _book(CONTENTS, "tab-endless"),
    "endless-forest": _book(CONTENTS, "tab-endless", chapters=18),
    "forest-of-the-day": _book(CONTENTS, "tab-endless", "to-daily", chapters=18),
    "first-chapter": _book(Page(Kind.CHAPTER, 1), chapters=0),
    "late-chapter": _book(Page(Kind.CHAPTER, 18)),
    "won-ending": _book(Page(Kind.ENDING, 17)),
    "lost-ending": _lost_ending,
    "diploma": _book(Page(Kind.DIPLOMA, 18), chapters=18),
    "sticker-album": _book(BONUS),
    "free-play": _book(FREE_PLAY),
    "who-plays": _book(Page(Kind.CHAPTER, 18), "who-plays"),
    "forest": _forest(1, "human"),
    "late-forest": _forest(17, "careful", "hasty"),
    "forest-for-four": _forest(18, "human", "careful", "hasty"),
    "forest-lesson": _forest_lesson,
    "forest-lost": _lost,
    "review": _review,
    "free-ending": _free_ending,
    "pack-defects": _pack_defects,
    "farm": _farm(),
    "farm-records": _farm("records"),
    "farm-trail-records": _trail_records,
    "farm-set-up": _farm("match"),
    "farm-seats": _farm("match", "seat-4"),
    "farm-keys": _farm("match", "keys-1"),
    "farm-meadows": _farm("match", "meadow-choice"),
    "farm-more": _farm("match", "more"),
    "farm-trail": _farm("trail"),
    "farm-trail-crowded": _crowded_trail,
    "farm-give-up": _give_up,
    "farm-forks": _farm("trail", "forks"),
    "meadow": lambda window: _table(window, "koettel-alarm", seats=("human", "hasty", "careful", "human")),
    "meadow-paused": _paused,
    "meadow-lesson": lambda window: (_paused(window), _click(window, "lessons")),
    "meadow-cleared": lambda window: (_farm("trail", "start")(window), Farmer(window, None).sink_all()),
    "practice-result": _practice_result,
    "round-result": _result(),
    "match-result": _result(results=((0, 5),)),
    "rulebook-panel": lambda window: _beside_a_game(window, "rulebook"),
    "chat-panel": lambda window: _beside_a_game(window, "chat"),
    **{
        f"table-helper-{tab + 1}": _helper(tab) for tab in range(sum(len(game.helper_tabs) for game in GAMES))
    },
    "printing": _over_the_library("print_bonus_page"),
    "profiles": _over_the_library("profiles"),
    "person": _over_the_library("profiles", "person-0"),
    "settings": _over_the_library("settings"),
    "shortcuts": lambda window: (_forest(1, "human")(window), window.menus.shortcuts.trigger()),
    "about": _over_the_library("about"),
    "error": _error,
}


# What tells that a screen has got what it works out in the background.
LOADED = {
    "chat": lambda window: named(window, "suggestion"),
    "guide-chat": lambda window: named(window, "suggestion"),
    "chat-with-all-books": lambda window: named(window, "suggestion"),
    "chat-answer": lambda window: named(window, "open-passage"),
    "page-viewer": lambda window: window.page.reader.rulebook.view.pages.strip,
}


def close_dialogs():
    for _ in range(10):
        if top := QApplication.activePopupWidget() or QApplication.activeModalWidget():
            top.close()
    assert not QApplication.activeModalWidget(), "a dialog will not close"


def settled_memory():
    """The process's resident MiB once all that was let go is gone. Linux only."""
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20

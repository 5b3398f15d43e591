"""All 18 chapters through the widgets, with the app started anew in between."""

from contextlib import contextmanager

from PySide6.QtCore import QCoreApplication, QEvent
from support.table import Person

from rulespal_desktop.schattenwald.pieces import Ingredient
from rulespal_desktop.schattenwald.record import Record
from rulespal_desktop.schattenwald.solver.search import solve
from rulespal_desktop.schattenwald.state import Outcome
from rulespal_desktop.ui.schattenwald.models.pages import Kind
from rulespal_desktop.ui.services.preferences import Preferences
from rulespal_desktop.ui.services.profiles import Profiles
from rulespal_desktop.ui.shell.window import MainWindow


@contextmanager
def started_anew(services):
    """A window that knows only what is on disk."""
    preferences = Preferences(services.folders)
    profiles = Profiles(services.folders, preferences)
    window = MainWindow(services.folders, preferences, profiles, services.tasks)
    window.resize(1280, 720)
    window.show_library()
    window.show()
    window.activateWindow()
    # Painting each of a thousand moves would take most of the time.
    window.setUpdatesEnabled(False)
    try:
        yield Person(window)
    finally:
        window.finish()
        window.hide()
        profiles.close()
        preferences.close()
        window.deleteLater()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def read_on(person):
    """Through the ending, its envelope and the bonus marks, to the next chapter or a diploma."""
    screen = person.window.page
    for _ in range(20):
        if screen.book.page.kind in (Kind.CHAPTER, Kind.DIPLOMA):
            return
        progress, grid = screen.adventure.progress, person.find("bonus-grid")
        boxes = (
            (row, section)
            for section in range(3)
            for row, tile in enumerate(Ingredient)
            if progress.may_mark(section, tile)
        )
        if grid and (box := next(boxes, None)):
            person.click(
                grid.viewport().mapTo(person.window, grid.visualRect(grid.model().index(*box)).center())
            )
        else:
            person.click("book-main")
    raise AssertionError(f"stuck at {screen.book.page}")


def test_the_whole_campaign_ends_with_the_diploma(services, window, tasks_run):
    window.hide()
    services.preferences.saving.flush()
    services.profiles.saving.flush()
    line, diplomas = [], []
    for chapter in range(1, 20):
        with started_anew(services) as person:
            if line:
                person.click("continue-schattenwald")
                person.table = person.window.page.table
                for action in line:
                    person.perform(action)
                assert person.state.outcome is Outcome.WON
                person.click("ending")
                read_on(person)
            else:
                person.click("play-schattenwald")
            screen = person.window.page
            if screen.book.page.kind is Kind.DIPLOMA:
                diplomas.append(screen.book.page.chapter)
                if chapter > 18:
                    break
                person.click("book-main")
            person.click("book-main")
            person.table = screen.table
            assert person.session.game.chapter == chapter
            line = list(solve(person.state).line)
            # The app is closed in the middle of each chapter.
            for _ in range(2):
                person.perform(line.pop(0))
    progress = Profiles(services.folders, services.preferences).current.record(Record).progress
    assert diplomas == [10, 18]
    assert progress.chapters_won == 18

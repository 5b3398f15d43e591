"""The app started again in the test's own process."""

from contextlib import contextmanager

from PySide6.QtCore import QCoreApplication, QEvent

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
        yield window
    finally:
        window.finish()
        window.hide()
        profiles.close()
        preferences.close()
        window.deleteLater()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

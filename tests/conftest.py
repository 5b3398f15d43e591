import asyncio
import gc
import os
import random

import pytest
from hypothesis import settings

os.environ["QT_QPA_PLATFORM"] = "offscreen"

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=40)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--long", action="store_true", help="kill 200 savers, open each game 100 times, click every move"
    )
    parser.addoption("--monkey-minutes", type=float, default=0, help="let the monkey play this long")
    parser.addoption("--monkey-seed", type=int, default=1)
    parser.addoption(
        "--fuzz-minutes", type=float, default=0, help="feed each importer damaged files this long"
    )


@pytest.fixture(autouse=True)
def garbage():
    """As in the app, no other thread collects what an earlier test's window left."""
    from rulespal_desktop.ui.shell.startup.collector import collect_if_due

    gc.disable()
    yield
    collect_if_due()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the user's own files or language."""
    monkeypatch.setenv("RULESPAL_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.delenv("LANGUAGE", raising=False)
    return tmp_path / "home"


@pytest.fixture
def folders(home):
    from rulespal_desktop.storage.folders import Folders

    return Folders.locate()


@pytest.fixture
def rulespal(capsys):
    """Run a command in this process: gives its exit code, output and errors."""
    from rulespal_desktop.cli.main import main

    def run(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return (status, *capsys.readouterr())

    return run


@pytest.fixture(scope="session")
def fonts(qapp):
    from rulespal_desktop.ui.kit.fonts import load_fonts

    load_fonts()


@pytest.fixture
def translators(qapp):
    from rulespal_desktop.ui.kit.language import Translators

    translators = Translators()
    translators.switch_to("en")
    yield translators
    translators.switch_to("en")


@pytest.fixture
def loop(qapp):
    import qasync

    from rulespal_desktop.ui.shell.startup.collector import collecting_between_events

    class AlwaysRunning(qasync.QEventLoop):
        """As in the app, tasks advance whenever Qt's events are processed, such as when a test clicks."""

        def run_forever(self):
            super().run_forever()
            asyncio.events._set_running_loop(self)

    with collecting_between_events(), asyncio.Runner(loop_factory=AlwaysRunning) as runner:
        asyncio.events._set_running_loop(runner.get_loop())
        yield runner.get_loop()
    asyncio.events._set_running_loop(None)


@pytest.fixture
def run_async(loop):
    """For a test that is written as a coroutine."""
    return lambda test: loop.run_until_complete(asyncio.wait_for(test, 120))


@pytest.fixture
def window(qtbot, folders, fonts, translators, loop, monkeypatch):
    """The real main window at 1280x720, silent, with reduced motion and repeatable deals."""
    from PySide6.QtCore import QCoreApplication, QEvent

    from rulespal_desktop.ui.kit.tasks import Tasks
    from rulespal_desktop.ui.services.preferences import Preferences
    from rulespal_desktop.ui.services.profiles import Profiles
    from rulespal_desktop.ui.shell.window import MainWindow

    monkeypatch.setattr("secrets._sysrand", random.Random(1))
    preferences = Preferences(folders)
    preferences.update(reduced_motion=True, muted=True, voice=False, lessons=False)
    profiles = Profiles(folders, preferences)
    tasks = Tasks(loop)
    window = MainWindow(folders, preferences, profiles, tasks)
    window.services.speech.engine_name = "mock"
    window.resize(1280, 720)
    with qtbot.waitActive(window):
        window.show()
        window.activateWindow()
    yield window
    window.finish()
    window.hide()
    window.languages.speak("en")
    loop.run_until_complete(tasks.cancel_all())
    profiles.close()
    preferences.close()
    window.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def services(window):
    return window.services


@pytest.fixture
def hub(monkeypatch):
    from support.hub import local_hub

    with local_hub(monkeypatch) as server:
        yield server

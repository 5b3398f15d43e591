"""Start Qt and the qasync loop, and end both cleanly."""

import asyncio
import os
import signal
import sys
from contextlib import ExitStack

import qasync
from PySide6.QtCore import Qt

from rulespal_desktop.storage.folders import Folders
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.fonts import load_fonts
from rulespal_desktop.ui.kit.tasks import Tasks
from rulespal_desktop.ui.services.launch import Launch
from rulespal_desktop.ui.services.preferences import Preferences
from rulespal_desktop.ui.services.profiles import Profiles
from rulespal_desktop.ui.shell.error_report import ErrorReport
from rulespal_desktop.ui.shell.startup.application import Application
from rulespal_desktop.ui.shell.startup.collector import collecting_between_events
from rulespal_desktop.ui.shell.startup.instance import Instance
from rulespal_desktop.ui.shell.window import MainWindow

_LISTEN_AFTER_SECONDS = 0.3


def run(folders: Folders, launch: Launch) -> int:
    # Until the window is there, nothing is unsaved, and Qt would swallow a KeyboardInterrupt.
    signal.signal(signal.SIGINT, lambda *_: os._exit(128 + signal.SIGINT))
    app = Application()
    instance = Instance(folders)
    if not instance.claim(launch):
        return 0
    try:
        with collecting_between_events(), asyncio.Runner(loop_factory=qasync.QEventLoop) as runner:
            runner.run(_main(app, folders, instance, launch))
    finally:
        instance.release()
    return 0


async def _main(app: Application, folders: Folders, instance: Instance, launch: Launch) -> None:
    loop = asyncio.get_running_loop()
    closed = asyncio.Event()
    app.lastWindowClosed.connect(closed.set)
    app.setWindowIcon(art.icon("app-icon"))
    load_fonts()
    with ExitStack() as ending:
        preferences = Preferences(folders)
        ending.callback(preferences.close)
        profiles = Profiles(folders, preferences)
        ending.callback(profiles.close)
        tasks = Tasks(loop)
        window = MainWindow(folders, preferences, profiles, tasks, launch.language)
        ending.callback(window.finish)
        ending.enter_context(ErrorReport(folders, window).catching(loop))
        # Windows ends the process right after this signal when the user logs out.
        app.aboutToQuit.connect(ending.close)
        app.file_opened.connect(lambda path: _take_over(window, Launch(files=(os.fsencode(path),))))
        window.go(launch)
        window.appear()
        loop.call_later(_LISTEN_AFTER_SECONDS, instance.listen, lambda handed: _take_over(window, handed))
        if sys.platform != "win32":
            for number in (signal.SIGINT, signal.SIGTERM):
                loop.add_signal_handler(number, closed.set)
        await closed.wait()
        instance.stop_listening()
        await tasks.cancel_all()


def _take_over(window: MainWindow, launch: Launch) -> None:
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    window.raise_()
    window.activateWindow()
    window.go(launch)

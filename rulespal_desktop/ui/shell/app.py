"""Start Qt and the qasync loop, and end both cleanly."""

import asyncio

import qasync
from PySide6.QtWidgets import QApplication

from rulespal_desktop.storage.folders import Folders
from rulespal_desktop.ui.kit.fonts import load_fonts
from rulespal_desktop.ui.kit.language import Translators, system_language
from rulespal_desktop.ui.kit.tasks import Tasks
from rulespal_desktop.ui.launch import Launch
from rulespal_desktop.ui.preferences import Preferences
from rulespal_desktop.ui.profiles import Profiles
from rulespal_desktop.ui.shell.window import MainWindow


def run(folders: Folders, launch: Launch) -> int:
    app = QApplication(["rulespal"])
    # Qt's own quit would stop the loop before the last save.
    app.setQuitOnLastWindowClosed(False)
    with asyncio.Runner(loop_factory=qasync.QEventLoop) as runner:
        runner.run(_main(app, folders, launch))
    return 0


async def _main(app: QApplication, folders: Folders, launch: Launch) -> None:
    closed = asyncio.Event()
    app.lastWindowClosed.connect(closed.set)
    load_fonts()
    preferences = Preferences(folders)
    Translators(app).switch_to(launch.language or preferences.value.language or system_language())
    profiles = Profiles(folders, preferences)
    tasks = Tasks(asyncio.get_running_loop())
    window = MainWindow(folders, preferences, profiles, tasks)
    if launch.game:
        window.play(launch.game, launch.request)
    elif launch.link:
        window.read(launch.link)
    else:
        window.show_library()
    window.show()
    await closed.wait()
    await tasks.cancel_all()
    profiles.close()
    preferences.close()

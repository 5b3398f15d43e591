"""What the first paint waits for. A new feature is imported when it is opened, and so stays out of this."""

import json
import subprocess
import sys

from support.saves import profile_in_play

from rulespal_desktop.storage.profiles import ProfileStore

LAUNCH = """
import json, os, sys
at_start = set(sys.modules)
from rulespal_desktop.cli.main import main
from rulespal_desktop.ui.shell.library.cover import Cover

def report(*_):
    print(json.dumps(list(sys.modules.keys() - at_start)), flush=True)
    os._exit(0)

Cover.paintEvent = report
main([])
"""
QT = {"QtCore", "QtGui", "QtSvg", "QtWidgets"}
LIBRARIES = {"PySide6", "msgspec", "qasync", "shiboken6", "shibokensupport", "signature_bootstrap"}
COSTLY_STANDARD_MODULES = {"email", "http", "multiprocessing", "sqlite3", "ssl", "xml"}
OUR_PACKAGES = {
    "", "cli", "games", "rulebook", "rulebook.chat", "storage", "storage.books", "ui", "ui.kit",
    "ui.rulebook", "ui.services", "ui.services.rulebooks", "ui.shell", "ui.shell.dialogs", "ui.shell.library",
    "ui.shell.startup",
}  # fmt: skip
MOST_OF_OUR_MODULES = 117


def test_the_first_paint_waits_only_for_what_the_library_needs(folders):
    ProfileStore(folders).save(profile_in_play())
    modules = json.loads(subprocess.check_output([sys.executable, "-c", LAUNCH], timeout=120))
    paths = [name.split(".") for name in modules]
    tops = {top for top, *_ in paths if not top.startswith("_")}
    assert tops - sys.stdlib_module_names <= {"rulespal_desktop", "typing_extensions", *LIBRARIES}
    assert not tops & COSTLY_STANDARD_MODULES
    assert {path[1] for path in paths if path[0] == "PySide6" and path[-1].startswith("Qt")} == QT
    ours = [path[1:] for path in paths if path[0] == "rulespal_desktop"]
    assert {".".join(path[:-1]) for path in ours} <= OUR_PACKAGES
    assert len(ours) <= MOST_OF_OUR_MODULES

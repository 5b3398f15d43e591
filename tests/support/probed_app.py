"""The real `rulespal`, plus a probe that tells a test where things are on the screen.

Each line on standard input is an expression, answered in JSON from the window's thread.
"""

import json
import os
import sys
import threading

from PySide6.QtCore import QPoint, QTimer
from PySide6.QtWidgets import QApplication, QMainWindow

from rulespal_desktop.cli.main import main


def window():
    shown = (widget for widget in QApplication.topLevelWidgets() if widget.isVisible())
    return next((widget for widget in shown if isinstance(widget, QMainWindow)), None)


def find(name):
    """The visible widget with this object name or accessible name."""
    named = (w for w in QApplication.allWidgets() if name in (w.objectName(), w.accessibleName()))
    return next((widget for widget in named if widget.isVisible()), None)


def on_screen(widget, point=None):
    if widget is None:
        return None
    return widget.mapToGlobal(QPoint(*point) if point else widget.rect().center()).toTuple()


def answer(line):
    try:
        print(json.dumps({"value": eval(line)}), flush=True)
    except Exception as error:
        print(json.dumps({"error": repr(error)}), flush=True)


def listen():
    for line in sys.stdin:
        if app := QApplication.instance():
            QTimer.singleShot(0, app, lambda line=line: answer(line))
        else:
            print(json.dumps({"value": None}), flush=True)


if __name__ == "__main__":
    threading.Thread(target=listen, daemon=True).start()
    if os.environ.get("RULESPAL_WORDLESS"):
        from wordless import main_without_words

        sys.exit(main_without_words())
    sys.exit(main())

from types import SimpleNamespace

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtGui import QAccessible, Qt
from PySide6.QtWidgets import QWidget

from rulespal_desktop.ui.kit import announcer
from rulespal_desktop.ui.kit.announcer import Announcer, Priority
from rulespal_desktop.ui.kit.tooltips import plain_tooltip


def test_chatter_is_dropped_the_newest_waits_and_the_urgent_cuts_in(qapp, monkeypatch):
    told, levels, long = [], QAccessible.AnnouncementPoliteness, "word " * 15
    monkeypatch.setattr(announcer, "time", SimpleNamespace(monotonic=lambda: 100))
    monkeypatch.setattr(
        QAccessible, "updateAccessibility", lambda it: told.append((it.message(), it.politeness()))
    )
    voice = Announcer(window := QWidget())
    for text in (long, long, f"more {long}", "stale", "fresh"):
        voice.tell(text, Priority.NORMAL)
    voice.tell("chatter", Priority.LOW)
    window.findChild(QTimer).timeout.emit()
    voice.tell("Your turn", Priority.HIGH)
    assert [text for text, _ in told] == [long, f"more {long}", "fresh", "Your turn"]
    assert [level for _, level in told[-2:]] == [levels.Polite, levels.Assertive]


@pytest.mark.parametrize("text", ["<b>Zoë</b>", "a &lt; b", "<!DOCTYPE html>", "<?xml?><p>", " <img src=x>"])
def test_a_tooltip_is_never_taken_for_markup(text):
    assert not Qt.mightBeRichText(plain_tooltip(text))
    assert plain_tooltip(text).replace("\u2060", "") == text

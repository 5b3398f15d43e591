import asyncio
import sys

import shiboken6
from PySide6.QtCore import QObject

from rulespal_desktop.ui.kit.tasks import Tasks


def test_a_task_ends_with_its_owner(loop, run_async):
    owner = QObject()
    task = Tasks(loop).spawn(asyncio.Event().wait(), owner)
    shiboken6.delete(owner)
    run_async(asyncio.wait([task]))
    assert task.cancelled()


def test_an_error_in_a_task_is_reported_like_one_in_a_slot(loop, run_async, monkeypatch):
    async def fail():
        raise KeyError("lost")

    reported, owner = [], QObject()
    monkeypatch.setattr(sys, "excepthook", lambda kind, *_: reported.append(kind))
    run_async(asyncio.wait([Tasks(loop).spawn(fail(), owner)]))
    assert reported == [KeyError]

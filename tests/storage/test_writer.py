import errno
import sys
import threading

import pytest
from support.waiting import eventually

from rulespal_desktop.storage.writer import BackgroundWriter


class Disk:
    def __init__(self):
        self.written, self.reports = [], []
        self.full = False
        self.free = threading.Event()
        self.free.set()
        self.reached = threading.Event()

    def write(self, content):
        def write():
            self.reached.set()
            self.free.wait()
            if self.full:
                raise OSError(errno.ENOSPC, "full")
            self.written.append(content)

        return write


@pytest.fixture
def disk():
    return Disk()


@pytest.fixture
def writer(disk):
    writer = BackgroundWriter(disk.reports.append, retry_seconds=0.01)
    yield writer
    writer.close()


def test_a_slow_disk_holds_nobody_up_and_gets_only_the_latest_of_each_file_in_order(disk, writer):
    disk.free.clear()
    writer.submit("profile", disk.write("move 1"))
    disk.reached.wait()
    writer.submit("profile", disk.write("move 2"))
    writer.submit("game", disk.write("finished game"))
    writer.submit("profile", disk.write("move 3"))
    disk.free.set()
    assert writer.flush() is None
    assert disk.written == ["move 1", "finished game", "move 3"]


def test_a_full_disk_is_reported_once_and_saving_resumes_by_itself(disk, writer):
    disk.full = True
    for move in (1, 2):
        writer.submit("profile", disk.write(move))
        assert writer.flush().errno == errno.ENOSPC
    disk.full = False
    eventually(lambda: len(disk.reports) == 2)
    assert (disk.written, disk.reports[0].errno, disk.reports[1]) == ([2], errno.ENOSPC, None)


def test_closing_gives_up_on_a_full_disk(disk, writer):
    disk.full = True
    writer.submit("profile", disk.write(1))
    assert writer.close().errno == errno.ENOSPC


def test_a_bug_in_one_write_is_reported_and_stops_no_other(disk, writer, monkeypatch):
    errors = []
    monkeypatch.setattr(sys, "excepthook", lambda kind, *_: errors.append(kind))
    writer.submit("broken", lambda: 1 / 0)
    writer.submit("profile", disk.write(1))
    writer.flush()
    assert (errors, disk.written) == ([ZeroDivisionError], [1])

"""What the player sees when a disk, a file or the app itself lets them down."""

import asyncio
import errno
import os
import threading

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from support.saves import profile_after
from support.screens import named
from support.waiting import until

from rulespal_desktop.errors import UserError
from rulespal_desktop.i18n import Phrase
from rulespal_desktop.storage import error_log
from rulespal_desktop.storage.people import first_people
from rulespal_desktop.storage.profile import PROFILE
from rulespal_desktop.storage.profiles import ProfileStore
from rulespal_desktop.storage.settings import settings_path
from rulespal_desktop.ui.services.preferences import Preferences
from rulespal_desktop.ui.shell import notices
from rulespal_desktop.ui.shell.error_report import ErrorReport


def refuse_writes(patch, number):
    def refuse(_):
        raise OSError(number, os.strerror(number))

    patch.setattr(os, "fsync", refuse)


@pytest.mark.parametrize(("number", "cause"), [(errno.ENOSPC, "is full"), (errno.EROFS, "is read-only")])
def test_a_failed_save_is_shown_while_the_game_goes_on_until_saving_resumes(window, run_async, number, cause):
    profiles = window.services.profiles
    with pytest.MonkeyPatch.context() as patch:
        refuse_writes(patch, number)
        profiles.update(name="Eulen")
        run_async(until(lambda: "progress cannot be saved" in named(window, "notice").text()))
        assert cause in named(window, "notice").text()
        profiles.update(people=first_people("Zoë"))
    profiles.saving.flush()
    window.services.preferences.saving.flush()
    run_async(until(window.strip.isHidden))
    assert ProfileStore(window.services.folders).find("Eulen").people[0].name == "Zoë"


def test_quitting_with_unsaved_progress_asks_first(window, monkeypatch):
    refuse_writes(monkeypatch, errno.ENOSPC)
    window.services.profiles.update(name="Eulen")
    window.close()
    question = QApplication.activeModalWidget()
    assert window.isVisible()
    assert "the disk is full" in question.text()
    next(button for button in question.buttons() if button.text() == "Quit Anyway").click()
    assert not window.isVisible()


@pytest.fixture
def damaged_settings(folders):
    folders.config.mkdir(parents=True)
    settings_path(folders).write_text("{")


def test_what_loading_found_is_told_in_the_window(damaged_settings, window):
    assert "kept as settings.json.damaged-1" in named(window, "notice").text()
    named(window, "notice-close").click()
    assert window.strip.isHidden()


@pytest.fixture(params=[True, False], ids=["good-twin", "no-good-backup"])
def backup(request, folders):
    """Of a profile whose checksum is right, and whose record is wrong where the library does not look."""
    store, good = ProfileStore(folders), profile_after(3)
    bad = replace(good, records={"schattenwald": {"team": {"players": ["nobody"]}}})
    store.save(good if request.param else bad)
    PROFILE.write(store.folder(good.id) / "profile.json", bad)
    return good if request.param else replace(good, records={})


def test_a_record_that_its_game_cannot_read_falls_back_to_the_backup(backup, window, services):
    window.play("schattenwald")
    assert services.profiles.current == backup
    assert ("its latest backup" if backup.records else "all its backups") in named(window, "notice").text()
    assert b"nobody" in (services.profiles.store.folder(backup.id) / "profile.json.damaged-1").read_bytes()


def test_newer_settings_are_never_overwritten(qapp, folders):
    folders.config.mkdir(parents=True)
    settings_path(folders).write_text(newer := '{"format": "rulespal-settings", "version": 3}')
    preferences = Preferences(folders)
    preferences.update(muted=True)
    preferences.close()
    assert (preferences.value.muted, settings_path(folders).read_text()) == (True, newer)
    assert "newer RulesPal" in preferences.notices[0].to("en")


@pytest.fixture
def shown_after(window, loop, run_async):
    async def dialog_after(mishap):
        with ErrorReport(window.services.folders, window).catching(loop):
            mishap()
            await until(QApplication.activeModalWidget)
            await asyncio.sleep(0.01)
            return QApplication.activeModalWidget()

    yield lambda mishap: run_async(dialog_after(mishap))
    QApplication.activeModalWidget().close()
    assert QApplication.activeModalWidget() is None


def fail():
    raise KeyError("<b>honey</b>")


async def fail_in_a_task():
    fail()


@pytest.mark.parametrize("where", ["slot", "thread", "task", "callback"])
def test_an_unexpected_error_is_logged_and_shown_once_with_details_to_copy(window, loop, shown_after, where):
    start = {
        "slot": lambda: QTimer.singleShot(0, fail),
        "thread": lambda: (thread := threading.Thread(target=fail), thread.start(), thread.join()),
        "task": lambda: window.services.tasks.spawn(fail_in_a_task(), window),
        "callback": lambda: loop.call_soon(fail),
    }[where]
    named(shown_after(lambda: [start() for _ in range(3)]), "copy-details").click()
    assert "KeyError: '<b>honey</b>'" in QApplication.clipboard().text()
    assert (window.services.folders.logs / "errors.log").read_text().count("Traceback") == 1


def test_an_error_that_is_the_users_to_put_right_is_just_said(window, shown_after):
    def refuse():
        raise UserError(Phrase("", "No such book."))

    assert shown_after(lambda: QTimer.singleShot(0, refuse)).text() == "No such book."
    assert not window.services.folders.logs.exists()


def test_the_error_log_rotates(folders):
    for _ in range(12):
        error_log.log_error(folders, "x" * (error_log.MAX_BYTES // 3))
    sizes = [path.stat().st_size for path in folders.logs.iterdir()]
    assert len(sizes) == 1 + error_log.OLDER_FILES
    assert max(sizes) <= error_log.MAX_BYTES


def test_a_passing_notice_goes_with_the_screen_once_it_could_be_read(window, monkeypatch):
    clock = [0]
    monkeypatch.setattr(notices, "monotonic", lambda: clock[0])

    def left_after(seconds):
        clock[0] += seconds
        window.show_table_helper()
        return [notice.text.to("en") for notice in window.strip.notices]

    window.strip.post(notices.Notice(Phrase("", "Not saved")))
    window.notify(Phrase("", "Covered at once"))
    window.notify(Phrase("", "Imported"))
    assert left_after(1) == ["Not saved", "Covered at once", "Imported"]
    assert left_after(9) == ["Not saved", "Covered at once"]
    assert left_after(9) == left_after(9) == ["Not saved"]

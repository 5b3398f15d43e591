import pytest

from rulespal_desktop.errors import UserError
from rulespal_desktop.storage.folders import Folders
from rulespal_desktop.ui.services.launch import Launch
from rulespal_desktop.ui.shell.startup import instance
from rulespal_desktop.ui.shell.startup.instance import Instance


def test_a_holder_that_does_not_answer_keeps_a_second_writer_out_until_it_ends(qapp, folders):
    first, second = Instance(folders), Instance(folders)
    assert first.claim(Launch())
    with pytest.raises(UserError, match="already running"):
        second.claim(Launch(), patience=0.01)
    first.release()
    assert second.claim(Launch())


def test_each_data_folder_has_a_window_of_its_own(qapp, tmp_path):
    instances = [Instance(Folders.inside(tmp_path / name)) for name in ("one", "two")]
    assert all(each.claim(Launch(), patience=0) for each in instances)


def test_a_folder_that_takes_no_lock_is_played_in_and_locked_once_it_does(qtbot, tmp_path, monkeypatch):
    monkeypatch.setattr(instance, "_RELOCK_MILLISECONDS", 1)
    (obstacle := tmp_path / "obstacle").touch()
    first = Instance(Folders.inside(obstacle / "home"))
    assert first.claim(Launch())
    obstacle.unlink()
    qtbot.waitUntil((obstacle / "home" / "window.lock").exists)
    first.release()

import pytest
from PySide6.QtWidgets import QApplication, QListView, QMessageBox
from support.saves import AWKWARD_NAMES, chapter_after, profile_in_play
from support.screens import named
from support.waiting import until

from rulespal_desktop.schattenwald.record import Record
from rulespal_desktop.storage.profiles import ProfileStore
from rulespal_desktop.ui.shell.dialogs.profiles import ProfilesDialog


@pytest.fixture
def profiles(services):
    return services.profiles


@pytest.fixture
def dialog(window, qtmodeltester):
    dialog = ProfilesDialog(window.services, window)
    qtmodeltester.check(dialog.model)
    dialog.open()
    yield dialog
    dialog.close()


def on_disk(services):
    services.profiles.saving.flush()
    return {profile.name: profile for profile in ProfileStore(services.folders).load_all()}


def test_a_first_launch_has_a_profile_without_asking(services):
    assert list(on_disk(services)) == ["Our table"]
    assert services.profiles.seat_names(2) == ("Player 1", "Player 2")


@pytest.mark.parametrize("name", AWKWARD_NAMES, ids=range(len(AWKWARD_NAMES)))
def test_names_are_kept_as_typed_even_if_the_dialog_is_just_closed(dialog, services, name):
    named(dialog, "profile-name").setText(name)
    named(dialog, "person-1").click()
    named(dialog, "person-name").insert(name)
    named(dialog, "person-done").click()
    dialog.close()
    assert on_disk(services)[name].people[1].name == name
    assert services.profiles.seat_names(3) == ("Player 1", name, "Player 3")


def test_a_new_profile_is_played_at_once_and_remembered(dialog, services, profiles):
    named(dialog, "new-profile").click()
    named(dialog, "profile-name").setText("our TABLE")
    dialog.close()
    assert profiles.current.name == "our TABLE (2)"
    assert services.preferences.value.last_profile == profiles.current.id


def test_an_edit_stays_with_its_profile_when_another_is_chosen(dialog, services, profiles):
    profiles.create("Pandas")
    named(dialog, "profile-name").setText("Zebras")
    dialog.findChild(QListView).setCurrentIndex(dialog.model.index(1))
    assert named(dialog, "profile-name").text() == "Pandas"
    assert (profiles.current.name, list(on_disk(services))) == ("Zebras", ["Pandas", "Zebras"])


def test_a_deleted_profile_comes_back_whole(dialog, services, profiles):
    profiles.update(name="Eulen", records=profile_in_play().records)
    named(dialog, "profile-name").setText("Eulen")
    key = profiles.archive(chapter_after())
    owls = profiles.current
    named(dialog, "delete-profile").click()
    assert list(on_disk(services)) == ["Our table"]
    named(dialog, "restore-profile").click()
    named(dialog, "use-profile").click()
    assert on_disk(services)["Eulen"] == profiles.current == owls
    assert profiles.finished_game(key).game == chapter_after()


def test_whoever_listens_finds_a_current_profile_while_the_last_one_is_deleted(services, profiles):
    seen, first = set(), profiles.current.id
    for signal in (services.preferences.changed, profiles.changed, profiles.list_changed):
        signal.connect(lambda: seen.add(profiles.current.id))
    profiles.delete(first)
    assert seen == {profiles.current.id} != {first}


def test_erasing_for_good_asks_first(dialog, profiles):
    named(dialog, "delete-profile").click()
    named(dialog, "erase-profile").click()
    assert len(profiles.store.deleted()) == 1
    next(button for button in QApplication.activeModalWidget().buttons() if button.text() == "Erase").click()
    assert (profiles.store.deleted(), dialog.model.rowCount()) == ([], 1)


def test_an_import_is_a_new_profile_with_all_that_was_exported(
    dialog, services, profiles, tmp_path, run_async
):
    profiles.keep(profile_in_play().record(Record))
    key = profiles.archive(chapter_after())
    dialog.files.export_to(profiles.current, path := tmp_path / "owls.rulespal")
    run_async(until(path.exists))
    dialog.files.import_from(path)
    run_async(until(lambda: len(profiles.all) == 2))
    named(dialog, "use-profile").click()
    assert on_disk(services)["Our table (2)"].record(Record) == profile_in_play().record(Record)
    assert (profiles.current.name, profiles.finished_game(key).game) == ("Our table (2)", chapter_after())


def test_a_file_that_is_no_profile_is_refused_with_its_cause(dialog, profiles, tmp_path, run_async):
    (path := tmp_path / "<b>.rulespal").write_text("")
    dialog.files.import_from(path)
    box = run_async(until(lambda: dialog.findChild(QMessageBox)))
    assert box.text().endswith("<b>.rulespal cannot be opened: it is empty.")
    assert len(profiles.all) == 1
    box.close()

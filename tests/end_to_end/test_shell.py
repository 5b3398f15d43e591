"""The real process as a citizen of the desktop: one window for each data folder, and a clean end."""

import subprocess
import sys
from pathlib import Path

from support.waiting import eventually

from rulespal_desktop.storage.profiles import ProfileStore
from rulespal_desktop.storage.settings import load_settings

PAGE = "type(window().page).__name__"


def run_beside(desktop, *arguments):
    command = [sys.executable, "-m", "rulespal_desktop", *arguments]
    return subprocess.run(command, env=desktop.environment, capture_output=True, text=True, timeout=60)


def test_a_second_launch_hands_over_even_after_a_crash_left_the_lock_behind(desktop, home):
    desktop.start()
    desktop.kill()
    assert (home / "window.lock").exists()
    desktop.start()
    second = run_beside(desktop, "read", "koettel-alarm", "--lang", "de")
    assert (second.returncode, second.stderr) == (0, "")
    desktop.wait_for(f"{PAGE} == 'ReaderScreen' and window().menus.quit.text() == '&Beenden'")
    assert (desktop.quit(), desktop.errors()) == (0, "")
    assert not (home / "window.lock").exists()


def test_ending_the_process_politely_saves_and_exits_cleanly_even_under_a_dialog(desktop, folders):
    desktop.start()
    desktop.click("mute")
    desktop.click("to-settings")
    desktop.locate("scheme")
    assert (desktop.terminate(), desktop.errors()) == (0, "")
    assert load_settings(folders).muted
    assert load_settings(folders).window


def test_a_second_launch_renders_no_cover(desktop, folders):
    desktop.fill_screen = lambda window: desktop.xdotool("windowfocus", window)
    desktop.size = (0, 0)  # The window keeps the size that it opens with.
    desktop.start()
    eventually(lambda: len(list(folders.cache.glob("covers/*.png"))) == 2)
    desktop.ask("0")  # Once the window answers, the last file is whole.
    desktop.kill()  # So that no other window size is remembered.
    desktop.start()
    art = "sys.modules['rulespal_desktop.ui.kit.art']"
    desktop.wait_for("window().grab().width()")
    # A cover that has to be parsed now was not parsed before.
    misses = f"{art}.renderer.cache_info().misses"
    assert desktop.ask(f"-{misses} + ({art}.renderer('covers/schattenwald') and {misses})") == 1


def test_logging_out_saves_and_exits_cleanly(desktop, folders):
    desktop.start()
    desktop.click("mute")
    desktop.wait_for("window().menus.mute.isChecked()")
    desktop.ask("QTimer.singleShot(0, QApplication.quit)")
    assert (desktop.wait_for_exit(), desktop.errors()) == (0, "")
    assert load_settings(folders).muted


def test_a_file_is_imported_from_the_command_line_a_second_launch_or_the_system(desktop, folders, tmp_path):
    books = [tmp_path / f"{name}.md" for name in ("Hüpfer", "Storch")]
    for book in books:
        book.write_text(f"# {book.stem}\n\n## Aufbau\n\nJeder nimmt sich einen der Frösche.\n", "utf-8")
    desktop.start(books[0])
    export = Path(__file__).parents[1] / "storage/fixtures/1/export.rulespal"
    assert run_beside(desktop, str(export)).returncode == 0
    opened = f"sys.modules['PySide6.QtGui'].QFileOpenEvent({str(books[1])!r})"
    desktop.ask(f"QApplication.sendEvent(QApplication.instance(), {opened})")
    eventually(lambda: all(book.stem in run_beside(desktop, "books").stdout for book in books))
    eventually(lambda: len(ProfileStore(folders).load_all()) == 2)

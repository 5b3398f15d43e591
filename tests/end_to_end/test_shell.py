"""The real process as a citizen of the desktop: one window for each data folder, and a clean end."""

import subprocess
import sys

from support.waiting import eventually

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
    desktop.start()
    eventually(lambda: len(list(folders.cache.glob("covers/*.png"))) == 2)
    desktop.kill()  # So that no other window size is remembered.
    desktop.start()
    art = "sys.modules['rulespal_desktop.ui.kit.art']"
    desktop.wait_for("window().grab().width()")
    # A cover that has to be parsed now was not parsed before.
    misses = f"{art}.renderer.cache_info().misses"
    assert desktop.ask(f"-{misses} + ({art}.renderer('covers/schattenwald') and {misses})") == 1

"""Both games, the reader and printing, where the C library has other ideas of letters."""

import subprocess
import sys

import pytest
from support import poppler

PAGE = "type(window().page).__name__"
SCREENS = {
    ("play", "schattenwald", "--seats", "human,careful"): "SchattenwaldScreen",
    ("play", "koettel-alarm", "--seats", "human,careful"): "KoettelScreen",
    ("read", "schattenwald"): "ReaderScreen",
}


@pytest.mark.parametrize("name", ["tr_TR.UTF-8", "C"])
def test_everything_opens_and_prints(desktop, tmp_path, name):
    if name != "C":
        subprocess.run(["localedef", "-i", "tr_TR", "-f", "UTF-8", tmp_path / name], check=True)
    desktop.environment.update(LOCPATH=str(tmp_path), LC_ALL=name)

    def run(*arguments):
        command = [sys.executable, "-m", "rulespal_desktop", *arguments]
        subprocess.run(command, env=desktop.environment, check=True, capture_output=True, timeout=120)

    desktop.start()
    assert desktop.ask("__import__('locale').setlocale(__import__('locale').LC_TIME)").startswith(name[:2])
    for arguments, screen in SCREENS.items():
        run(*arguments)
        desktop.wait_for(f"{PAGE} == {screen!r}")
    desktop.press("ctrl+p")
    desktop.wait_for("any(type(w).__name__ == 'PreviewDialog' for w in QApplication.topLevelWidgets())")
    assert (desktop.terminate(), desktop.errors()) == (0, "")
    run("print", "rulebook", "koettel-alarm", "--lang", "de", "--out", tmp_path / "Köttel.pdf")
    assert "Würfel" in poppler.text(tmp_path / "Köttel.pdf")

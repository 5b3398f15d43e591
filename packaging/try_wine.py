"""Builds the Windows bundle under Wine, smoke-tests it, and takes screenshots in light and dark.

    python3 packaging/try_wine.py [FOLDER]

Needs Debian, and micromamba for a Windows Python. FOLDER (default build/wine) keeps Wine's drive for the
next run, and gets the screenshots. Wine is not Windows: see docs/installing.md for what this cannot show.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from environments import PINS, ROOT, call, offer_packages, tell
from smoke_test import Installed, expect, open_window, use, virtual_screen

_TOOLS = {
    "wine": "wine wine64",
    "ld": "binutils",
    "Xvfb": "xvfb",
    "xdotool": "xdotool",
    "import": "imagemagick",
}
# Python 3.12's `platform` module aborts in Wine 8.
_PYTHON, _ICU = "3.11", "78"
_SWITCHED_OFF = "mscoree,mshtml,winealsa.drv,winemenubuilder.exe,winedbg.exe"
_DLLS = f"{_SWITCHED_OFF}=;mscms=n;ucrtbase,msvcp140,msvcp140_1,msvcp140_2=n,b"
_THEME = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize"
_SCREENS = {
    "library": ((), ()),
    "menu": ((), ("alt+d",)),
    "settings": ((), ("ctrl+comma",)),
    "reader": (("read", "schattenwald"), ()),
    "table": (("play", "schattenwald", "--chapter", "4", "--seats", "human,human", "--seed", "1"), ()),
    "meadow": (("play", "koettel-alarm", "--seats", "human,human", "--seed", "1"), ()),
}


def wine(*command: str | Path) -> None:
    # Wine takes pipes as standard streams, and fails on files.
    done = subprocess.run(["wine", *command], input=b"", stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    tell(done.stdout.decode(errors="replace").rstrip())
    if done.returncode:
        raise SystemExit(f"This step failed: wine {' '.join(map(str, command))}")


def make_windows(folder: Path) -> None:
    for name, packages in (("python", f"python={_PYTHON}"), ("icu", f"icu={_ICU}")):
        place = ("--prefix", folder / name, "--platform", "win-64")
        call("micromamba", "create", "--quiet", "--yes", *place, "--channel", "conda-forge", packages)
    wine("wineboot", "--init")
    wine("winecfg", "-v", "win10")
    system = folder / "prefix/drive_c/windows/system32"
    for library in (f"icuuc{_ICU}.dll", f"icudt{_ICU}.dll"):
        shutil.copy(folder / "icu/Library/bin" / library, system)
    # NumPy calls functions that Wine's own C runtime lacks.
    shutil.copy(folder / "python/ucrtbase.dll", system)
    # Qt wants two libraries that Wine lacks. One stand-in forwards to ICU; the other's functions all fail.
    source, code = folder / "fail.s", folder / "fail.obj"
    source.write_text(".globl fail\nfail: xor %eax,%eax\nret\n")
    call("as", "-o", folder / "fail.o", source)
    call("objcopy", "-O", "pe-x86-64", folder / "fail.o", code)
    for exports in (ROOT / "packaging/windows").glob("*.def"):
        call(
            "ld", "-m", "i386pep", "--shared", "-e", "0", "-o", system / f"{exports.stem}.dll", exports, code
        )


def install_packages(folder: Path) -> None:
    """By this system's pip, which is many times faster, but does not know that it works for Windows."""
    site = folder / "python/Lib/site-packages"
    shutil.rmtree(site)
    for_windows = [pin.partition(";")[0] for pin in PINS.read_text().splitlines() if "== 'win32'" in pin]
    wheels = ("--platform", "win_amd64", "--python-version", _PYTHON, "--only-binary", ":all:")
    pip = (sys.executable, "-m", "pip", "install", "--quiet", "--no-compile", "--constraint", PINS)
    call(*pip, *wheels, "--target", site, f"{ROOT}[bundle]", *for_windows)


def take_screenshots(app: Installed, folder: Path) -> None:
    for scheme, is_light in (("light", "1"), ("dark", "0")):
        wine("reg", "add", _THEME, "/v", "AppsUseLightTheme", "/t", "REG_DWORD", "/d", is_light, "/f")
        for name, (arguments, keys) in _SCREENS.items():
            with open_window(app, *arguments, "--lang", "de"):
                time.sleep(2)
                for key in keys:
                    app.xdotool("key", key, "sleep", "2")
                call("import", "-window", "root", folder / f"{name}-{scheme}.png")
                for _ in keys:
                    app.xdotool("key", "Escape", "Escape", "sleep", "1")


def try_without_a_console(app: Installed) -> None:
    """As the Start menu starts it: `start` hands on no streams."""
    program = Path(app.command[1]).with_name("rulespal-gui.exe")
    starter = Installed(["wine", "start", "/wait", "/unix", program], app.home, windows=True)
    book = app.home / "Ohne Konsole.md"
    book.write_text("# Ohne Konsole\n\n## Ziel\n\nWer zuerst ankommt, gewinnt.\n", encoding="utf-8")
    starter.output("import", book)
    expect("it imports without a console", any(b["title"] == "Ohne Konsole" for b in app.records("books")))
    failing = starter.start("read", "no-such-book")
    message = ("search", "--sync", "--onlyvisible", "--name", "^RulesPal$")
    app.xdotool(*message, "windowfocus", "--sync", "sleep", "1")
    expect("without a console, a failure stays on the screen", failing.poll() is None)
    app.xdotool("key", "Return")
    failing.communicate(timeout=60)


def main(folder: Path) -> None:
    offer_packages(
        [p for tool, packages in _TOOLS.items() if not shutil.which(tool) for p in packages.split()]
    )
    if not shutil.which("micromamba"):
        raise SystemExit("micromamba is needed, to get a Python for Windows.")
    python = folder / "python"
    folder.mkdir(parents=True, exist_ok=True)
    os.environ.pop("PYTHONPATH", None)
    os.environ.update(WINEPREFIX=str(folder / "prefix"), WINEDLLOVERRIDES=_DLLS, WINEDEBUG="-all")
    with virtual_screen("1366x768") as display, tempfile.TemporaryDirectory() as home:
        os.environ.update(DISPLAY=display, WINEPATH=f"{python};{python}/Library/bin")
        try:
            if not (folder / "prefix/drive_c/windows/system32/icuuc.dll").exists():
                make_windows(folder)
            install_packages(folder)
            shutil.rmtree(ROOT / "dist", ignore_errors=True)  # Wine cannot remove a Linux build's links.
            wine(python / "python.exe", ROOT / "packaging/installers.py", "--bundle-only")
            del os.environ["WINEPATH"]  # The bundle must bring all that it needs.
            app = Installed(["wine", ROOT / "dist/rulespal/rulespal.exe"], Path(home), windows=True)
            use(app)
            try_without_a_console(app)
            take_screenshots(app, folder)
        finally:
            subprocess.run(["wineserver", "--kill"])
    tell(f"The screenshots are in {folder}.")


if __name__ == "__main__":
    main(Path(sys.argv[1]).absolute() if sys.argv[1:] else ROOT / "build/wine")

"""The app as a Wayland client. Weston draws into Xvfb, since its own headless backend takes no pointer."""

import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest
from support.desktop import Desktop
from support.waiting import eventually

BOX = "find('box-in-hand')"


class WaylandDesktop(Desktop):
    def __init__(self, home, sockets):
        super().__init__(home, XDG_RUNTIME_DIR=sockets)
        width, height = self.size
        options = ["--backend=x11-backend.so", "--shell=kiosk-shell.so", "--use-pixman", "--no-config"]
        self._weston = subprocess.Popen(
            ["weston", *options, "--socket=rulespal", f"--width={width}", f"--height={height}"],
            env=self.environment,
            stderr=subprocess.DEVNULL,
        )
        self._socket = Path(sockets, "rulespal")
        self.environment.update(QT_QPA_PLATFORM="wayland", WAYLAND_DISPLAY=self._socket.name)

    def start(self, *arguments):
        eventually(self._socket.exists)
        # Before the app is there: Weston answers a change of X focus by taking its client's focus away.
        found = ("search", "--sync", "--onlyvisible", "--class", "weston")
        self.xdotool(*found, "windowmove", 0, 0, "windowfocus")
        super().start(*arguments)
        # Weston's pointer follows X's by steps and may start elsewhere. The corners bring the two together.
        self.xdotool("mousemove", *(side - 1 for side in self.size), "mousemove", 0, 0)

    def fill_screen(self, window):
        """Weston's kiosk shell does that."""

    def __exit__(self, *failure):
        self._weston.terminate()
        self._weston.wait()
        super().__exit__(*failure)


@pytest.fixture
def wayland(home):
    if not all(map(shutil.which, ("weston", "Xvfb", "xdotool"))):
        pytest.skip("needs weston, Xvfb and xdotool")
    # Not under tmp_path: a socket's path must be short.
    with tempfile.TemporaryDirectory() as sockets, WaylandDesktop(home, sockets) as desktop:
        yield desktop


def test_dragging_tilts_a_box_and_draws_its_card_under_wayland(wayland):
    wayland.start("play", "schattenwald", "--chapter", 1, "--seats", "human,human", "--seed", 1)
    assert wayland.ask("QApplication.platformName()") == "wayland"
    wayland.wait_for(f"{BOX}.pullable and {BOX}.at_rest")

    x, y = wayland.ask(f"on_screen({BOX})")
    wayland.drag((x, y), (x + 90, y), release=False)
    wayland.wait_for(f"{BOX}.tilt.x > 0.4")
    wayland.xdotool("mouseup", 1)
    wayland.wait_for(f"{BOX}.at_rest")
    assert wayland.ask(f"{BOX}.tilt.x") > 0.4
    wayland.press("Home")
    wayland.wait_for(f"{BOX}.at_rest and {BOX}.tilt.x == 0")

    x, y = wayland.ask(f"on_screen({BOX}, {BOX}.tab_rect().center().toPoint().toTuple())")
    wayland.drag((x, y), (x, max(0, y - 70)))
    wayland.wait_for(
        "any(getattr(w, 'load', None) and 'Offered' in repr(w.load) for w in QApplication.allWidgets())"
    )
    assert wayland.quit() == 0
    assert wayland.errors() == ""

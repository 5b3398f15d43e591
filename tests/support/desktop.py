"""A virtual screen on which the real process is driven with a real mouse and keyboard."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from support.waiting import PATIENCE, eventually


class Desktop:
    def __init__(self, home, size=(1280, 720), server_options=(), **environment):
        self._server = subprocess.Popen(
            [
                "Xvfb",
                "-displayfd",
                "1",
                "-noreset",
                "-nolisten",
                "tcp",
                "-screen",
                "0",
                "{}x{}x24".format(*size),
                *server_options,
            ],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        self.size = size
        self._app = None
        self._errors = None
        self.environment = os.environ | environment
        self.environment.pop("WAYLAND_DISPLAY", None)
        display = self._server.stdout.readline().strip()
        self.environment.update(DISPLAY=f":{display}", QT_QPA_PLATFORM="xcb", RULESPAL_HOME=str(home))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self._app and self._app.poll() is None:
            self.kill()
        self._server.terminate()
        self._server.communicate()

    def start(self, *arguments):
        """Run `rulespal` with these arguments; its window fills the screen and has the focus."""
        self._errors = tempfile.TemporaryFile("w+")  # noqa: SIM115
        self._app = subprocess.Popen(
            [sys.executable, Path(__file__).with_name("probed_app.py"), *map(str, arguments)],
            env=self.environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._errors,
            text=True,
        )
        window = self.wait_for("window() and window().windowHandle().isExposed() and int(window().winId())")
        self.fill_screen(window)
        self.wait_for("window().isActiveWindow()")
        self.wait_for(f"round(window().width() * window().devicePixelRatioF()) >= {self.size[0] - 1}")

    def fill_screen(self, window):
        self.xdotool("windowmove", window, 0, 0, "windowsize", window, *self.size, "windowfocus", window)

    def ask(self, expression):
        """See probed_app.py for the names that an expression can use."""
        print(expression, file=self._app.stdin, flush=True)
        line = self._app.stdout.readline()
        assert line, f"the app has ended:\n{self.errors()}"
        answer = json.loads(line)
        assert "error" not in answer, answer["error"]
        return answer["value"]

    def wait_for(self, expression):
        return eventually(lambda: self.ask(expression))

    def locate(self, target):
        """A target is a point on the screen or a widget's name."""
        return self.wait_for(f"on_screen(find({target!r}))") if isinstance(target, str) else target

    def xdotool(self, *arguments):
        subprocess.run(["xdotool", *map(str, arguments)], env=self.environment, check=True)

    def click(self, target):
        self.xdotool("mousemove", *self.locate(target), "click", 1)

    def drag(self, source, target, steps=6, pause=0.015, release=True):
        (x, y), (to_x, to_y) = self.locate(source), self.locate(target)
        script = ["mousemove", x, y, "mousedown", 1]
        for step in range(1, steps + 1):
            point = (round(x + (to_x - x) * step / steps), round(y + (to_y - y) * step / steps))
            script += ["sleep", pause, "mousemove", *point]
        self.xdotool(*script, *(["sleep", pause, "mouseup", 1] if release else []))

    def press(self, *keys):
        self.xdotool("key", *keys)

    def screenshot(self, path, settle=0.0):
        time.sleep(settle)
        assert self.ask(f"window().screen().grabWindow(0).save({str(path)!r})")

    def errors(self):
        """All that the app has written to standard error, Qt's warnings included."""
        self._errors.seek(0)
        return self._errors.read()

    def quit(self):
        self.press("ctrl+q")
        return self.wait_for_exit()

    def terminate(self):
        self._app.terminate()
        return self.wait_for_exit()

    def wait_for_exit(self):
        self._app.communicate(timeout=PATIENCE)
        return self._app.returncode

    def kill(self):
        self._app.kill()
        self._app.communicate()

"""Say what really keeps a window from opening, before Qt aborts and blames xcb-cursor0."""

import ctypes
import os
import sys
from pathlib import Path

from rulespal_desktop.cli import system_libraries as system
from rulespal_desktop.errors import UserError
from rulespal_desktop.i18n import translate


def require_display() -> None:
    """Passes if any of the platforms that Qt is going to try can work."""
    if sys.platform != "linux":
        return
    problems = []
    for platform in _platforms():
        try:
            require_libraries(platform)
            _require_server(platform)
        except UserError as problem:
            problems.append(problem)
        else:
            return
    if problems:
        raise problems[0]
    raise UserError(translate("Display", "There is no display: neither DISPLAY nor WAYLAND_DISPLAY is set."))


def require_libraries(platform: str | None = None) -> None:
    """For a window on that platform, or else for painting without one."""
    if sys.platform != "linux":
        return
    needed = {**system.PAINTING, **(system.NETWORK if platform else {})}
    needed |= {"xcb": system.X11, "wayland": system.WAYLAND}.get(platform or "", {})
    if absent := system.missing(needed):
        problem = translate(
            "Display",
            "Missing system libraries: {names}. On Debian or Ubuntu: sudo apt-get install {packages}",
        )
        raise UserError(problem.format(names=", ".join(absent), packages=" ".join(system.packages(absent))))


def _platforms() -> list[str]:
    if chosen := os.environ.get("QT_QPA_PLATFORM"):
        return [name.partition(":")[0].removesuffix("-egl") for name in chosen.lower().split(";")]
    signs = {
        "wayland": os.environ.get("WAYLAND_DISPLAY") or os.environ.get("XDG_SESSION_TYPE") == "wayland",
        "xcb": os.environ.get("DISPLAY"),
    }
    return [platform for platform, sign in signs.items() if sign]


def _require_server(platform: str) -> None:
    if platform == "xcb":
        variable, reachable = "DISPLAY", _x_server_answers()
    elif platform == "wayland":
        variable, reachable = "WAYLAND_DISPLAY", _compositor_is_there()
    else:
        return
    if not reachable:
        problem = translate("Display", "The display cannot be reached: {variable} is “{value}”.")
        raise UserError(problem.format(variable=variable, value=os.environ.get(variable, "")))


def _x_server_answers() -> bool:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    # Left open on purpose: a bare X server resets when its last client leaves, and would turn Qt away.
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    return not xcb.xcb_connection_has_error(connection)


def _compositor_is_there() -> bool:
    socket = Path(os.environ.get("XDG_RUNTIME_DIR", ""), os.environ.get("WAYLAND_DISPLAY") or "wayland-0")
    return "WAYLAND_SOCKET" in os.environ or socket.is_socket()

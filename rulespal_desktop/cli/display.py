"""Say what really keeps a window from opening, before Qt aborts and blames xcb-cursor0."""

import os
import sys

from rulespal_desktop.errors import UserError
from rulespal_desktop.i18n import translate


def require_display() -> None:
    names = ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY")
    if sys.platform == "linux" and not any(map(os.environ.get, names)):
        raise UserError(
            translate("Display", "There is no display: neither DISPLAY nor WAYLAND_DISPLAY is set.")
        )

"""The Linux libraries that Qt's wheels need and do not bring, with their Debian and Ubuntu packages.

`./run`, the start-up check and the .deb all read these tables, `./run` before anything is installed.
"""

import ctypes
from collections.abc import Mapping

Libraries = Mapping[str, str]

PAINTING: Libraries = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11.so.6": "libx11-6",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libgcc_s.so.1": "libgcc-s1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "libstdc++.so.6": "libstdc++6",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libz.so.1": "zlib1g",
    "libzstd.so.1": "libzstd1",
}
# QtNetwork, through which a second launch reaches the first.
NETWORK: Libraries = {
    "libbrotlicommon.so.1": "libbrotli1",
    "libbrotlidec.so.1": "libbrotli1",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
}
X11: Libraries = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxcb.so.1": "libxcb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
WAYLAND: Libraries = {
    "libwayland-client.so.0": "libwayland-client0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
}
# Without these the app is silent, and prints to PDF only.
OPTIONAL: Libraries = {
    "libcups.so.2": "libcups2",
    "libpulse.so.0": "libpulse0",
    "libspeechd.so.2": "libspeechd2",
    "libva-drm.so.2": "libva-drm2",
    "libva.so.2": "libva2",
}
REQUIRED: Libraries = {**PAINTING, **NETWORK, **X11, **WAYLAND}


def missing(libraries: Libraries) -> Libraries:
    """Those that are not there. One that fails only for want of another in the table is not blamed."""
    absent = {}
    for name, package in libraries.items():
        try:
            ctypes.CDLL(name)
        except OSError as error:
            culprit = str(error).partition(":")[0].rpartition("/")[2]
            if culprit == name or culprit not in libraries:
                absent[name] = package
    return absent


def packages(libraries: Libraries) -> list[str]:
    return sorted(set(libraries.values()))

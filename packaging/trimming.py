"""What stays in the bundle, out of all that PyInstaller collects."""

import re
import sys
from pathlib import PurePath

from rulespal_desktop.i18n import LANGUAGES

UNUSED_MODULES = [
    # Pillow only opens JPEG and PNG, and compares pictures.
    *("PIL._avif", "PIL._webp", "PIL._imagingft", "PIL._imagingcms", "PIL._imagingtk", "PIL.ImageQt"),
    *("tkinter", "readline", "curses", "unittest", "pydoc", "pydoc_data", "xmlrpc", "lib2to3"),
    *("setuptools", "distutils", "pkg_resources", "PySide6.QtTest", "PySide6.QtOpenGL", "PySide6.QtDBus"),
    # The model hub's client is only asked where a file is, and ONNX only to write a graph.
    *(
        "hf_xet",
        "fsspec",
        "huggingface_hub.cli",
        "onnx.backend",
        "onnx.reference",
        "onnxruntime.transformers",
    ),
]

# Naming what stays also keeps out the parts of Qt that are under the GPL alone.
_QT_LIBRARIES = {
    *("Concurrent", "Core", "DBus", "Gui", "Multimedia", "Network", "PrintSupport", "Svg", "Widgets"),
    *("TextToSpeech", "WaylandClient", "XcbQpa"),
}
_QT_PLUGINS = {
    "iconengines": ("qsvgicon",),
    "imageformats": ("qgif", "qico", "qjpeg", "qsvg", "qwebp"),
    "platforminputcontexts": ("composeplatforminputcontextplugin", "ibusplatforminputcontextplugin"),
    "platforms": ("qcocoa", "qoffscreen", "qwayland", "qwindows", "qxcb"),
    "platformthemes": ("qxdgdesktopportal",),
    "printsupport": ("cupsprintersupport",),
    "styles": ("qmacstyle", "qmodernwindowsstyle"),
    "texttospeech": tuple(f"qtexttospeech_{engine}" for engine in ("darwin", "sapi", "speechd", "winrt")),
    "wayland-decoration-client": ("adwaita", "bradient"),
    "wayland-shell-integration": ("xdg-shell",),
}
# FFmpeg, Qt's stubs for it, and a software OpenGL. QSoundEffect plays WAV files without any of them.
_VIDEO = re.compile(r"^(lib)?(avcodec|avformat|avutil|swresample|swscale|opengl32sw)\b")
_SOURCES = {".c", ".h", ".pxd", ".pxi", ".pyi", ".pyx"}
# Linux: Python's own libraries, whose versions differ between distributions, and the small X helpers
# that desktops often lack. All else must be the system's, to match its drivers, fonts and keyboards.
_LINUX_LIBRARIES = re.compile(
    r"lib(python3|ssl|crypto|sqlite3|ffi|bz2|lzma|expat|uuid|mpdec|xcb-(cursor|icccm|image|keysyms|render-util|util))\."
)


def is_needed(target: str, source: str) -> bool:
    """`target` is a file's place in the bundle; `source` its origin, or for a link the file it points to."""
    path = PurePath(target)
    if "plugins" in path.parts and path.parts[0] == "PySide6":
        return path.stem.removeprefix("lib") in _QT_PLUGINS.get(path.parent.name, ())
    if "translations" in path.parts and path.parts[0] == "PySide6":
        return path.stem in {f"qtbase_{language}" for language in LANGUAGES}
    if library := re.search(r"(?:^|/)(?:lib)?Qt6?([A-Z]\w*)", path.as_posix()):
        return library[1] in _QT_LIBRARIES
    if path.name.startswith("libonnxruntime.") or path.name == "onnxruntime.dll":
        return False  # For programs in C. Python's module holds a copy of its own.
    if _VIDEO.match(path.name) or path.suffix in _SOURCES:
        return False
    from_the_system = PurePath(source).is_absolute() and "site-packages" not in PurePath(source).parts
    if sys.platform == "linux" and from_the_system and re.match(r"lib.*\.so", target):
        return bool(_LINUX_LIBRARIES.match(path.name))
    return True

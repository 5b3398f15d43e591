"""Reading text in any encoding, and writing so that a crash leaves the old content or the new, whole."""

import contextlib
import errno
import fnmatch
import itertools
import os
import sys
import time
from pathlib import Path

from rulespal_desktop.i18n import Phrase, translate

_PARTIAL_SUFFIX = ".partial"
_ACCESS_DENIED, _SHARING_VIOLATIONS = 5, (32, 33)
_ENCODINGS = "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be cp1252 mac-roman cp850"


def decode_text(data: bytes) -> str:
    """Never fails: what is not text comes out as control and replacement characters."""
    import chardet  # Slow to load, and a launch does not need it.

    sample = data.replace(b"\r", b"\n")  # Line ends must not sway it towards Mac Roman.
    found = chardet.detect(sample, max_bytes=len(data) or 1, include_encodings=_ENCODINGS.split())
    return data.decode(found["encoding"] or "cp1252", "replace")


def write_atomically(path: Path, content: bytes) -> None:
    """Write beside `path`, sync, then rename over it. Missing folders are made."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{os.urandom(6).hex()}{_PARTIAL_SUFFIX}")
    try:
        with partial.open("xb") as file:
            file.write(content)
            file.flush()
            _sync(file.fileno())
        rename(partial, path)
    except BaseException:
        with contextlib.suppress(OSError):
            partial.unlink()
        raise
    _sync_folder(path.parent)


def rename(source: Path, target: Path) -> Path:
    """On Windows a reader or a virus scanner blocks a rename for as long as it has a file open."""
    for pause in (0.01, 0.05, 0.25) if sys.platform == "win32" else ():
        with contextlib.suppress(PermissionError):
            return source.replace(target)
        time.sleep(pause)
    return source.replace(target)


def remove_partial_files(folder: Path) -> None:
    """Clear away what writes that were cut short left behind. Only the folder's writer may."""
    for partial in files_under(folder, f".*{_PARTIAL_SUFFIX}"):
        with contextlib.suppress(OSError):
            partial.unlink()


def set_aside(path: Path) -> Path:
    """Rename a damaged file so that nothing overwrites it, and return its new place."""
    names = (f"{path.name}.damaged-{number}" for number in itertools.count(1))
    aside = next(place for place in map(path.with_name, names) if not place.exists())
    return rename(path, aside)


def explain(error: OSError) -> Phrase:
    """Why a file could not be read or written, in words for a player."""
    if _is_held_open(error):
        return translate("Files", "another program has it open. Close it there and try again")
    match error.errno:
        case errno.EACCES if sys.platform == "win32" and not getattr(error, "winerror", None):
            # Opening a file goes through the C library, which does not tell the two apart.
            return translate("Files", "it is protected, or open in another program. If so, close it there")
        case errno.ENOSPC | errno.EDQUOT:
            return translate("Files", "the disk is full")
        case errno.EROFS:
            return translate("Files", "the disk is read-only")
        case errno.EACCES | errno.EPERM:
            return translate("Files", "the file or its folder is protected")
        case errno.ENOENT:
            return translate("Files", "there is no such file")
        case errno.EISDIR:
            return translate("Files", "it is a folder")
        case errno.ENOTDIR | errno.EEXIST:
            return translate("Files", "a file is in the place of its folder")
    return translate("Files", "the system says “{reason}”").format(reason=error.strerror or error)


def files_under(folder: Path, pattern: str = "*") -> list[Path]:
    """Unlike `Path.rglob`, it bears with a folder that another thread or process moves meanwhile."""
    return [Path(at, name) for at, _, names in os.walk(folder) for name in fnmatch.filter(names, pattern)]


def size_of(path: Path) -> int:
    """0 for a file that is not there, or no longer."""
    try:
        return path.stat().st_size
    except OSError:
        return 0


def _is_held_open(error: OSError) -> bool:
    """Windows denies renaming over a file that is open, with the code that it has for a read-only one."""
    code, target = getattr(error, "winerror", None), error.filename2
    if code == _ACCESS_DENIED and target:
        return os.access(target, os.W_OK) or not Path(target).exists()
    return code in _SHARING_VIOLATIONS


def _sync(descriptor: int) -> None:
    if sys.platform == "darwin":
        import fcntl

        # There, fsync leaves the data in the drive's cache. Network drives know only fsync.
        with contextlib.suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _sync_folder(folder: Path) -> None:
    # This makes the rename itself durable. Windows and some network drives cannot do it.
    with contextlib.suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)

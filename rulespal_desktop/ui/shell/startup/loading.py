"""Makes the imports of a launch cheaper."""

import builtins
import contextlib
import gc
import importlib
import sys
from collections.abc import Iterator


@contextlib.contextmanager
def loading_quickly() -> Iterator[None]:
    """Import the window's modules inside this."""
    # None of what is loaded will be garbage, so looking for any is wasted.
    was_automatic = gc.isenabled()
    gc.disable()
    # PySide hooks every later import and reads that module's source, to serve `from __feature__ import`,
    # which we do not use.
    importlib.import_module("PySide6.QtCore")
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
    # asyncio loads OpenSSL if it can, for connections that our loop never makes.
    if "ssl" not in sys.modules:
        sys.modules["ssl"] = None  # type: ignore[assignment]
        importlib.import_module("asyncio")
        del sys.modules["ssl"]
    try:
        yield
    finally:
        gc.freeze()
        if was_automatic:
            gc.enable()

"""Runs an import in a process of its own. That can be ended at once, and its crash is not the window's."""

import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Callable
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path
from typing import TypeVar

from rulespal_desktop.errors import UserError
from rulespal_desktop.i18n import translate
from rulespal_desktop.progress import Progress
from rulespal_desktop.storage.books.library import Library

T = TypeVar("T")

_CHECK_EVERY_SECONDS = 0.05


def in_process(work: Callable[..., T], library: Library, *arguments: object, progress: Progress) -> T:
    """Calls `work(library, *arguments, progress)`. When `progress` raises, the process is killed."""
    context = multiprocessing.get_context("spawn")
    reader, writer = context.Pipe(duplex=False)
    process = context.Process(target=_serve, args=(writer, work, library.folder, arguments), daemon=True)
    process.start()
    writer.close()
    share = 0.0
    try:
        while True:
            progress(share)
            if not reader.poll(_CHECK_EVERY_SECONDS):
                continue
            kind, value = reader.recv()
            if kind == "progress":
                share = value
            elif kind == "error":
                raise value
            else:
                result: T = value
                return result
    except EOFError:
        stopped = translate("Import", "The import stopped: the file is damaged, or memory ran out.")
        raise UserError(stopped) from None
    finally:
        process.kill()
        process.join()
        reader.close()


def _serve(
    pipe: Connection, work: Callable[..., object], folder: Path, arguments: tuple[object, ...]
) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The window decides what Ctrl+C means.
    threading.Thread(target=_end_with_the_window, daemon=True).start()
    try:
        pipe.send(("result", work(Library(folder), *arguments, partial(_report, pipe))))
    except UserError as error:
        pipe.send(("error", UserError(error.phrase)))
    except Exception:
        pipe.send(("error", RuntimeError(traceback.format_exc())))


def _report(pipe: Connection, share: float) -> None:
    pipe.send(("progress", share))


def _end_with_the_window() -> None:
    if window := multiprocessing.parent_process():
        window.join()
        os._exit(1)

"""The reader on a PDF's own pages, in a real window: the first page, scrolling, and memory.

python tests/benchmarks/bench_pages.py [FILE.pdf]

Linux only. Without a file, the book has 400 pages. Every page is waited for until it is drawn. Beside each
time on the clock stands the CPU time, which a busy machine does not stretch.
"""

import asyncio
import os
import sys
import tempfile
import time
from pathlib import Path
from statistics import quantiles

sys.path.insert(0, str(Path(__file__).parents[1]))

from support.desktop import Desktop
from support.pdfs import pdf, prose, text
from support.screens import settled_memory

PAGES = 400


def long_book():
    words = "Roll the die and move that far, then draw a card. " * 12
    return pdf(*(text(50, 780, f"Rule {n}", 20, bold=True) + prose(50, 750, words) for n in range(PAGES)))


async def drawn(pages, pictures):
    """Until all that is in view is sharp."""
    while True:
        await asyncio.sleep(0.001)
        if strip := pages.strip:
            seen = pages.viewport().rect().translated(pages.offset).toRectF()
            numbers = range(strip.page_at(seen.top()), strip.page_at(seen.bottom()) + 1)
            if all(pictures.image(tile) for number in numbers for tile, _ in strip.tiles(number, seen)):
                return


async def watch(turns):
    """How long each turn of the event loop takes."""
    while True:
        clock, cpu = time.perf_counter(), time.thread_time()
        await asyncio.sleep(0.001)
        turns.append((time.perf_counter() - clock, time.thread_time() - cpu))


async def open_book(window, book_id, name):
    from rulespal_desktop.ui.services.launch import RuleLink

    window.show_library()
    await asyncio.sleep(0.5)
    clock, cpu = time.perf_counter(), time.process_time()
    window.read(RuleLink(book_id))
    pages, pictures = window.page.reader.rulebook.view.pages, window.services.rulebooks.pictures
    await drawn(pages, pictures)
    pages.viewport().repaint()
    clock, cpu = time.perf_counter() - clock, time.process_time() - cpu
    print(f"first page, {name}: {clock * 1000:.0f} ms ({cpu * 1000:.0f} ms of CPU), target at most 300")
    return pages, pictures


async def measure(window, book_id):
    _, pictures = await open_book(window, book_id, "loading the reader's code")
    # With the file closed and another width, nothing that was drawn can be used again.
    window.show_library()
    pictures.close_files()
    window.resize(1100, 768)
    pages, _ = await open_book(window, book_id, "code loaded")
    turns, memory, count = [], {}, len(pages.strip.rects)
    for number in range(1, count + 1):
        watcher = asyncio.ensure_future(watch(turns))
        pages.number.setValue(number)
        await drawn(pages, pictures)
        await asyncio.sleep(0.002)
        watcher.cancel()
        if number in (count // 4, count // 2, count):
            memory[number] = settled_memory()
    clocks, cpus = ([1000 * seconds for seconds in column] for column in zip(*turns, strict=True))
    print(f"longest block: {max(clocks):.0f} ms ({max(cpus):.0f} ms of CPU), target at most 50")
    print(f"  p95 {quantiles(clocks, n=20)[-1]:.0f} ms ({quantiles(cpus, n=20)[-1]:.0f} ms of CPU)")
    print("memory:", ", ".join(f"{size:.0f} MiB at page {number}" for number, size in memory.items()))


def main(home):
    import qasync
    from PySide6.QtWidgets import QApplication

    from rulespal_desktop.storage.books.importing import import_file
    from rulespal_desktop.storage.books.isolation import in_process
    from rulespal_desktop.storage.books.library import Library
    from rulespal_desktop.storage.folders import Folders
    from rulespal_desktop.ui.kit.fonts import load_fonts
    from rulespal_desktop.ui.kit.tasks import Tasks
    from rulespal_desktop.ui.services.preferences import Preferences
    from rulespal_desktop.ui.services.profiles import Profiles
    from rulespal_desktop.ui.shell.startup.collector import collecting_between_events
    from rulespal_desktop.ui.shell.window import MainWindow

    folders, file = Folders.locate(), Path(sys.argv[1] if sys.argv[1:] else home / "long.pdf")
    if not sys.argv[1:]:
        file.write_bytes(long_book())
    # Elsewhere, so that opening the book here has to load all that it needs.
    entry = in_process(import_file, Library(folders.books), file, progress=lambda _: None).entry
    app = QApplication([])
    load_fonts()
    with collecting_between_events(), asyncio.Runner(loop_factory=qasync.QEventLoop) as runner:
        loop, preferences = runner.get_loop(), Preferences(folders)
        window = MainWindow(folders, preferences, Profiles(folders, preferences), Tasks(loop))
        window.resize(1366, 768)
        window.show()
        loop.run_until_complete(measure(window, entry.id))
        window.finish()
    app.shutdown()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, Desktop(home, (1366, 768)) as desktop:
        os.environ.update(desktop.environment)
        main(Path(home))

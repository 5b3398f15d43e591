"""Whether importing grows in step with a book's length, and how long 1,000 books take to list.

The books are made of the bundled rulebook's words: pages of two columns, a heading, a running head and a
page number. Each figure is the least CPU time of three runs, or for PDF one run. Memory is the peak of a
process that does nothing but import. Recognition reads three of those pages as 200 dpi scans.
"""

import io
import random
import subprocess
import sys
import tempfile
import textwrap
import time
from contextlib import closing
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from PIL import Image
from support.pdfs import lines, pdf, text

from rulespal_desktop.rulebook.pages import Pages
from rulespal_desktop.rulebook.placement import Box
from rulespal_desktop.storage.books import book_file
from rulespal_desktop.storage.books.importing import import_file
from rulespal_desktop.storage.books.library import Library

SHORT, LONG, TARGET = 40, 400, 12
BOOKS = 1000


def pages_of(edition, count):
    words = [word for section in edition.sections for word in section.text.split() if word.isalpha()]
    chance = random.Random(count)
    for number in range(count):
        paragraphs = [" ".join(chance.choices(words, k=60)).capitalize() + "." for _ in range(6)]
        yield f"Round {number + 1}", paragraphs


def as_pdf(pages):
    drawn = []
    for number, (heading, paragraphs) in enumerate(pages, start=1):
        page = text(50, 815, "Rules of the game", 8) + text(290, 30, str(number)) + text(50, 770, heading, 16)
        for x, column in ((50, paragraphs[:3]), (310, paragraphs[3:])):
            page += lines(x, 740, *(row for part in column for row in (*textwrap.wrap(part, 48), "")))
        drawn.append(page)
    return pdf(*drawn)


def as_text(pages, heading, paragraph):
    parts = (heading.format(title) + "".join(map(paragraph.format, body)) for title, body in pages)
    return "".join(parts).encode()


FORMATS = {
    "pdf": as_pdf,
    "txt": lambda pages: as_text(pages, "{}\n\n", "{}\n\n"),
    "md": lambda pages: as_text(pages, "## {}\n\n", "{}\n\n"),
    "html": lambda pages: as_text(pages, "<h2>{}</h2>", "<p>{}"),
}


def least_seconds(work):
    times = []
    for run in range(3):
        start = time.process_time()
        work(run)
        times.append(time.process_time() - start)
    return min(times)


def in_own_process(path):
    """CPU seconds, and peak memory in MiB."""
    output = subprocess.run([sys.executable, __file__, path], capture_output=True, check=True).stdout
    return tuple(map(float, output.split()))


def report_import(path):
    import rulespal_desktop.rulebook.importers.pdf.document  # noqa: F401

    start = time.process_time()
    import_file(Library(path.with_name(f"{path.name}-library")), path)
    peak = next(line for line in Path("/proc/self/status").read_text().splitlines() if "VmHWM" in line)
    print(time.process_time() - start, int(peak.split()[1]) / 1024)


def as_scan(content):
    with closing(Pages(content)) as pages:
        drawn = [pages.render(Box(n + 1), 200 / 72, grey=True) for n in range(len(pages.sizes()))]
    first, *others = (Image.frombytes("L", (width, height), data) for data, width, height in drawn)
    file = io.BytesIO()
    first.save(file, "PDF", resolution=200, save_all=True, append_images=others)
    return file.getvalue()


def import_seconds(path, pages):
    if path.suffix == ".pdf":
        seconds, memory = in_own_process(path)
        print(f"pdf  {pages} pages: {memory:.0f} MiB")
        return seconds

    def work(run):
        library = Library(path.with_name(f"{path.name}-{run}"))
        entry = import_file(library, path).entry
        assert len(library.book(entry.id).edition("en").sections) == pages

    return least_seconds(work)


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        library = Library(folder / "books")
        edition = library.book("schattenwald").edition("en")
        for suffix, write in FORMATS.items():
            seconds = []
            for count in (SHORT, LONG):
                path = folder / f"{count}.{suffix}"
                path.write_bytes(write(pages_of(edition, count)))
                seconds.append(import_seconds(path, count))
            growth = seconds[1] / seconds[0]
            print(
                f"{suffix:4} {SHORT} pages {seconds[0]:.2f} s, {LONG} pages {seconds[1]:.2f} s: "
                f"{growth:.1f} times as long, target {TARGET}, ratio {growth / TARGET:.2f}"
            )
        scan = folder / "scan.pdf"
        scan.write_bytes(as_scan(as_pdf(pages_of(edition, 3))))
        seconds, memory = in_own_process(scan)
        print(f"recognition: {seconds / 3:.1f} s a page, target 4; {memory:.0f} MiB")
        first = folder / "books" / f"first{book_file.SUFFIX}"
        book_file.write_book(first, [(edition, "")])
        for number in range(1, BOOKS):
            first.with_stem(f"book-{number}").write_bytes(first.read_bytes())
        print(f"listing {BOOKS} books: {1000 * least_seconds(lambda _: library.entries()):.0f} ms")


if __name__ == "__main__":
    report_import(Path(sys.argv[1])) if sys.argv[1:] else main()

"""What matching by meaning costs: the time to index a book and to answer, and the memory.

The book is the first 50,000 characters of the bundled editions, as an import: 20 pages of 2,500.
It uses the models in RulesPal's cache folder, and does nothing if they are not there: get them in the
settings. Memory is read on Linux only.
"""

import statistics
import sys
import tempfile
import time
from itertools import accumulate
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from msgspec.structs import replace
from support.questions import held_out
from support.rulebooks import BUNDLED, bundled

from rulespal_desktop.rulebook.chat.chat import Chat
from rulespal_desktop.rulebook.document import Book, Edition
from rulespal_desktop.rulebook.semantic.models import ModelStore
from rulespal_desktop.storage.folders import Folders

CHARACTERS, QUESTIONS = 50_000, 12


def twenty_pages():
    sections = [
        s for language in ("en", "de") for key in BUNDLED for s in bundled(key).editions[language].sections
    ]
    lengths = accumulate(len(section.text) for section in sections)
    kept = [
        replace(s, id=str(end))
        for s, end in zip(sections, lengths, strict=True)
        if s.text and end <= CHARACTERS
    ]
    return Book("twenty-pages", {"en": Edition("Twenty pages", "en", tuple(kept))}, imported=True)


def megabytes(key):
    status = Path("/proc/self/status")
    return int(status.read_text().partition(f"{key}:")[2].split()[0]) * 1024 / 1e6 if status.exists() else 0


def timed(work, *arguments, **options):
    wall, cpu = time.perf_counter(), time.process_time()
    return work(*arguments, **options), time.perf_counter() - wall, time.process_time() - cpu


def main():
    store = ModelStore(Folders.locate().cache)
    if not store.is_complete():
        print("skipped: the models are not downloaded")
        return
    book = twenty_pages()
    chat = Chat(book)
    chat.ask("Who starts?", "en")
    loaded = [
        name for name in ("numpy", "onnxruntime", "sentencepiece", "huggingface_hub") if name in sys.modules
    ]
    print(f"packages of the models that an answer by words has loaded: {loaded or 'none'}")
    before = megabytes("VmRSS")
    from rulespal_desktop.rulebook.semantic.index import SemanticIndex

    models, wall, cpu = timed(store.load)
    print(f"loading: {wall:.1f} s ({cpu:.1f} s of CPU)")
    with tempfile.TemporaryDirectory() as folder:
        index, wall, cpu = timed(SemanticIndex, book, models, Path(folder))
    length = sum(len(section.text) for section in book.editions["en"].sections)
    print(f"indexing {length} characters: {wall:.1f} s ({cpu:.1f} s of CPU), target 10 s")
    questions = [text for language in ("de", "en") for _, text, _ in held_out(language)[:QUESTIONS]]
    _, walls, cpus = zip(
        *(timed(chat.ask, text, "en", limit=5, meaning=index) for text in questions), strict=True
    )
    wall = statistics.median(walls)
    p95, cpu = statistics.quantiles(walls, n=20)[-1], statistics.median(cpus)
    print(f"an answer: median {wall:.2f} s ({cpu:.2f} s of CPU), p95 {p95:.2f} s, target 0.5 s")
    print(f"memory added at the peak: {megabytes('VmHWM') - before:.0f} MB, target 350 MB")


if __name__ == "__main__":
    main()

"""How long a keystroke's search takes, in one book and across a library of 1,000.

The library is made from the bundled books' sentences, so their common words stand in every book, which is
the hard case. Each book also gets invented words of its own, for a vocabulary of a realistic size.
"""

import random
import statistics
import tempfile
import time
from pathlib import Path

from rulespal_desktop.rulebook.document import Book, Edition, Paragraph, Section, Span
from rulespal_desktop.rulebook.search.index import SearchIndex
from rulespal_desktop.storage.books.library import Library

BOOKS, SECTIONS, OWN_WORDS = 1000, 30, 120
SYLLABLES = [a + b for a in "bdfgklmnprstvwz" for b in ("a", "e", "i", "o", "u", "an", "er", "ol", "is")]
QUERIES = {
    "de": ["Sanduhr umdrehen", "Rucksaecke", "die Karte ziehen", "Zaubertorpfen", "Buch", "wer fängt an?"],
    "en": ["swap forest boxes", "hourglas", "the card", '"last word"', "Waldgeist", "how many players?"],
}


def invented_book(number, editions):
    chance = random.Random(number)
    model = editions[number % len(editions)]
    lines = [line.text for section in model.sections for line in section.lines]
    own = ["".join(chance.choices(SYLLABLES, k=chance.randint(3, 5))) for _ in range(OWN_WORDS)]
    sections = []
    for index in range(SECTIONS):
        texts = [*chance.sample(lines, 4), " ".join(chance.sample(own, 12))]
        title = f"{chance.choice(model.sections).title} {chance.choice(own)}"
        sections.append(Section(f"s{index}", title, 1, tuple(Paragraph((Span(text),)) for text in texts)))
    return Book(str(number), {model.language: Edition(own[0], model.language, tuple(sections))}, True)


def report(name, index, book, target):
    times = []
    for language, queries in QUERIES.items():
        for query in queries:
            for length in range(1, len(query) + 1):
                start = time.perf_counter()
                hits = index.search(query[:length], language, book=book)
                times.append((time.perf_counter() - start) * 1000)
            assert hits, query
    p95 = statistics.quantiles(times, n=20)[-1]
    print(
        f"{name}: p95 {p95:.1f} ms (median {statistics.median(times):.1f}, longest {max(times):.1f}, "
        f"{len(times)} keystrokes), target {target} ms, ratio {p95 / target:.2f}"
    )


def main():
    with tempfile.TemporaryDirectory() as folder:
        library = Library(Path(folder))
        bundled = library.revisions()
        editions = [edition for book in bundled for edition in library.book(book).editions.values()]
        revisions = bundled | {str(number): "" for number in range(BOOKS - len(bundled))}

        def load(book_id):
            if book_id in bundled:
                return library.book(book_id)
            return invented_book(int(book_id), editions)

        path = Path(folder, "index")
        index = SearchIndex(path)
        start = time.perf_counter()
        index.sync(revisions, load)
        print(f"indexing {BOOKS} books: {time.perf_counter() - start:.1f} s, {path.stat().st_size >> 20} MiB")
        report("keystroke in Schattenwald", index, "schattenwald", 5)
        report(f"keystroke across {BOOKS} books", index, None, 50)
        index.close()


if __name__ == "__main__":
    main()

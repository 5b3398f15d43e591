"""The vectors of one book's passages and sentences, computed once and kept in the cache."""

import contextlib
import hashlib
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Protocol

import numpy as np

from rulespal_desktop.files import write_atomically
from rulespal_desktop.i18n import Language
from rulespal_desktop.progress import Progress
from rulespal_desktop.rulebook.chat.matching.meaning import Closeness, titled
from rulespal_desktop.rulebook.chat.passages import Stretch, sentences, stretches_of
from rulespal_desktop.rulebook.document import Book
from rulespal_desktop.rulebook.semantic.runtime import Vectors

_BOOKS_KEPT = 12


class _Embedder(Protocol):
    identity: str

    def embed(self, text: str) -> Vectors: ...


class _Reranker(Protocol):
    def fit(self, question: str, text: str) -> float: ...


class Models:
    """All books share them. A question that goes to several books is worked on once."""

    def __init__(self, embedder: _Embedder, reranker: _Reranker | None = None) -> None:
        self.embedder = embedder
        self.embed_question = lru_cache(8)(embedder.embed)
        self.fit = lru_cache(256)(reranker.fit) if reranker else None


class SemanticIndex:
    """Give it to the `Chat` of the same book."""

    def __init__(self, book: Book, models: Models, folder: Path, progress: Progress = lambda _: None) -> None:
        self._models = models
        texts: list[str] = []
        self._rows: dict[Language, list[tuple[int, int]]] = {}
        for language in book.languages:
            groups = list(map(_texts, stretches_of(book, language)))
            self._rows[language] = list(pairwise(accumulate(map(len, groups), initial=len(texts))))
            texts += (text for group in groups for text in group)
        fingerprint = hashlib.sha256(ascii((models.embedder.identity, texts)).encode()).digest()
        shape = len(texts), len(models.embed_question("rule"))
        stored = _read(folder / book.id, fingerprint, shape)
        self._vectors = self._compute(texts, shape, progress) if stored is None else stored
        if stored is None:
            # Without the file, the next start only takes longer.
            with contextlib.suppress(OSError):
                write_atomically(folder / book.id, fingerprint + self._vectors.tobytes())

    def closeness(self, question: str, language: Language) -> list[Closeness]:
        cosines: list[float] = (self._vectors @ self._models.embed_question(question)).tolist()
        return [Closeness(cosines[first], cosines[first + 1 : end]) for first, end in self._rows[language]]

    def fits(self, question: str, texts: Sequence[str]) -> list[float] | None:
        return [self._models.fit(question, text) for text in texts] if self._models.fit else None

    def _compute(self, texts: list[str], shape: tuple[int, int], progress: Progress) -> Vectors:
        vectors = np.empty(shape, np.float32)
        for row, text in enumerate(texts):
            vectors[row] = self._models.embedder.embed(text)
            progress((row + 1) / len(texts))
        return vectors


class Indexes:
    """Those of the books that were asked last. The models are loaded when the first one is needed."""

    def __init__(self, load: Callable[[], Models], folder: Path) -> None:
        self._models, self._folder = cache(load), folder
        self._kept: dict[str, tuple[Book, SemanticIndex]] = {}

    def of(self, book: Book, progress: Progress = lambda _: None) -> SemanticIndex:
        kept = self._kept.pop(book.id, None)
        if not kept or kept[0] is not book:
            kept = book, SemanticIndex(book, self._models(), self._folder, progress)
        self._kept[book.id] = kept
        if len(self._kept) > _BOOKS_KEPT:
            del self._kept[next(iter(self._kept))]
        return kept[1]


def _texts(stretch: Stretch) -> list[str]:
    text = stretch.text
    return [titled(stretch.section.title, text), *(text[start:end] for start, end in sentences(text))]


def _read(path: Path, fingerprint: bytes, shape: tuple[int, int]) -> Vectors | None:
    with contextlib.suppress(OSError, ValueError):
        content = path.read_bytes()
        if content.startswith(fingerprint):
            return np.frombuffer(content, np.float32, offset=len(fingerprint)).reshape(shape)
    return None

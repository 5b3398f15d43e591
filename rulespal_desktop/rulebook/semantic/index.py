"""The vectors of one book's passages, computed once and kept in the cache."""

import contextlib
import hashlib
from pathlib import Path

import numpy as np

from rulespal_desktop.files import write_atomically
from rulespal_desktop.i18n import Language
from rulespal_desktop.rulebook.chat.passages import stretches
from rulespal_desktop.rulebook.document import Book
from rulespal_desktop.rulebook.semantic.embedder import Embedder, Vectors
from rulespal_desktop.rulebook.semantic.models import Model, Progress


class SemanticIndex:
    """Give it to `Chat` with the same book."""

    def __init__(self, book: Book, model: Model, cache: Path, progress: Progress = lambda _: None) -> None:
        self._embedder = Embedder(model)
        texts: list[str] = []
        self._rows: dict[Language, slice] = {}
        for language in book.languages:
            own = [f"{one.section.title}. {one.text}" for one in stretches(book.editions[language])]
            self._rows[language] = slice(len(texts), len(texts) + len(own))
            texts += own
        fingerprint = hashlib.sha256(ascii((self._embedder.identity, texts)).encode()).digest()
        path = cache / "vectors" / book.id
        stored = self._read(path, fingerprint, len(texts))
        self._vectors = self._compute(texts, progress) if stored is None else stored
        if stored is None:
            # Without the file, the next start only takes longer.
            with contextlib.suppress(OSError):
                write_atomically(path, fingerprint + self._vectors.tobytes())

    def similarities(self, question: str, language: Language) -> list[float]:
        cosines: list[float] = (self._vectors[self._rows[language]] @ self._embedder.embed(question)).tolist()
        return cosines

    def _read(self, path: Path, fingerprint: bytes, count: int) -> Vectors | None:
        with contextlib.suppress(OSError, ValueError):
            content = path.read_bytes()
            if content.startswith(fingerprint):
                numbers = np.frombuffer(content, np.float32, offset=len(fingerprint))
                return numbers.reshape(count, self._embedder.dimensions)
        return None

    def _compute(self, texts: list[str], progress: Progress) -> Vectors:
        vectors = np.empty((len(texts), self._embedder.dimensions), np.float32)
        for row, text in enumerate(texts):
            vectors[row] = self._embedder.embed(text)
            progress((row + 1) / len(texts))
        return vectors

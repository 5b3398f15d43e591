"""The folder of the PDFs behind imported books, with their covers and half-finished recognition.

Every file's name starts with the digest of its PDF, so books can be renamed, paired and parted freely.
"""

import contextlib
from collections.abc import Container
from pathlib import Path

from rulespal_desktop.files import write_atomically


class Originals:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def pdf(self, digest: str) -> Path | None:
        return self._existing(digest, ".pdf")

    def cover(self, digest: str) -> Path | None:
        return self._existing(digest, ".jpg")

    def keep(self, digest: str, pdf: bytes, cover: bytes) -> None:
        """Also mends a copy that is damaged."""
        for suffix, content in ((".pdf", pdf), (".jpg", cover)):
            path = self.folder / f"{digest}{suffix}"
            if not path.is_file() or path.read_bytes() != content:
                write_atomically(path, content)

    def forget_recognition(self, digest: str) -> None:
        self._delete(f"{digest}.*.json")

    def release(self, digest: str, in_use: Container[str]) -> None:
        if digest not in in_use:
            self._delete(f"{digest}.*")

    def _delete(self, pattern: str) -> None:
        if pattern.partition(".")[0].isalnum():
            for path in self.folder.glob(pattern):
                with contextlib.suppress(OSError):  # Windows refuses while a reader shows the pages.
                    path.unlink()

    def _existing(self, digest: str, suffix: str) -> Path | None:
        path = self.folder / f"{digest}{suffix}"
        return path if digest.isalnum() and path.is_file() else None

"""A small file that is read once and then kept in memory, such as the bookmarks or a conversation."""

from pathlib import Path
from typing import Generic, TypeVar

from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.storage.document import Format, UnreadableError

Content = TypeVar("Content")


class KeptFile(Generic[Content]):
    """A file's content, or `default` in its place. A file that cannot be read is never written over."""

    def __init__(self, file_format: Format[Content], path: Path, default: Content) -> None:
        self._format = file_format
        self._writable = True
        self.path = path
        self.content = default
        self.notice: Phrase | None = None
        try:
            self.content = file_format.read(path)
        except UnreadableError as error:
            if not error.missing:
                self.notice = self._rescue(error).format(file=path.name, cause=error.cause)

    def write(self) -> None:
        if self._writable:
            self._format.write(self.path, self.content)

    def _rescue(self, error: UnreadableError) -> Phrase:
        if aside := error.rescue():
            kept = translate("Reading", "{file} could not be read: {cause}. It is kept as {aside}.")
            return kept.format(aside=aside.name)
        self._writable = False
        return translate(
            "Reading", "{file} could not be read: {cause}. It is left as it is, and nothing is added to it."
        )

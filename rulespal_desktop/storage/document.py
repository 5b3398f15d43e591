"""The envelope around every stored file: format name, version, checksum and content."""

import unicodedata
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Generic, TypeVar

import msgspec

from rulespal_desktop.errors import UserError
from rulespal_desktop.files import decode_text, explain, set_aside, write_atomically
from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.storage import migrations

MEBIBYTE = 2**20
MAX_DEPTH = 32
_CONTAINERS = (list, dict)

Content = TypeVar("Content")


class UnreadableError(UserError):
    """A file could not be opened. Only the subclasses say anything about what is in it."""

    def __init__(self, path: Path, cause: Phrase) -> None:
        message = translate("Document", "{file} cannot be opened: {cause}.")
        super().__init__(message.format(file=str(path), cause=cause))
        self.path, self.cause = path, cause

    @property
    def missing(self) -> bool:
        return isinstance(self.__cause__, FileNotFoundError | NotADirectoryError)

    def rescue(self) -> Path | None:
        """Set a damaged file aside, and say where. On None the file stays and must not be written over."""
        with suppress(OSError):
            return set_aside(self.path) if isinstance(self, DamagedError) else None
        return None


class DamagedError(UnreadableError):
    """The file does not hold what it should."""


class TooNewError(UnreadableError):
    """A later RulesPal wrote the file. It must be left as it is."""


class Envelope(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    format: str
    version: Annotated[int, msgspec.Meta(ge=1)]
    checksum: str | None = None
    content: msgspec.Raw = msgspec.Raw(b"null")

    def expect(self, name: str, path: Path) -> None:
        """Refuse the envelope unless it holds the format `name` in a version that we know."""
        if self.format != name:
            cause = translate("Document", "it holds {found}, not {wanted}")
            raise DamagedError(path, cause.format(found=repr(self.format[:40]), wanted=repr(name)))
        if self.version > migrations.VERSION:
            cause = translate("Document", "it was saved by a newer RulesPal (format {version})")
            raise TooNewError(path, cause.format(version=self.version))


@dataclass(frozen=True)
class Format(Generic[Content]):
    """One kind of file."""

    name: str
    content_type: type[Content]
    max_size: int
    editable: bool = False
    """A file that people may edit is indented and has no checksum."""
    refine: Callable[[Content], Content] | None = None
    """Reads the parts whose type depends on the content. Raises `msgspec.ValidationError`."""
    max_depth: int = MAX_DEPTH

    def write(self, path: Path, content: Content) -> None:
        write_atomically(path, self.encode(content))

    def read(self, path: Path) -> Content:
        """The file's content in today's shape, or an `UnreadableError` that names the cause."""
        return self.unwrap(read_envelope(path, self.max_size), path)

    def encode(self, content: Content) -> bytes:
        text = msgspec.json.encode(self.wrap(content))
        return (msgspec.json.format(text) if self.editable else text) + b"\n"

    def wrap(self, content: Content) -> Envelope:
        text = msgspec.json.encode(content)
        return Envelope(
            format=self.name,
            version=migrations.VERSION,
            checksum=None if self.editable else _checksum(msgspec.json.decode(text)),
            content=msgspec.Raw(text),
        )

    def unwrap(self, envelope: Envelope, path: Path) -> Content:
        envelope.expect(self.name, path)
        if len(envelope.content) > self.max_size:
            raise DamagedError(path, _too_large(self.max_size))
        with naming_damage(path):
            plain = msgspec.json.decode(envelope.content)
            if _is_deeper(plain, self.max_depth):
                raise DamagedError(path, _too_deep(self.max_depth))
            if not self.editable and envelope.checksum != _checksum(plain):
                raise DamagedError(
                    path, translate("Document", "it was changed or damaged after saving (wrong checksum)")
                )
            migrations.upgrade(self.name, plain, envelope.version)
            content: Content = msgspec.json.decode(msgspec.json.encode(plain), type=self.content_type)
            return self.refine(content) if self.refine else content


def read_envelope(path: Path, max_size: int) -> Envelope:
    try:
        with path.open("rb") as file:
            raw = file.read(max_size + 1)
    except OSError as error:
        raise UnreadableError(path, explain(error)) from error
    if len(raw) > max_size:
        raise DamagedError(path, _too_large(max_size))
    if not raw.strip():
        raise DamagedError(path, translate("Document", "it is empty"))
    with naming_damage(path):
        with suppress(UnicodeError, msgspec.DecodeError):
            return msgspec.json.decode(raw.decode(), type=Envelope)
        # Not as we wrote it: an editor or a mail program may have saved it again.
        return msgspec.json.decode(decode_text(raw), type=Envelope)


@contextmanager
def naming_damage(path: Path) -> Iterator[None]:
    """Turn the decoder's complaints about `path` into a `DamagedError`."""
    try:
        yield
    except RecursionError as error:
        raise DamagedError(path, _too_deep()) from error
    except (msgspec.DecodeError, ValueError) as error:
        cause = translate("Document", "it is damaged or not a RulesPal file ({detail})")
        raise DamagedError(path, cause.format(detail=" ".join(str(error)[:200].split()))) from error


def _checksum(plain: object) -> str:
    # Over the values, so that a file's spacing, key order and way of writing an umlaut do not count.
    text = unicodedata.normalize("NFC", msgspec.json.encode(plain, order="sorted").decode())
    return f"{zlib.crc32(text.encode()):08x}"


def _is_deeper(plain: object, limit: int) -> bool:
    level = [plain]
    for _ in range(limit):
        level = [
            child
            for parent in level
            if isinstance(parent, _CONTAINERS)
            for child in (parent.values() if isinstance(parent, dict) else parent)
            if isinstance(child, _CONTAINERS)
        ]
        if not level:
            return False
    return True


def _too_deep(depth: int = MAX_DEPTH) -> Phrase:
    return translate("Document", "it is nested more than {depth} levels deep").format(depth=depth)


def _too_large(max_size: int) -> Phrase:
    return translate("Document", "it is larger than {size} MiB").format(size=max_size // MEBIBYTE)

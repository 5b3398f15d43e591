"""The pins, house rules and attachments of all books. Clearing a conversation leaves them alone."""

from msgspec import Struct
from msgspec.structs import replace

from rulespal_desktop.rulebook.chat.notes import BookNotes
from rulespal_desktop.storage.document import MEBIBYTE, Format
from rulespal_desktop.storage.folders import Folders
from rulespal_desktop.storage.kept_file import KeptFile


class Notes(Struct, frozen=True):
    books: dict[str, BookNotes] = {}

    def of(self, book_id: str) -> BookNotes:
        return self.books.get(book_id, BookNotes())

    def game_of(self, book_id: str) -> str:
        return self.of(book_id).attached_to or book_id

    def attached(self, game: str) -> list[str]:
        return [book_id for book_id, notes in self.books.items() if notes.attached_to == game]

    def with_book(self, book_id: str, notes: BookNotes) -> "Notes":
        return Notes({key: own for key, own in (self.books | {book_id: notes}).items() if own != BookNotes()})

    def attaching(self, book_id: str, game: str) -> "Notes":
        """What was attached to the book goes along. Without a game, the book stands alone again."""
        notes = self
        for key in (book_id, *(self.attached(book_id) if game else ())):
            notes = notes.with_book(key, replace(self.of(key), attached_to=game if key != game else ""))
        return notes

    def merging(self, book_id: str, other_id: str) -> "Notes":
        """`other_id` has become an edition of `book_id`."""
        own, other = self.of(book_id), self.of(other_id)
        notes = self.with_book(
            book_id, replace(own, pins=own.pins + other.pins, house_rules=own.house_rules + other.house_rules)
        )
        for key in self.attached(other_id):
            notes = notes.attaching(key, "" if key == book_id else notes.game_of(book_id))
        return notes.without(other_id)

    def without(self, book_id: str) -> "Notes":
        notes = self.with_book(book_id, BookNotes())
        for key in self.attached(book_id):
            notes = notes.attaching(key, "")
        return notes


NOTES = Format("rulespal-notes", Notes, 64 * MEBIBYTE)


def open_notes(folders: Folders) -> KeptFile[Notes]:
    return KeptFile(NOTES, folders.data / "notes.json", Notes())

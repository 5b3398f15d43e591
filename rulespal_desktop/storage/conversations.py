"""The chat's questions and answers, in a file for each book."""

from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from rulespal_desktop.rulebook.chat.answer import Answer
from rulespal_desktop.storage.books.library import WHOLE_LIBRARY
from rulespal_desktop.storage.document import MEBIBYTE, Format
from rulespal_desktop.storage.folders import Folders
from rulespal_desktop.storage.kept_file import KeptFile

KEPT_ANSWERS = 50


class Conversation(Struct, frozen=True):
    answers: tuple[Answer, ...] = ()

    def continued(self, answer: Answer) -> "Conversation":
        return Conversation((*self.answers, answer)[-KEPT_ANSWERS:])

    def revised(self, old: Answer, new: Answer) -> "Conversation":
        """The same, if `old` has been cleared since."""
        return Conversation(tuple(new if answer == old else answer for answer in self.answers))

    def before(self, answer: Answer | None) -> Answer | None:
        """The answer that it follows; without one, the last."""
        earlier = self.answers[: self.answers.index(answer)] if answer in self.answers else self.answers
        return next((one for one in reversed(earlier) if not one.small_talk), None)

    def moved(self, old_id: str, book_id: str) -> "Conversation":
        """With what was of the book `old_id` as that of `book_id`."""

        def own(key: str) -> str:
            return book_id if key == old_id else key

        return Conversation(
            tuple(
                replace(
                    answer,
                    game=own(answer.game),
                    passages=tuple(
                        replace(one, book=own(one.book), language=one.language or answer.language)
                        for one in answer.passages
                    ),
                    house_rules=tuple(replace(one, book=own(one.book)) for one in answer.house_rules),
                )
                for answer in self.answers
            )
        )


CONVERSATION = Format("rulespal-conversation", Conversation, 16 * MEBIBYTE)


def conversation_path(folders: Folders, book_id: str) -> Path:
    return folders.data / "conversations" / f"{book_id}.json"


def open_conversation(folders: Folders, book_id: str) -> KeptFile[Conversation]:
    file = KeptFile(CONVERSATION, conversation_path(folders, book_id), Conversation())
    if book_id != WHOLE_LIBRARY:
        file.content = file.content.moved("", book_id)  # Version 1 did not say which book it quoted.
    return file

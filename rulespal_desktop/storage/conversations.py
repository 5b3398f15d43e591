"""The chat's questions and answers, in a file for each book."""

from pathlib import Path

from msgspec import Struct

from rulespal_desktop.rulebook.chat.answer import Answer
from rulespal_desktop.storage.document import MEBIBYTE, Format
from rulespal_desktop.storage.folders import Folders
from rulespal_desktop.storage.reading import KeptFile

KEPT_ANSWERS = 50


class Conversation(Struct, frozen=True):
    answers: tuple[Answer, ...] = ()

    def continued(self, answer: Answer) -> "Conversation":
        return Conversation((*self.answers, answer)[-KEPT_ANSWERS:])


CONVERSATION = Format("rulespal-conversation", Conversation, 16 * MEBIBYTE)


def conversation_path(folders: Folders, book_id: str) -> Path:
    return folders.data / "conversations" / f"{book_id}.json"


def open_conversation(folders: Folders, book_id: str) -> KeptFile[Conversation]:
    return KeptFile(CONVERSATION, conversation_path(folders, book_id), Conversation())

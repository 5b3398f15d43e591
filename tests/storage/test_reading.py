import json
import zlib

from rulespal_desktop.rulebook.chat.answer import Answer
from rulespal_desktop.storage.conversations import KEPT_ANSWERS, Conversation, open_conversation
from rulespal_desktop.storage.reading import BookReading, Place, Reading, open_reading


def stored(path, name, content, version=1):
    checksum = f"{zlib.crc32(json.dumps(content, sort_keys=True, separators=(',', ':')).encode()):08x}"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(
        json.dumps({"format": name, "version": version, "checksum": checksum, "content": content})
    )
    return path


def test_files_of_the_first_version_load(folders):
    book = {"place": {"section": "setup", "share": 0.5}, "bookmarks": ["end"], "unfolded": ["fog"]}
    stored(folders.data / "reading.json", "rulespal-reading", {"zoom": 1.25, "books": {"b": book}})
    assert open_reading(folders).content == Reading(
        zoom=1.25, books={"b": BookReading(Place("setup", 0.5), ("end",), ("fog",))}
    )
    passage = {"section": "setup", "title": "Setup", "text": "Roll.", "sentence": [0, 5]}
    answers = [{"question": "How?", "language": "en", "passages": [passage]}]
    stored(folders.data / "conversations" / "b.json", "rulespal-conversation", {"answers": answers})
    (kept,) = open_conversation(folders, "b").content.answers[0].passages
    assert (kept.text, kept.book, kept.language) == ("Roll.", "b", "en")


def test_a_damaged_file_is_kept_aside_and_reading_starts_afresh(folders):
    path = stored(folders.data / "reading.json", "rulespal-reading", {"zoom": 900})
    before = path.read_bytes()
    file = open_reading(folders)
    file.write()
    assert "reading.json.damaged-1" in file.notice.to("en")
    assert path.with_name("reading.json.damaged-1").read_bytes() == before
    assert open_reading(folders).notice is None


def test_a_newer_file_is_never_written_over(folders):
    path = stored(folders.data / "reading.json", "rulespal-reading", {}, version=99)
    before = path.read_bytes()
    file = open_reading(folders)
    file.write()
    assert "newer" in file.notice.to("en")
    assert path.read_bytes() == before


def test_a_conversation_keeps_its_latest_answers():
    conversation = Conversation()
    for number in range(KEPT_ANSWERS + 2):
        conversation = conversation.continued(Answer(str(number), "en"))
    assert (len(conversation.answers), conversation.answers[0].question) == (KEPT_ANSWERS, "2")

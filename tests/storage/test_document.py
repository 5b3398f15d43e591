import errno
import json
import os
import unicodedata

import msgspec
import pytest

from rulespal_desktop import files
from rulespal_desktop.storage import migrations
from rulespal_desktop.storage.document import MEBIBYTE, DamagedError, Format, TooNewError, UnreadableError


class Note(msgspec.Struct, frozen=True):
    text: str
    weight: float = 0.5


NOTE = Format("note", Note, max_size=MEBIBYTE)


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "folder" / "note.json"
    NOTE.write(path, Note("Grüße 🦉"))
    return path


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("ensure_ascii", [True, False])
def test_a_file_opens_however_an_editor_saved_it_again(path, encoding, ensure_ascii):
    text = json.dumps(json.loads(path.read_bytes()), indent=4, sort_keys=True, ensure_ascii=ensure_ascii)
    path.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert NOTE.read(path) == Note("Grüße 🦉")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda raw: b"", "it is empty"),
        (lambda raw: raw[:-9], "truncated"),
        (lambda raw: raw.replace(b"0.5", b"0.6"), "checksum"),
        (lambda raw: raw.replace(b'"note"', b'"song"'), "it holds 'song', not 'note'"),
        (lambda raw: raw + b" " * MEBIBYTE, "larger than 1 MiB"),
        (lambda raw: raw.replace(b"0.5", b"[" * 40 + b"]" * 40), "more than 32 levels"),
        (lambda raw: raw.replace(b"0.5", b"[" * 200_000 + b"]" * 200_000), "more than 32 levels"),
        (lambda raw: b"%PDF-1.7\xff\xfe", "not a RulesPal file"),
    ],
)
def test_damage_is_refused_with_its_cause(path, spoil, cause):
    path.write_bytes(spoil(path.read_bytes()))
    with pytest.raises(DamagedError, match=cause):
        NOTE.read(path)


def test_a_file_opens_after_its_umlauts_were_decomposed(path):
    path.write_bytes(unicodedata.normalize("NFD", path.read_bytes().decode()).encode())
    assert NOTE.read(path).text == "Gru\u0308ße 🦉"


def test_a_newer_format_is_not_taken_for_damage(path):
    path.write_bytes(path.read_bytes().replace(b'"version":2', b'"version":99'))
    with pytest.raises(TooNewError, match=r"newer RulesPal \(format 99\)"):
        NOTE.read(path)


def test_a_missing_file_says_so(tmp_path):
    with pytest.raises(UnreadableError, match="there is no such file") as refusal:
        NOTE.read(tmp_path / "none.json")
    assert refusal.value.missing


def test_an_older_file_goes_through_each_later_step_in_order():
    steps = [{"note": [lambda content, n=n: content.append(n)], "song": [list.clear]} for n in (2, 3, 4)]
    migrations.upgrade("note", old := [], 2, steps)
    migrations.upgrade("note", new := [], 4, steps)
    assert (old, new) == ([3, 4], [])


def test_a_write_is_synced_before_it_takes_the_old_files_place(path, monkeypatch):
    seen = []
    monkeypatch.setattr(os, "fsync", lambda _: seen.append(NOTE.read(path).text))
    NOTE.write(path, Note("new"))
    assert seen[0] == "Grüße 🦉"
    assert NOTE.read(path).text == "new"


def test_a_failed_write_leaves_the_old_file_and_nothing_else(path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space") as failure:
        NOTE.write(path, Note("new"))
    assert files.explain(failure.value).to("en") == "the disk is full"
    assert NOTE.read(path).text == "Grüße 🦉"
    assert list(path.parent.iterdir()) == [path]


def test_a_file_set_aside_never_replaces_an_earlier_one(path):
    first = files.set_aside(path)
    path.write_text("second")
    assert files.set_aside(path).read_text() == "second"
    assert NOTE.read(first).text == "Grüße 🦉"

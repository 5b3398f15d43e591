import contextlib
import threading
from concurrent.futures import ThreadPoolExecutor

import msgspec
import pytest

from rulespal_desktop.errors import UserError
from rulespal_desktop.rulebook.markdown import parse_markdown
from rulespal_desktop.storage import migrations
from rulespal_desktop.storage.books import book_file
from rulespal_desktop.storage.books.importing import import_file
from rulespal_desktop.storage.books.library import Library
from rulespal_desktop.storage.document import Envelope

ENGLISH = parse_markdown("# Snails\n## Setup\nPlace the snails.\n## End\nThe slowest wins.", "en")
GERMAN = parse_markdown("# Schnecken\n## Aufbau\nStellt sie auf.\n## Ende\nDie letzte gewinnt.", "de")


@pytest.fixture
def library(tmp_path):
    bundled = tmp_path / "bundled" / "moths"
    bundled.mkdir(parents=True)
    (bundled / "book.toml").write_text('title = {de = "Motten", en = "Moths"}\n[spoilers]\nlamp = "fog"')
    for language in ("de", "en"):
        (bundled / f"{language}.md").write_text("# M\n## Start {#start}\nFly.\n## Lamp {#lamp}\nBurn.")
    return Library(tmp_path / "books", bundled.parent)


def test_bundled_books_come_first_and_know_their_spoilers(library):
    library.add(ENGLISH)
    assert [(e.id, e.title("de"), e.languages) for e in library.entries()] == [
        ("moths", "Motten", ("de", "en")),
        ("snails", "Snails", ("en",)),
    ]
    assert library.book("moths").folded([]) == {"lamp"}
    assert library.book("moths").folded(["fog"]) == set()


def test_an_imported_book_reads_back_the_same(library):
    library.add(ENGLISH)
    assert library.book("snails").edition("de") == ENGLISH


def test_the_same_text_twice_makes_one_book_even_after_renaming_and_pairing(library):
    assert library.add(ENGLISH)[1]
    library.add(GERMAN)
    library.rename("snails", "  Slow   race ")
    library.pair("schnecken", "snails")
    entry, new = library.add(ENGLISH)
    assert (entry.id, entry.title("en"), new) == ("schnecken", "Slow race", False)
    assert [e.id for e in library.entries()] == ["moths", "schnecken"]


@pytest.mark.parametrize(("title", "book_id"), [("Moths", "moths-2"), ("All", "all-2"), ("../棋", "book")])
def test_an_id_is_always_a_free_and_harmless_name(library, title, book_id):
    assert library.add(parse_markdown(f"# {title}\nText.", "en"))[0].id == book_id


def test_paired_editions_find_each_others_sections_and_can_be_parted(library):
    library.add(ENGLISH)
    library.add(GERMAN)
    library.pair("snails", "schnecken")
    assert library.book("snails").counterpart("end", "de").id == "ende"
    assert [entry.languages for entry in library.unpair("snails")] == [("en",), ("de",)]


def test_two_books_of_one_language_cannot_be_paired_until_one_is_corrected(library):
    library.add(ENGLISH)
    library.add(GERMAN)
    library.set_language("schnecken", "en")
    with pytest.raises(UserError, match="different languages"):
        library.pair("snails", "schnecken")
    library.set_language("schnecken", "de")
    assert library.pair("snails", "schnecken").languages == ("de", "en")


def test_only_imported_books_can_be_removed(library):
    library.add(ENGLISH)
    library.remove("snails")
    with pytest.raises(UserError, match="cannot be changed"):
        library.remove("moths")
    assert [entry.id for entry in library.entries()] == ["moths"]


@pytest.mark.parametrize("book_id", ["missing", "", "../bundled/moths", "a" * 999])
def test_an_unknown_book_is_named(library, book_id):
    with pytest.raises(UserError, match="has no book"):
        library.book(book_id)


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"\xff{", "damaged"), (b'{"format":"rulespal-book-header","version":99}', "newer version")],
)
def test_an_unreadable_file_is_reported_and_left_alone(library, tmp_path, content, cause):
    library.add(ENGLISH)
    path = tmp_path / "books" / "snails.jsonl"
    path.write_bytes(content)
    assert [entry.id for entry in library.entries()] == ["moths"]
    assert cause in str(library.survey()[1][0])
    # Importing again mends a damaged book, but never touches a newer one.
    assert library.add(ENGLISH)[0].id == ("snails" if cause == "damaged" else "snails-2")
    assert content in [file.read_bytes() for file in path.parent.glob("snails.jsonl*")]


def test_a_changed_letter_in_a_book_is_noticed(library, tmp_path):
    library.add(ENGLISH)
    path = tmp_path / "books" / "snails.jsonl"
    path.write_bytes(path.read_bytes().replace(b"slowest", b"fastest"))
    with pytest.raises(UserError, match="damaged"):
        library.book("snails")


def test_a_book_of_version_1_goes_through_the_migrations_and_is_saved_in_envelopes(tmp_path, monkeypatch):
    path = tmp_path / "snails.jsonl"
    header = {"version": 1, "editions": {"en": {"title": "Snails", "fingerprint": "f"}}}
    path.write_bytes(msgspec.json.Encoder().encode_lines([header, [ENGLISH]]))
    upgraded, upgrade = set(), migrations.upgrade

    def noting(name, content, version):
        upgraded.add((name, version))
        return upgrade(name, content, version)

    monkeypatch.setattr(migrations, "upgrade", noting)
    assert Library(tmp_path).book("snails").edition("en") == ENGLISH
    assert upgraded == {("rulespal-book-header", 1), ("rulespal-book", 1)}
    Library(tmp_path).rename("snails", "Slugs")
    envelopes = msgspec.json.Decoder(Envelope).decode_lines(path.read_bytes())
    assert [envelope.version for envelope in envelopes] == [migrations.VERSION] * 2
    assert Library(tmp_path).book("snails").edition("en").sections == ENGLISH.sections


def test_the_deepest_lists_that_an_import_keeps_read_back(library, tmp_path):
    (page := tmp_path / "deep.html").write_text("<ul>a<ul><li>deeper" * 10 + "<ul><li>deeper</li>" * 100)
    assert (
        library.book(import_file(library, page).entry.id).edition("en").sections[0].text.count("deeper") > 30
    )


def test_two_programs_that_import_one_title_at_once_both_keep_their_book(tmp_path, monkeypatch):
    both_about_to_write, write = threading.Barrier(2), book_file.write_book

    def write_together(*arguments):
        with contextlib.suppress(threading.BrokenBarrierError):
            both_about_to_write.wait(0.3)
        write(*arguments)

    def add(rule):
        return Library(tmp_path).add(parse_markdown(f"# Snails\n{rule}", "en"))[0].id

    monkeypatch.setattr(book_file, "write_book", write_together)
    with ThreadPoolExecutor(2) as programs:
        assert sorted(programs.map(add, ["Crawl.", "Rest."])) == ["snails", "snails-2"]


def test_a_library_that_cannot_be_written_says_why(library, tmp_path):
    (tmp_path / "books").touch()
    with pytest.raises(UserError, match="a file is in the place of its folder"):
        library.add(ENGLISH)

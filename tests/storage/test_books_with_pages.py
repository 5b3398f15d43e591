import io
import json
from asyncio import CancelledError
from contextlib import closing

import msgspec
import pypdfium2
import pytest
from PIL import Image
from support.imports import saved
from support.pdfs import lines, pdf, prose, text

from rulespal_desktop.errors import UserError
from rulespal_desktop.rulebook.document import Edition, Paragraph, Section, Span
from rulespal_desktop.rulebook.importers.pdf.recognition import words as recognition
from rulespal_desktop.rulebook.pages import Pages
from rulespal_desktop.rulebook.placement import Box
from rulespal_desktop.storage.books.importing import import_file, recognise
from rulespal_desktop.storage.books.library import Library
from rulespal_desktop.storage.books.rereading import fingerprint

SETUP = "Each player takes a snail and puts it on the leaf, where it waits for the race to begin. " * 3
WINNING = "Whoever crosses the finish line last has won, and may keep every lettuce card."
GERMAN = "Die Würfel werden für jede Schnecke geworfen, und die größte Zahl zählt für alle. " * 14
RULES = pdf(
    text(50, 800, "Snail Race", 24) + text(50, 760, "Setup", 14) + prose(50, 740, SETUP),
    text(50, 760, "Winning", 14) + prose(50, 740, WINNING),
)


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path / "books")


def photo(content):
    with closing(Pages(content)) as pages:
        data, width, height = pages.render(Box(1), 2)
    return Image.frombytes("RGB", (width, height), data)


def encoded(picture, kind, **options):
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def edition_of(library, entry):
    return library.book(entry.id).edition("en")


def is_red(pages, box):
    data = pages.render(box, 3).data
    return any(red > 200 and green < 80 for red, green in zip(data[::3], data[1::3], strict=True))


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
def test_a_stretch_of_text_is_marked_on_its_very_words_on_a_turned_and_cropped_page(
    library, tmp_path, rotation
):
    page = lines(150, 700, "1. Roll the die.", "2. Move along the") + text(150, 676, "3. Eat")
    page += "1 0 0 rg " + text(180, 676, "lettuce") + "0 g " + text(215, 676, "and rest.")
    file = io.BytesIO()
    with closing(pypdfium2.PdfDocument(pdf(prose(50, 780, SETUP), page))) as document:
        document[1].set_cropbox(100, 400, 500, 760)
        document[1].set_rotation(rotation)
        document.save(file)
    edition = edition_of(library, import_file(library, saved(tmp_path, "a.pdf", file.getvalue())).entry)
    section = edition.sections[0]
    start = section.text.index("lettuce")
    assert (section.page, section.page_at(start)) == (1, 2)
    with closing(Pages(library.original(edition))) as pages:
        marks = [section.boxes(start + offset, start + offset + 3) for offset in (-4, 0, 8)]
        assert [is_red(pages, box) for (box,) in marks] == [False, True, False]


@pytest.mark.parametrize(("kind", "turn"), [("JPEG", 0), ("PNG", 90)])
def test_a_photo_of_a_page_is_recognised_with_its_umlauts_and_places(library, tmp_path, kind, turn):
    page = prose(100, 520, GERMAN, 70) + "1 0 0 rg " + text(100, 250, "Salat gewinnt immer.")
    picture = photo(pdf(page)).rotate(turn, expand=True)
    imported = import_file(library, saved(tmp_path, "photo.jpg", encoded(picture, kind)))
    edition = edition_of(library, imported.entry)
    section = edition.sections[0]
    assert (edition.language, imported.recognised_pages) == ("de", (1,))
    assert "Die Würfel werden für jede Schnecke geworfen, und die größte Zahl zählt" in section.text
    start = section.text.index("Salat")
    assert edition.is_recognised(section, start, start + 5)
    with closing(Pages(library.original(edition))) as pages:
        assert [is_red(pages, section.boxes(at, at + 2)[0]) for at in (0, start)] == [False, True]


@pytest.mark.parametrize(
    ("content", "cause"),
    [(encoded(Image.new("L", (90, 90), 128), "PNG"), "found no words"), (b"\x89PNG\r\n\x1a\n?", "damaged")],
    ids=["blank", "damaged"],
)
def test_a_useless_picture_is_refused_and_leaves_nothing_behind(library, tmp_path, content, cause):
    with pytest.raises(UserError, match=cause):
        import_file(library, saved(tmp_path, "a.png", content))
    assert not [path for path in (tmp_path / "books").rglob("*") if path.is_file()]


def test_a_scan_has_its_pages_at_once_and_recognition_goes_on_where_it_stopped(
    library, tmp_path, monkeypatch
):
    first, second = (photo(pdf(prose(50, 780, words))) for words in (SETUP, WINNING))
    scan = saved(tmp_path, "scan.pdf", encoded(first, "PDF", save_all=True, append_images=[second]))
    read, real = [], recognition.recognise
    monkeypatch.setattr(
        recognition, "recognise", lambda pdf, page: read.append(page.number) or real(pdf, page)
    )
    entry = import_file(library, scan, wait=False).entry
    assert (entry.pending, read) == (True, [])
    assert library.original(edition_of(library, entry)).read_bytes() == scan.read_bytes()
    scan.unlink()
    library.rename(entry.id, "My snails")

    def cancel(_):
        if read:
            raise CancelledError

    with pytest.raises(CancelledError):
        recognise(library, entry.id, cancel)
    assert library.entry(entry.id).pending
    done = recognise(library, entry.id)
    assert (done.entry.pending, done.entry.title("en"), read) == (False, "My snails", [1, 2])
    assert "pages 1–2 comes from text recognition" in done.warning.to("en")
    assert "every lettuce card" in edition_of(library, entry).sections[0].text
    assert not list(library.originals.folder.glob("*.json"))


@pytest.mark.parametrize("renamed", [False, True])
def test_a_book_of_version_1_gains_its_pages_and_keeps_its_ids(library, tmp_path, renamed):
    parts = [("rules", "Setup", SETUP), ("rules-2", "Winning", WINNING)]
    sections = tuple(Section(key, title, 1, (Paragraph((Span(words),)),)) for key, title, words in parts)
    old = Edition("race_v2", "en", sections)
    title = "Our snails" if renamed else old.title
    header = {"version": 1, "editions": {"en": {"title": title, "fingerprint": fingerprint(old)}}}
    editions = [{"title": title, "language": "en", "sections": sections}]
    (tmp_path / "books").mkdir()
    saved(tmp_path, "books/race-v2.jsonl", b"\n".join(map(msgspec.json.encode, (header, editions))))

    imported = import_file(library, saved(tmp_path, "a.pdf", RULES))
    assert (imported.entry.id, imported.is_new) == ("race-v2", False)
    assert imported.entry.title("en") == ("Our snails" if renamed else "Snail Race")
    bookmarked = library.book("race-v2").counterpart("rules-2", "en")
    assert (bookmarked.title, bookmarked.page) == ("Winning", 2)


def test_a_book_from_a_text_file_is_not_replaced_by_a_pdf_of_nearly_the_same_words(library, tmp_path):
    import_file(library, saved(tmp_path, "a.md", f"# House\n## Setup\n{SETUP}\n## Winning\n{WINNING}"))
    assert import_file(library, saved(tmp_path, "a.pdf", RULES)).is_new


@pytest.mark.parametrize("damage", ["text", "everything", "pages"])
def test_importing_again_mends_a_damaged_book(library, tmp_path, damage):
    file = saved(tmp_path, "a.pdf", RULES)
    entry = import_file(library, file).entry
    original, stored = library.original(edition_of(library, entry)), tmp_path / "books" / "snail-race.jsonl"
    target = original if damage == "pages" else stored
    target.write_bytes(b"" if damage == "everything" else target.read_bytes()[:-90])
    assert import_file(library, file).entry.id == "snail-race"
    assert (edition_of(library, entry).sections[1].text, original.read_bytes()) == (WINNING, RULES)


def test_the_pages_and_the_cover_go_with_their_book(library, tmp_path):
    entry = import_file(library, saved(tmp_path, "a.pdf", RULES)).entry
    with Image.open(library.cover(entry)) as cover:
        assert cover.size == (339, 480)
    library.remove(entry.id)
    assert not list(library.originals.folder.iterdir())


def test_a_hit_gives_the_page_of_its_words_and_not_of_its_heading(rulespal, tmp_path):
    book = pdf(text(50, 780, "Setup", 14) + prose(50, 760, SETUP), prose(50, 780, WINNING))
    rulespal("import", saved(tmp_path, "snails.pdf", book))
    assert json.loads(rulespal("contents", "snails", "--json")[1])["page"] == 1
    hit = json.loads(rulespal("search", "snails", "lettuce", "--json")[1])
    assert (hit["page"], hit["recognised"]) == (2, False)


def test_contents_keeps_step_numbers_and_the_labels_of_examples(rulespal):
    output = rulespal("contents", "schattenwald", "--lang", "en")[1]
    assert "\n2. " in output
    assert "\n[example] " in output

import io
import json

import pytest
from msgspec.structs import replace
from support import pdfs
from support.models import write_model
from support.rulebooks import HARBOUR, imported

from rulespal_desktop.storage.books.importing import import_file
from rulespal_desktop.storage.books.library import Library


@pytest.fixture
def records(rulespal):
    def run(*arguments):
        status, output, errors = rulespal(*arguments, "--json")
        assert (status, errors) == (0, "")
        return [json.loads(line) for line in output.splitlines()]

    return run


@pytest.fixture
def harbour(folders):
    Library(folders.books).add(imported("harbour", en=HARBOUR).edition("en"))


def test_books_lists_the_bundled_and_the_imported(records, harbour):
    assert records("books") == [
        {"id": "koettel-alarm", "title": "Köttel-Alarm", "languages": ["de", "en"]},
        {"id": "schattenwald", "title": "Schattenwald", "languages": ["de", "en"]},
        {"id": "guide", "title": "RulesPal Guide", "languages": ["de", "en"]},
        {"id": "harbour", "title": "Harbour", "languages": ["en"]},
    ]


def test_contents_gives_every_section_as_plain_text(records):
    sections = records("contents", "koettel-alarm", "--lang", "de")
    assert len(sections) == 8
    assert {key: sections[1][key] for key in ("id", "title", "level")} == {
        "id": "setup",
        "title": "Spielaufbau",
        "level": 1,
    }
    assert sections[1]["text"].startswith("Räumt die Schachtel aus.")


def test_contents_marks_our_notes_for_people(rulespal):
    assert "[our note] Ties." in rulespal("contents", "koettel-alarm")[1]


def test_search_ignores_the_fold_and_prints_the_best_first(records):
    (hit,) = records("search", "schattenwald", "Nebel", "--limit", "1")
    assert (hit["book"], hit["section"]) == ("schattenwald", "the-fog")
    assert "fog sheet" in hit["snippet"]


def test_search_all_follows_the_library(records, folders, harbour):
    assert [hit["book"] for hit in records("search", "all", "pirates")] == ["harbour"]
    Library(folders.books).remove("harbour")
    assert records("search", "all", "pirates") == []


def test_a_search_without_hits_is_no_error(rulespal):
    assert rulespal("search", "koettel-alarm", "xqzvw") == (0, "Nothing found.\n", "")


@pytest.mark.parametrize("command", [["contents", "chess"], ["search", "chess", "x"], ["ask", "chess", "x"]])
def test_an_unknown_book_is_one_clear_line(rulespal, command):
    assert rulespal(*command) == (1, "", "rulespal: The library has no book “chess”.\n")


def test_ask_tells_people_that_it_is_the_closest_passage_and_ours(rulespal):
    output = rulespal("ask", "koettel-alarm", "Was gilt bei Gleichstand?")[1]
    assert output.startswith("Am ehesten passende Stelle: Spielende (end-of-the-game) [RulesPal-Hinweis]")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252"])
def test_ask_answers_each_piped_line_by_itself(records, monkeypatch, encoding):
    piped = "Wer fängt an?\r\n\r\nWho wins?".encode(encoding)
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(piped)))
    first, empty, last = records("ask", "koettel-alarm", "-")
    assert (first["question"], first["passages"][0]["section"]) == ("Wer fängt an?", "game-play")
    assert empty["passages"] == []
    assert "the highest total wins" in last["passages"][0]["sentence"]


def test_ask_matches_by_meaning_when_given_a_model(records, harbour, tmp_path):
    (answer,) = records("ask", "harbour", "buccaneers?", "--model", write_model(tmp_path / "tiny"))
    assert answer["passages"][0]["section"] == "pirates"


def test_ask_gets_the_default_models_once_and_says_how_large_they_are(rulespal, harbour, hub):
    assert "MB from huggingface.co" in rulespal("ask", "harbour", "storm?", "--meaning")[2]
    status, output, errors = rulespal("ask", "harbour", "storm?", "--meaning", "--limit", "4")
    assert (status, errors, output.count("Or: "), len(hub.requests)) == (0, "", 3, 3)


def test_ask_gives_three_passages_unless_told_otherwise(records):
    limits = [(), ("--limit", "5"), ("--limit", "1")]
    assert [len(records("ask", "schattenwald", "Who draws?", *one)[0]["passages"]) for one in limits] == [
        3,
        5,
        1,
    ]


def test_ask_all_names_the_book(rulespal, records, harbour):
    assert records("ask", "all", "What drives off pirates?")[0]["passages"][0]["book"] == "harbour"
    assert "Harbour › Pirates" in rulespal("ask", "all", "What drives off pirates?")[1]


def test_ask_gives_the_page_of_a_pdf_and_marks_recognised_text(rulespal, records, harbour, folders, tmp_path):
    rules = {
        "Setup": "Deal four cards to each player.",
        "Storms": "A storm sends your ship back to the pier.",
    }
    pages = [
        pdfs.text(72, 700, title, 18, bold=True) + pdfs.prose(72, 670, f"{rule} " * 4)
        for title, rule in rules.items()
    ]
    (tmp_path / "sea.pdf").write_bytes(pdfs.pdf(*pages, title="Sea"))
    library = Library(folders.books)
    book = import_file(library, tmp_path / "sea.pdf").entry.id
    best = records("ask", book, "What does a storm do?")[0]["passages"][0]
    assert (best["page"], best["recognised"]) == (2, False)
    assert "page" not in records("ask", "harbour", "What does a storm do?")[0]["passages"][0]

    edition = library.book(book).edition("en")
    library.remove(book)
    book = library.add(replace(edition, original=replace(edition.original, recognised_pages=(2,))))[0].id
    assert "page 2 [Recognised text" in rulespal("ask", book, "What does a storm do?")[1]

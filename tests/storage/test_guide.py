"""The guide to the app, beside the rulebooks."""

import shutil

import pytest
from support.questions import held_out
from support.rulebooks import HARBOUR

from rulespal_desktop.rulebook.guide import GUIDE, GUIDE_ASIDE
from rulespal_desktop.rulebook.markdown import parse_markdown
from rulespal_desktop.storage.books.asking import LibraryChat, Question
from rulespal_desktop.storage.books.library import WHOLE_LIBRARY, Library

BY_KEYBOARD = "how do I tilt the box with the keyboard"


@pytest.fixture(scope="module")
def library_chat(tmp_path_factory):
    folder = tmp_path_factory.mktemp("guide")
    library = Library(folder / "books")
    library.add(parse_markdown(HARBOUR, "en"))
    return LibraryChat(library, folder)


def places(library_chat, book, text):
    return [(one.book, one.section) for one in library_chat.ask(Question(book, text, "en")).passages]


@pytest.mark.parametrize(
    ("book", "question", "section"),
    [
        ("schattenwald", BY_KEYBOARD, "table"),
        ("schattenwald", "Wie kippe ich die Box mit der Tastatur?", "table"),
        ("schattenwald", "what key do I press to swap", "moves"),
        ("schattenwald", "Schrift zu klein", "settings"),
        ("koettel-alarm", "Kann ich mit der Tastatur fegen?", "sweeping"),
        ("schattenwald", "how do I get stars", "after-a-chapter"),
        ("koettel-alarm", "how do I get stars", "farm-trail"),
        (WHOLE_LIBRARY, "how can I print my diploma", "printing"),
    ],
)
def test_a_question_about_the_app_gets_the_guide(library_chat, book, question, section):
    assert places(library_chat, book, question)[0] == (GUIDE, section)


@pytest.mark.parametrize(
    ("book", "question"),
    [
        ("schattenwald", "May I swap boxes after drawing?"),
        ("schattenwald", "Was kostet es, die Sanduhr umzudrehen?"),
        ("koettel-alarm", "What if a figure falls over?"),
        ("harbour", "How do I load a crate with the keyboard?"),
    ],
)
def test_a_question_about_the_rules_gets_only_the_rules(library_chat, book, question):
    assert {found for found, _ in places(library_chat, book, question)} == {book}


@pytest.mark.parametrize("language", ["de", "en"])
def test_the_guide_takes_no_place_from_the_held_out_questions(library_chat, language):
    answers = (library_chat.ask(Question(book, text, language)) for book, text, _ in held_out(language))
    assert sum(passage.book == GUIDE for answer in answers for passage in answer.passages) == 0


def test_a_new_book_called_guide_gets_another_id(folders):
    entry, _ = Library(folders.books).add(parse_markdown(HARBOUR.replace("Harbour", "Guide"), "en"))
    assert entry.id == "guide-2"


def test_a_book_that_version_1_imported_as_guide_keeps_its_id(folders):
    library = Library(folders.books)
    library.add(parse_markdown(HARBOUR, "en"))
    shutil.move(folders.books / "harbour.jsonl", folders.books / "guide.jsonl")
    assert [(e.id, e.is_guide) for e in library.entries()][2:] == [(GUIDE_ASIDE, True), (GUIDE, False)]
    library_chat = LibraryChat(library, folders.cache)
    assert places(library_chat, GUIDE, "What drives off pirates?")[0] == (GUIDE, "pirates")
    assert places(library_chat, "schattenwald", BY_KEYBOARD)[0] == (GUIDE_ASIDE, "table")

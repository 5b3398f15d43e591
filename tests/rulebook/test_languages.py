import pytest

from rulespal_desktop.rulebook.document import Book, Edition
from rulespal_desktop.rulebook.search.grammar import guess_language


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Roll the die. If the die shows a hat, take a Köttel.", "en"),
        ("Wer die Karte hat, zieht.", "de"),
        ("Käse, Würfel", "de"),
        ("Monopoly 2", None),
    ],
)
def test_a_text_is_told_by_its_common_words_and_letters(text, language):
    assert guess_language(text) == language


def test_a_books_own_words_tell_the_language_of_a_question():
    assert guess_language("Köttel?", lambda word, language: language == "en") == "en"


@pytest.mark.parametrize(
    ("languages", "following"), [("en", "en"), ("de en", "en de"), ("de en fr", "en fr de")]
)
def test_the_editions_follow_each_other_in_a_ring(languages, following):
    book = Book("b", {language: Edition("B", language, ()) for language in languages.split()})
    assert list(map(book.language_after, languages.split())) == following.split()

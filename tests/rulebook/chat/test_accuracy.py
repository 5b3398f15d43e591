import pytest
from support.questions import accuracy, held_out
from support.rulebooks import BUNDLED, bundled_chat


@pytest.mark.parametrize("language", ["de", "en"])
def test_new_questions_find_their_section(language):
    first, among_three = accuracy(
        {book: bundled_chat(book) for book in BUNDLED}, held_out(language), language
    )
    assert first >= 0.75
    assert among_three >= 0.92

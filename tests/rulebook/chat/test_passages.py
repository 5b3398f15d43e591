import pytest
from support.rulebooks import imported

from rulespal_desktop.rulebook.chat.passages import sentences, stretches


def cut(markdown):
    return stretches(imported("b", en=f"# Book\n\n## Part\n\n{markdown}").edition("en"))


@pytest.mark.parametrize(
    "expected",
    [
        ["Roll the die.", "Is it a six?", "Move!"],
        ['Shout "Panic!" so that all hear it.', "Then sweep."],
        ["Nimm z. B. Karte 3.", "In der 2. Runde ca. 5 Chips."],
        ["A. Stand still.", "Use set A.", "Nothing else."],
    ],
)
def test_sentences_end_where_a_reader_would_end_them(expected):
    text = " ".join(expected)
    assert [text[start:end] for start, end in sentences(text)] == expected


def test_a_list_stays_with_the_words_that_introduce_it():
    assert [one.text for one in cut("You need:\n\n- a die\n- a cup\n\nThen begin.")] == [
        "You need:\na die\na cup",
        "Then begin.",
    ]


def test_our_note_is_never_quoted_together_with_the_printed_rule():
    parts = cut("Roll.\n\n> [!NOTE]\n> We think.\n\nMove.")
    assert [(one.text, one.note) for one in parts] == [
        ("Roll.", False),
        ("We think.", True),
        ("Move.", False),
    ]


@pytest.mark.parametrize("piece", ["The ship sails on. ", "word ", "x"])
def test_a_long_paragraph_is_cut_up_and_nothing_is_lost(piece):
    parts = [one.text for one in cut(piece * 2000)]
    assert max(map(len, parts)) <= 600
    assert "".join(parts).replace(" ", "") == (piece * 2000).replace(" ", "")

import pytest
from msgspec.structs import replace
from support.rulebooks import imported

from rulespal_desktop.rulebook.chat.passages import sentences, stretches_of

RULE = "A ship that stops on a black space must give one of its crates to the pirates at once. "


def cut(markdown, *, ours=False):
    return stretches_of(
        replace(imported("b", en=f"# Book\n\n## Part\n\n{markdown}"), imported=not ours), "en"
    )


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
    assert [one.text for one in cut("You need:\n\n- a die\n- a cup\n\nThen begin.", ours=True)] == [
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


def test_short_paragraphs_are_joined_to_passages_of_300_to_600_characters():
    lengths = [len(one.text) for one in cut(f"{RULE}\n\n" * 30)]
    assert 300 <= min(lengths) <= max(lengths) <= 600


@pytest.mark.parametrize("before", range(1, 14))
@pytest.mark.parametrize(
    "exception", ["Exception: not at night.", "Ausnahme: nicht nachts.", "But not at night."]
)
def test_a_rule_is_never_parted_from_its_exception(before, exception):
    parts = cut(f"{RULE}\n\n" * before + f"Cannons fire.\n\n{exception}\n\n" + f"{RULE}\n\n" * 5)
    assert any(f"Cannons fire.\n{exception}" in one.text for one in parts)


def test_an_imprint_is_never_joined_to_a_rule():
    assert [(one.text, one.aside) for one in cut("Most coins win.\n\n© 2020 Pier Games Ltd")] == [
        ("Most coins win.", False),
        ("© 2020 Pier Games Ltd", True),
    ]

import unicodedata

import pytest

from rulespal_desktop.rulebook.search.grammar import grammar_of
from rulespal_desktop.rulebook.search.words import fold, folded, located


@pytest.mark.parametrize(
    "spellings",
    [
        ["Würfel", "WÜRFEL", "wuerfel", "wurfel", unicodedata.normalize("NFD", "Würfel"), "Wür\u00adfel"],
        ["Straße", "strasse", "STRASSE", "STRAẞE"],
        ["Köttel", "Koettel", "kottel"],
        ["ﬁgure", "figure"],
    ],
)
def test_all_spellings_of_a_word_agree(spellings):
    assert {tuple(folded(spelling)) for spelling in spellings} == {(fold(spellings[-1]),)}


def test_an_e_that_is_no_umlaut_stays():
    assert folded("neuen bauen Abenteuer quest clues") == ["neuen", "bauen", "abenteuer", "quest", "clues"]


def test_places_point_into_the_original_text():
    text = "Große Wu\u0308rfel, ﬁne!"
    words, places = located(text)
    assert words == ("grosse", "wurfel", "fine")
    assert [text[start:end] for start, end in places] == ["Große", "Wu\u0308rfel", "ﬁne"]


@pytest.mark.parametrize(
    ("language", "forms"),
    [
        ("de", "Karte Karten"),
        ("de", "würfeln würfelt würfelst gewürfelt"),
        ("de", "ziehen zieht gezogen zog"),
        ("de", "umdrehen umgedreht umzudrehen"),
        ("de", "gewinnen gewinnt gewonnen"),
        ("de", "Buch Bücher"),
        ("en", "swap swaps swapped swapping"),
        ("en", "draw drew drawn"),
        ("en", "die dice"),
        ("en", "rescue rescued rescues"),
    ],
)
def test_inflections_share_a_stem(language, forms):
    assert len(set(map(grammar_of(language).stem, folded(forms)))) == 1


@pytest.mark.parametrize(("language", "words"), [("de", "Spiel Spieler"), ("en", "drop droppings")])
def test_different_words_keep_different_stems(language, words):
    assert len(set(map(grammar_of(language).stem, folded(words)))) == 2

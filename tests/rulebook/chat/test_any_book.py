import pytest
from support.rulebooks import HARBOUR, bundled_chat, imported

from rulespal_desktop.rulebook.chat import remarks
from rulespal_desktop.rulebook.chat.chat import Chat

FERRY = """# Fähre

## Vorbereitung

Mischt die Karten. Jeder erhält fünf davon.

## Zu zweit

Legt die grünen Laternen zurück in die Schachtel.

## Ablauf

Reihum setzt jeder über. Die jüngste Person macht den Anfang.
Niemand darf mehr als sieben Karten auf der Hand halten.

## Spielende

Das Spiel endet, sobald der Flussstapel zum zweiten Mal leer wird.
Passiert das mitten in einem Zug, etwa beim Anlegen, wird dieser noch vollständig ausgeführt.

## Wertung

Wer die meisten Münzen besitzt, gewinnt. Bei Gleichstand zählen die Laternen.

Uferlicht Spiel + Buch GmbH, Am Steg 1, Musterstadt

© Uferlicht Spiel + Buch GmbH

## Impressum

Autorin des Spiels ist die Fährfrau. Das Spiel endet nie.
"""


@pytest.fixture(scope="module")
def ferry():
    return Chat(imported("faehre", de=FERRY))


@pytest.mark.parametrize(
    ("german", "english", "words"),
    [
        ("Wer fängt an?", "Who goes first?", "jüngste"),
        ("Wann endet das Spiel?", "When is the game over?", "zum zweiten Mal"),
        ("Wie gewinnt man?", "How do I win?", "meisten Münzen"),
        ("Was gilt bei einem Unentschieden?", "What if we have the same score?", "Gleichstand"),
        ("Gibt es ein Handlimit?", "Is there a hand limit?", "sieben Karten"),
        ("Mit wie vielen Karten starten wir?", "How many cards do we start with?", "fünf"),
        ("Was ändert sich mit 2 Spielern?", "What changes with two players?", "grünen Laternen"),
        ("Wer ist die Autorin?", "Who is the author?", "Fährfrau"),
    ],
)
def test_what_is_asked_of_any_game_is_understood_in_both_languages(ferry, german, english, words):
    for question in (german, english):
        answer = ferry.ask(question, "en")
        assert words in answer.passages[0].sentence_text, question
        assert not answer.unsure


def test_the_imprint_stays_behind_the_rules(ferry):
    assert ferry.ask("Spiel", "de").passages[0].section == "spielende"
    assert not any("Impressum" in one for one in ferry.ask("Spiel", "de").follow_ups)


def test_it_is_said_when_the_book_is_in_the_other_language(ferry):
    assert [one.to("en") for one in remarks.about(ferry.ask("Who goes first?", "de"))] == [
        "This rulebook is in German, and I quote it as it is."
    ]
    assert not list(remarks.about(ferry.ask("Wer fängt an?", "en")))


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Hello there!", "greeting"),
        ("Guten Morgen", "greeting"),
        ("ok, thank you very much", "thanks"),
        ("Vielen Dank!", "thanks"),
        ("Hi, who starts?", None),
    ],
)
def test_small_talk_gets_a_friendly_line_and_no_passage(text, kind):
    answer = bundled_chat("schattenwald").ask(text, "en")
    assert (answer.small_talk, bool(answer.passages)) == (kind, not kind)


@pytest.mark.parametrize(
    "question", ["what's the weather tomorrow", "Wie wird das Wetter morgen?", "weather?"]
)
def test_words_that_the_book_lacks_get_no_passage(question):
    for chat in (bundled_chat("schattenwald"), Chat(imported("harbour", en=HARBOUR))):
        assert not chat.ask(question, "en").passages


def test_one_known_word_among_strange_ones_makes_a_guess():
    answer = Chat(imported("harbour", en=HARBOUR)).ask("Which airline flies to the island on Sundays?", "en")
    assert answer.passages
    assert answer.unsure


def test_a_sign_tells_two_cards_apart():
    chat = Chat(
        imported(
            "b",
            en="# B\n\n## Headwind\n\nThe -2 card slows you.\n\n## Tailwind\n\nThe +2 card speeds you up.",
        )
    )
    assert [chat.ask(f"What does {card} do?", "en").passages[0].section for card in ("+2", "-2")] == [
        "tailwind",
        "headwind",
    ]

import pytest
from support.rulebooks import HARBOUR

from rulespal_desktop.rulebook.chat.answer import HouseRule
from rulespal_desktop.rulebook.chat.notes import BookNotes
from rulespal_desktop.rulebook.chat.shelf import named_book
from rulespal_desktop.rulebook.markdown import parse_markdown
from rulespal_desktop.storage.books.asking import LibraryChat, Question
from rulespal_desktop.storage.books.library import Library
from rulespal_desktop.storage.notes import Notes

FAQ = "# Harbour FAQ\n\n## Whales\n\nA whale carries your ship past the pirates."
CASTLE = (
    "# Castle Siege\n\n## Setup\n\nDeal nine cards to each player.\n\n## Dragons\n\nA dragon burns one tower."
)
ATTACHED = Notes().attaching("harbour-faq", "harbour")


@pytest.fixture
def library(folders):
    library = Library(folders.books)
    for text in (HARBOUR, FAQ, CASTLE):
        library.add(parse_markdown(text, "en"))
    return library


@pytest.fixture
def ask(library, folders):
    library_chat = LibraryChat(library, folders.cache)
    return lambda book, text, *more, **options: library_chat.ask(Question(book, text, "en", *more, **options))


def places(answer):
    return [(passage.book, passage.section) for passage in answer.passages]


@pytest.mark.parametrize(
    ("question", "place"),
    [
        ("What does a dragon burn?", ("castle-siege", "dragons")),
        ("What drives off the pirates?", ("harbour", "pirates")),
        ("Where does the fog sheet go?", ("schattenwald", "the-fog")),
    ],
)
def test_the_shelf_finds_the_book_that_has_the_answer(ask, question, place):
    assert places(ask("all", question))[0] == place


def test_a_name_picks_the_book_and_a_follow_up_stays_with_it(ask):
    answer = ask("all", "How many cards are dealt in Castle Siege?")
    assert (answer.game, answer.bare) == ("castle-siege", "How many cards are dealt?")
    assert {book for book, _ in places(answer)} == {"castle-siege"}
    assert ask("all", "and the dragon?", previous=answer).game == "castle-siege"


@pytest.mark.parametrize(
    ("question", "named"),
    [
        ("Wer beginnt bei Köttel-Alarm?", ("k", "Wer beginnt?")),
        ("harbour: who starts", ("h", "who starts")),
        ("Whales in Harbour FAQ", ("f", "Whales")),
        ("Who starts the game?", None),
        ("What are the rules for cards?", None),
        ("Can a sheep ride in a boat?", None),
    ],
)
def test_only_a_name_names_a_book(question, named):
    titles = {
        "k": ["Shaun the Sheep: Köttel-Alarm"],
        "h": ["Harbour"],
        "f": ["Harbour FAQ"],
        "g": ["Game Rules"],
    }
    assert named_book(question, titles | {"t": ["Ticket to Ride"]}) == named


def test_a_large_shelf_is_narrowed_down_by_the_search(library, ask):
    for number in range(12):
        library.add(parse_markdown(f"# A{number}\n\n## Part\n\nRoll {number} dice.", "en"))
    assert places(ask("all", "What does a dragon burn?"))[0] == ("castle-siege", "dragons")


def test_an_attached_book_is_searched_with_its_game_under_its_own_name(ask):
    assert not ask("harbour", "What does a whale do?").passages
    best = ask("harbour", "What does a whale do?", ATTACHED).passages[0]
    assert (best.book, best.book_title) == ("harbour-faq", "Harbour FAQ")
    assert places(ask("harbour", "What drives off pirates?", ATTACHED))[:2] == [
        ("harbour", "pirates"),
        ("harbour-faq", "whales"),
    ]


def test_a_pin_comes_first_for_that_question_in_other_words_and_for_no_other(ask):
    passage = ask("harbour", "lighthouse").passages[0]
    notes = Notes({"harbour": BookNotes().with_pin("Who steals a card?", passage)})
    for question in ("who is stealing cards", "Wer klaut eine Karte?"):
        best, *others = ask("harbour", question, notes).passages
        assert (best.text, best.pinned) == (passage.text, True)
        assert passage.text not in [other.text for other in others]
    assert not ask("harbour", "Who steals a crate?", notes).passages[0].pinned
    assert notes.of("harbour").without_pin(best) == BookNotes()


def test_a_pin_finds_its_passage_in_a_book_that_was_read_anew(library, ask):
    notes = Notes({"harbour": BookNotes().with_pin("Beacon?", ask("harbour", "lighthouse").passages[0])})
    library.remove("harbour")
    library.add(
        parse_markdown(HARBOUR.replace("## Setup", "## Before\n\nSit down.").replace("middle", "midle"), "en")
    )
    assert ask("harbour", "Beacon?", notes).passages[0].sentence_text.endswith("in the midle of the table.")


def test_a_pin_does_not_show_a_folded_rule(ask):
    passage = ask("schattenwald", "Where does the fog sheet go?").passages[0]
    notes = Notes({"schattenwald": BookNotes().with_pin("Mist?", passage)})
    answer = ask("schattenwald", "Mist?", notes, hidden={"schattenwald": {"the-fog"}})
    assert ("schattenwald", "the-fog") not in places(answer)


def test_a_house_rule_is_found_by_its_question_and_by_its_words(ask):
    rule = HouseRule("Who starts?", "The owner of the parrot rolls first.", "harbour")
    notes = Notes({"harbour": BookNotes().with_house_rule(rule)})
    for book, question in (
        ("harbour", "Wer beginnt?"),
        ("harbour", "parrot owner"),
        ("all", "Who starts in Harbour?"),
    ):
        assert ask(book, question, notes).house_rules == (rule,)
    assert ask("harbour", "When does a storm start?", notes).house_rules == ()


def test_attachments_follow_their_books():
    assert ATTACHED.attaching("harbour", "sea").attached("sea") == ["harbour-faq", "harbour"]
    assert ATTACHED.merging("hafen", "harbour").attached("hafen") == ["harbour-faq"]
    assert ATTACHED.without("harbour") == ATTACHED.attaching("harbour-faq", "") == Notes()

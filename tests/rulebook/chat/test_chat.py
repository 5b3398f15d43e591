import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.rulebooks import BUNDLED, HARBOUR, bundled, bundled_chat, imported

from rulespal_desktop.i18n import LANGUAGES
from rulespal_desktop.rulebook.chat.chat import Chat
from rulespal_desktop.rulebook.chat.topics import load_topics


def sentence(answer):
    best = answer.passages[0]
    return best.text[slice(*best.sentence)]


def converse(book, *questions, **more):
    answer = None
    for question in questions:
        answer = bundled_chat(book).ask(question, "en", previous=answer, **more)
    return answer


def assert_only_quotes(book, answer):
    for passage in answer.passages:
        section = book.edition(answer.language).section(passage.section)
        end = passage.start + len(passage.text)
        assert section.text[passage.start : end] == passage.text
        assert 0 <= passage.sentence[0] < passage.sentence[1] <= len(passage.text)
        ours = {
            line.note == "note" for line in section.lines if line.start < end and line.end > passage.start
        }
        assert ours == {passage.note}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("book", BUNDLED)
def test_every_question_that_may_be_suggested_gets_its_own_answer_word_for_word(book, language):
    for topic in load_topics(bundled(book)):
        answer = bundled_chat(book).ask(topic.questions[language][0], "de" if language == "en" else "en")
        section = bundled(book).edition(language).section(topic.section)
        assert sentence(answer) == section.text[slice(*topic.answer[language])], answer.question
        assert_only_quotes(bundled(book), answer)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["and ", "box ", "Eule ", '"', "2 ", "\udc80"]) | st.text(max_size=6)))
def test_whatever_is_asked_the_answer_is_a_quotation(pieces):
    assert_only_quotes(bundled("schattenwald"), converse("schattenwald", "Who starts?", "".join(pieces)))


def test_the_next_two_passages_are_offered():
    answer = converse("schattenwald", "When may I trade my box?")
    assert len({(passage.section, passage.start) for passage in answer.passages}) == 3


def test_a_question_without_a_language_of_its_own_follows_the_conversation_or_the_setting():
    assert bundled_chat("schattenwald").ask("Eichelschling?", "de").language == "de"
    assert converse("schattenwald", "Wer beginnt?", "Eichelschling?").language == "de"
    assert converse("schattenwald", "Eichelschling?").language == "en"


@pytest.mark.parametrize(
    ("book", "question", "words"),
    [
        ("koettel-alarm", "we have equal points, who won?", "no tie-break"),
        ("koettel-alarm", "Gibt es einen Solomodus?", "kein Solospiel"),
        ("schattenwald", "what do the envelopes contain", "do not tell"),
        ("schattenwald", "Was ist das Mindestalter?", "ab 7 Jahren"),
    ],
)
def test_where_the_printed_rules_are_silent_our_note_says_so(book, question, words):
    answer = converse(book, question)
    assert answer.passages[0].note
    assert words in sentence(answer)


def test_slips_of_the_finger_are_understood():
    assert "2 cards in its front" in sentence(
        converse("schattenwald", "how many cardz in the frnt compartmnt")
    )


@pytest.mark.parametrize("question", ["", "???", "What is the capital of France?"])
def test_a_question_with_none_of_the_books_words_gets_no_passage(question):
    assert converse("schattenwald", question).passages == ()


@pytest.mark.parametrize(
    ("book", "questions", "words"),
    [
        ("schattenwald", ["How many owls do we need?", "and with two players?"], "2 owls each"),
        ("schattenwald", ["How does the bonus work?", "and with two players?"], "tick off 2 each"),
        ("schattenwald", ["Wie funktioniert der Bonus?", "und zu zweit?"], "je 2 abhaken"),
        (
            "schattenwald",
            ["Can I swap boxes?", "How often can I do that?", "Does it cost anything?"],
            "is free",
        ),
        ("koettel-alarm", ["How many tokens with 2 droppings left?", "and with five?"], "4 to 6 | 1"),
        (
            "koettel-alarm",
            ["What if my dropping falls off?", "and someone else's?"],
            "into the hole for them",
        ),
    ],
)
def test_a_follow_up_stays_with_the_subject(book, questions, words):
    assert words in sentence(converse(book, *questions))


@pytest.mark.parametrize("question", ["Who starts?", "And who starts?"])
def test_a_new_subject_is_not_dragged_back_to_the_old(question):
    assert converse("schattenwald", "How many owls do we need?", question).passages[0].section == "game-flow"


def test_a_folded_section_is_neither_quoted_nor_suggested_but_owned_up_to():
    hidden = bundled("schattenwald").folded([])
    answer = converse("schattenwald", "Where does the fog sheet go in the box?", hidden=hidden)
    assert answer.folded
    assert answer.passages
    assert hidden.isdisjoint(passage.section for passage in answer.passages)
    offered = (*answer.follow_ups, *bundled_chat("schattenwald").suggestions("en", hidden))
    assert [converse("schattenwald", one, hidden=hidden).folded for one in offered] == [False] * 8


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("What does a storm do?", "A storm sends your ship back to the pier."),
        ("How do I get rid of pirates with a cannon?", "A cannon drives them off."),
        ("How many cards does everybody receive?", "Shuffle the cards and deal four to each player."),
        ("Wie viele Karten werden ausgeteilt?", "Shuffle the cards and deal four to each player."),
    ],
)
def test_an_imported_book_answers_without_any_data(question, words):
    assert sentence(Chat(imported("harbour", en=HARBOUR)).ask(question, "en")) == words


def test_an_imported_book_suggests_only_what_it_can_answer():
    chat = Chat(imported("harbour", en=HARBOUR))
    assert {one: chat.ask(one, "en").passages[0].section for one in chat.suggestions("en")} == {
        "What is the goal of the game?": "goal",
        "How do we set up the game?": "setup",
        "What do I do on my turn?": "your-turn",
        "What does “Pirates” say?": "pirates",
    }


def test_a_book_of_headings_alone_has_nothing_to_say():
    chat = Chat(imported("bare", en="# Bare\n\n## Setup\n\n## Goal"))
    assert (chat.ask("setup", "en").passages, chat.suggestions("en")) == ((), ())


def test_a_word_without_end_does_not_hold_up_a_book():
    chat = Chat(imported("odd", en=f"{HARBOUR}\n## Code\n\n{'crate' * 20_000}"))
    assert chat.ask("What does the cannon do to a crate?", "en").passages[0].section == "pirates"

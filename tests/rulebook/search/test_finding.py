import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.rulebooks import BUNDLED, HARBOUR, bundled, imported

from rulespal_desktop.rulebook.search.index import SearchIndex

FILLER = "Nothing of note happens here. " * 200
BOOKS = {
    **{book: bundled(book) for book in BUNDLED},
    "harbour": imported("harbour", en=HARBOUR),
    "long": imported("long", en=f"# Long\n\n## All\n\nA gull. {FILLER}A gull eats the anchor. {FILLER}"),
    "dorf": imported(
        "dorf",
        de="# Dorf\n\n## Eins\n\nDas Abenteuerbuch liegt an der Straße.\n\n## Zwei\n\nDie Laternen leuchten.",
    ),
}


@pytest.fixture(scope="module")
def index():
    index = SearchIndex()
    index.sync(dict.fromkeys(BOOKS, "1"), BOOKS.__getitem__)
    yield index
    index.close()


def sections(index, query, language="en", book="schattenwald", **more):
    return [hit.section for hit in index.search(query, language, book=book, **more)]


def marked(text, spans):
    return [text[start:end] for start, end in spans]


@pytest.mark.parametrize(
    ("query", "word"),
    [
        ("Buch ", "Abenteuerbuch"),
        ("Abenteuer ", "Abenteuerbuch"),
        ("strasse", "Straße"),
        ("laterne ", "Laternen"),
        ("Lat", "Laternen"),
        ("Latrenen ", "Laternen"),
        ("Abentuee", "Abenteuerbuch"),
    ],
)
def test_a_word_is_found_and_highlighted_as_the_book_writes_it(index, query, word):
    (hit,) = index.search(query, "de", book="dorf")
    assert marked(hit.snippet, hit.spans) == [word]


def test_umlauts_may_be_typed_in_any_way_at_every_keystroke(index):
    for spelling in "Würfel", "WÜRFEL", "wuerfel", "wurfel":
        for length in range(3, len(spelling) + 1):
            assert sections(index, spelling[:length], "de", "koettel-alarm")[0] == "game-play"


def test_a_finished_word_is_no_prefix(index):
    assert sections(index, "La", "de", "dorf") == ["zwei"]
    assert sections(index, "La ", "de", "dorf") == []


def test_two_words_typed_as_one_are_found(index):
    assert "components" in sections(index, "Köttelchips", "de", "koettel-alarm")


def test_a_heading_outranks_a_mention(index):
    assert sections(index, "fog") == ["the-fog", "adjustments"]


def test_the_word_itself_outranks_its_compounds_and_completions():
    text = "# T\n\n## A\n\nHourglass here.\n\n## B\n\nGlass here.\n\n## C\n\nGlassy here."
    index = SearchIndex()
    index.sync({"t": ""}, lambda _: imported("t", en=text))
    assert sections(index, "glass", book="t") == ["b", "c", "a"]


def test_all_words_must_match_unless_no_section_has_them_all(index):
    assert sections(index, "crate cannon", book="harbour") == ["pirates"]
    assert set(sections(index, "lighthouse cannon", book="harbour")) == {"setup", "pirates"}


def test_a_question_is_searched_for_by_its_telling_words(index):
    assert sections(index, "Where is the lighthouse?", book="harbour") == ["setup"]


@pytest.mark.parametrize("query", ['"black space"', "„black space“", "“Black Space”"])
def test_quotes_ask_for_those_words_in_that_order(index, query):
    (hit,) = index.search(query, "en", book="harbour")
    assert marked(hit.snippet, hit.spans) == ["black space"]
    assert sections(index, '"space black"', book="harbour") == []


@pytest.mark.parametrize(
    ("query", "language", "section"),
    [("Nebel", "en", "the-fog"), ("owls", "de", "the-owls"), ("Aussparung", "en", "the-protective-amulets")],
)
def test_a_word_of_one_language_finds_the_section_in_the_other(index, query, language, section):
    hit = index.search(query, language, book="schattenwald")[0]
    assert (hit.section, hit.language) == (section, language)
    assert hit.title == bundled("schattenwald").edition(language).section(section).title


def test_a_word_that_only_the_other_edition_has_finds_the_same_section(index):
    english, german = (index.search("Aussparung", language, book="schattenwald") for language in ("en", "de"))
    assert [(hit.section, hit.language) for hit in english] == [(german[0].section, "en")]


def test_the_english_die_is_not_the_german_article(index):
    assert {hit.book for hit in index.search("die ", "en")} - {"dorf"} == {"koettel-alarm", "harbour"}


def test_players_words_find_the_books(index):
    hit = index.search("poo ", "en", book="koettel-alarm")[0]
    assert "droppings" in marked(hit.snippet, hit.spans)


def test_a_book_in_one_language_is_shown_in_that(index):
    assert [(hit.book, hit.language) for hit in index.search("Laternen", "en")] == [("dorf", "de")]


@pytest.mark.parametrize("query", ["fog", "Nebel"])
@pytest.mark.parametrize("book", ["schattenwald", None])
def test_hidden_sections_are_not_found_in_either_language(index, query, book):
    assert sections(index, query, book=book, hidden={"schattenwald": {"the-fog"}}) == ["adjustments"]


def test_the_snippet_shows_where_the_words_meet_however_long_the_section(index):
    (hit,) = index.search("gull anchor", "en", book="long")
    assert hit.snippet.startswith("A gull eats the anchor.")
    assert marked(hit.snippet, hit.spans) == ["gull", "anchor"]
    assert len(hit.snippet) < 200


def test_the_matcher_highlights_any_text(index):
    text = "🎲 Der Wür\u00adfel wird gewürfelt."
    matcher = index.matcher("wuerfel", "de", "koettel-alarm")
    assert marked(text, matcher.spans(text))[0] == "Wür\u00adfel"


@pytest.mark.parametrize("query", ["", "   ", "?!", '""', "xqzvw", "\u00ad"])
def test_nothing_finds_nothing(index, query):
    assert index.search(query, "en") == []


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.lists(
        st.sampled_from([*"\"*()-^:'%\0 ", " NEAR ", " OR ", "fog", "title:", "\udc80"]) | st.text(max_size=4)
    )
)
def test_any_text_is_a_query(index, pieces):
    for hit in index.search("".join(pieces), "en", limit=3):
        assert all(0 <= start < end <= len(hit.snippet) for start, end in hit.spans)


@pytest.mark.parametrize(
    ("query", "marked"), [('"+2"', ["+2"]), ('"-2"', ["−2"]), ('"the +2 card"', ["The +2 card"])]
)
def test_a_sign_in_quotes_is_part_of_the_number(query, marked):
    text = "# B\n\n## A\n\n2-2\n\n## B\n\nThe −2, 2.\n\n## C\n\nThe +2 card gives 2, not +20."
    index = SearchIndex()
    index.sync({"b": ""}, lambda _: imported("b", en=text))
    (hit,) = index.search(query, "en")
    assert [hit.snippet[start:end] for start, end in hit.spans] == marked


def test_a_word_of_the_thesaurus_that_the_book_lacks_is_no_slip():
    book = imported("nah", de="# Nah\n\n## Eins\n\nDer Rest ist gleich. Dann zählt der Stand.")
    index = SearchIndex()
    index.sync({"nah": "1"}, lambda _: book)
    assert sections(index, "Reststand ", "de", "nah") == ["eins"]
    assert sections(index, "Gleichstand ", "de", "nah") == []
    index.close()

import re

import pytest
from PySide6.QtGui import QFontMetricsF
from support import poppler

from rulespal_desktop.rulebook.document import Edition, Note, Paragraph, Section, Span, Table
from rulespal_desktop.storage.books.library import Library
from rulespal_desktop.ui.kit.fonts import display_font
from rulespal_desktop.ui.rulebook.booklet import Booklet


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path / "books")


def booklet(library, book_id):
    return Booklet(library, library.entry(book_id))


def imported(library, *sections):
    entry, _ = library.add(Edition("<i>House</i> rules", "en", sections))
    return Booklet(library, entry)


def letters(text):
    return re.sub(r"\W", "", text)


@pytest.mark.parametrize(
    ("book_id", "language", "paper"), [("schattenwald", "de", "a4"), ("koettel-alarm", "en", "letter")]
)
def test_the_contents_give_the_page_on_which_each_section_begins(printed, library, book_id, language, paper):
    pdf = printed(booklet(library, book_id), language, paper, outline=True)
    contents, *pages = texts = poppler.page_texts(pdf)
    assert set(poppler.page_sizes(pdf)) == {poppler.MILLIMETRES[paper]}
    assert not poppler.bitmaps(pdf)
    for number, text in enumerate(texts, 1):
        assert re.search(rf"(Seite|Page) {number} (von|of) {len(texts)}$", text)
    for section in library.book(book_id).edition(language).sections:
        (number,) = re.findall(rf"(?:\d|Inhalt|Contents) {re.escape(section.heading)} (?=(\d+))", contents)[
            :1
        ]
        opening = section.heading + (section.lines[0].text[:12] if section.lines else "")
        page = letters(pages[int(number) - 2])
        assert letters(section.heading) in page
        assert letters(opening.removeprefix(section.heading)) in page, "a heading stays with its text"


def test_an_outline_rulebook_has_no_colour(printed, library):
    pdf = printed(booklet(library, "koettel-alarm"), outline=True)
    for page in range(1, len(poppler.page_sizes(pdf)) + 1):
        image = poppler.render(pdf, page)
        assert poppler.is_grey(image)
        assert poppler.margins_are_clear(image)


def test_spoilers_are_left_out(printed, library):
    text = poppler.text(
        printed(booklet(library, "schattenwald"), outline=True, milestones=frozenset({"fog"}))
    )
    assert "The Fog" in text
    assert "The Owls" not in text


def test_every_word_is_printed_once_however_the_pages_break(printed, library):
    def run(name, count):
        return (Span(" ".join(f"{name}x{index}" for index in range(count))),)

    table = Table((), tuple((run(f"a{row}", 14), run(f"b{row}", 3)) for row in range(50)))
    long_blocks = (Paragraph(run("p", 900)), Note("tip", (Paragraph(run("n", 800)),)), table)
    short = (Section(f"s{n}", f"Part {n}", 1, (Paragraph(run(f"s{n}", n)),)) for n in range(1, 91))
    sections = (Section("long", "Long", 1, long_blocks), *short)
    text = poppler.text(printed(imported(library, *sections)))
    written = " ".join(section.text for section in sections)
    assert re.findall(r"\w+x\d+", text) == re.findall(r"\w+x\d+", written)
    assert text.count("Part 90 ") == 2, "the contents go on over a second page"
    assert "<i>House</i> rules" in text


def test_the_text_is_eleven_points_high(printed, library):
    word = "Donaudampfschiff"
    pdf = printed(imported(library, Section("a", "Ships", 1, (Paragraph((Span(word),)),))))
    expected = QFontMetricsF(display_font(1100)).horizontalAdvance(word) / 100
    assert dict(poppler.words(pdf))[word].width() == pytest.approx(expected, rel=0.02)


def test_a_book_with_one_edition_is_printed_in_its_language_throughout(printed, library):
    book = imported(library, Section("aim", "Aim", 1, (Paragraph((Span("Win."),)),)))
    contents = poppler.page_texts(printed(book, "de"))[0]
    assert "Contents" in contents
    assert "Page 1 of 2" in contents

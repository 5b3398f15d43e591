from contextlib import closing

import pypdfium2
import pytest
from support.imports import saved
from support.pdfs import pdf, prose, text

from rulespal_desktop.rulebook.pages import Pages
from rulespal_desktop.rulebook.placement import Box
from rulespal_desktop.storage.books.importing import import_file
from rulespal_desktop.ui.rulebook.page.cut_out import _Piece, quote_of
from rulespal_desktop.ui.rulebook.page.upright import turns_to_read
from rulespal_desktop.ui.services.rulebooks.searcher import Mark

FILLER = "All of the players think of the wind in their turn. " * 8
QUOTED = "Light the beacon"
PAGE = text(50, 780, "Sailing", 20, bold=True) + prose(50, 750, f"{FILLER}{QUOTED} at dusk. {FILLER}")


@pytest.fixture
def cut_out(services, tmp_path):
    def draw(rotation=0, height=48):
        path = tmp_path / f"{rotation}.pdf"
        with closing(pypdfium2.PdfDocument(saved(tmp_path, "upright.pdf", pdf(PAGE)))) as document:
            document[0].set_rotation(rotation)
            document[0].set_cropbox(20, 90, 580, 830)
            document.save(path)
        library = services.rulebooks.library
        book = library.book(import_file(library, path).entry.id)
        section = book.edition("en").sections[-1]
        start = section.text.index(QUOTED)
        quote = quote_of(services.rulebooks, book, [Mark("en", section.id, start, start + len(QUOTED))])
        with closing(Pages(quote.path)) as pages:
            return _Piece(quote, 300, height, 16, 1).draw(pages)

    return draw


def points(image):
    return {(x, y): image.pixelColor(x, y) for x in range(image.width()) for y in range(image.height())}


def marked(image):
    """The left, top, right and bottom of the highlighter's stroke."""
    xs, ys = zip(*(at for at, colour in points(image).items() if colour.name() == "#fff176"), strict=True)
    return min(xs), min(ys), max(xs), max(ys)


@pytest.mark.parametrize("height", [44, 52])
def test_the_lines_around_fade_out_and_the_quoted_words_stay_dark(cut_out, height):
    image = cut_out(height=height)
    left, top, right, bottom = marked(image)
    lightness = {at: colour.lightness() for at, colour in points(image).items()}
    ends = (0, image.width() - 1), (0, image.height() - 1)
    assert min(value for (x, y), value in lightness.items() if x in ends[0] or y in ends[1]) > 240
    assert min(lightness[x, y] for x in range(left, right) for y in range(top, bottom)) < 60


@pytest.mark.parametrize("rotation", [90, 180, 270])
def test_the_words_of_a_turned_page_are_shown_upright(cut_out, rotation):
    assert marked(cut_out(rotation)) == pytest.approx(marked(cut_out()), abs=3)


def test_a_list_of_single_words_is_not_taken_for_a_turned_page():
    assert turns_to_read([Box(1, 0.1, row / 50, 0.2, (row + 0.8) / 50) for row in range(5)]) == 0

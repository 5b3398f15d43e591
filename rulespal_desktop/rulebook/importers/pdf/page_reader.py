"""Reads one page: the words that a reader would see, its figures, and whether it needs recognition."""

from contextlib import closing
from typing import NamedTuple

import pypdfium2

from rulespal_desktop.rulebook.importers.pdf.drawings import apply_drawings
from rulespal_desktop.rulebook.importers.pdf.fonts import Unmapped
from rulespal_desktop.rulebook.importers.pdf.glyphs import read_words
from rulespal_desktop.rulebook.importers.pdf.objects import read_objects, read_tags, struck_by_annotations
from rulespal_desktop.rulebook.importers.pdf.text import Page, Word, letter_count
from rulespal_desktop.rulebook.importers.pdf.visibility import sort_by_sight

_FEW_LETTERS = 150  # A picture page may still carry a heading, a footer or the scanner's stamp.
_SHAPES_OF_A_TEXT = 60  # Letters that were turned into outlines.
_SMALLEST_TYPE = 3.5


class Reading(NamedTuple):
    page: Page
    needs_recognition: bool
    layer: list[Word]  # The file's own recognition of the page.


def read_page(source: pypdfium2.PdfPage, number: int, unmapped: Unmapped) -> Reading:
    page = Page(number, *source.get_size())
    objects = read_objects(source)
    with closing(source.get_textpage()) as textpage:
        drawn = read_words(textpage.raw, objects.to_shown, read_tags(source), unmapped)
    visible, layer = sort_by_sight(source, objects, drawn)
    broken = unmapped.broken_fonts(visible)
    struck = struck_by_annotations(source, objects.to_shown)
    smallest = min(_SMALLEST_TYPE, max((word.style.size for word in visible), default=0) / 2)
    page.words = _without_shadows(
        [
            word
            for word in visible
            if word.style.font not in broken
            and word.style.size >= smallest
            and not (struck and any(rect.holds(word.on_page) for rect in struck))
        ]
    )
    letters = letter_count(page.words)
    pictured = sum(rect.area for rect in objects.images) > page.width * page.height / 10
    is_picture = letters < _FEW_LETTERS and (pictured or len(objects.shapes) > _SHAPES_OF_A_TEXT)
    apply_drawings(page, objects)
    page.has_art_on_top = any(rect.top < page.height / 2 for rect in (*objects.images, *objects.shapes))
    return Reading(page, bool(broken) or is_picture or letter_count(layer) > letters, layer)


def _without_shadows(words: list[Word]) -> list[Word]:
    """Shadowed and outlined type is printed twice, almost in the same place."""
    kept = []
    places: dict[str, list[Word]] = {}
    for word in words:
        near = min(word.style.size / 4, (word.right - word.left) / 2)
        twins = places.setdefault(word.text, [])
        for twin in twins[-200:]:
            if abs(twin.left - word.left) < near > abs(twin.baseline - word.baseline):
                break
        else:
            twins.append(word)
            kept.append(word)
    return kept

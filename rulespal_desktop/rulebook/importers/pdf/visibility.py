"""Tells the words that show from those that do not, by drawing the page with and without them.

That one test covers clipping, switched-off layers, text under a picture, white on white and invisible ink.
"""

import ctypes
import math
from typing import Any

import pypdfium2
import pypdfium2.raw as pdfium
from PIL import Image, ImageChops

from rulespal_desktop.rulebook.importers.pdf.glyphs import Drawn
from rulespal_desktop.rulebook.importers.pdf.objects import Objects, shown
from rulespal_desktop.rulebook.importers.pdf.text import Rect, Word
from rulespal_desktop.rulebook.pages import render
from rulespal_desktop.rulebook.placement import Box

_PIXELS = 600_000
_FAINTEST = 10  # Of 255.
_IS_INK = bytes(level > _FAINTEST for level in range(256))
_MOST_PASSES = 3
_FILLED, _INVISIBLE, _FIRST_CLIPPING_MODE = 0, 3, 4


def sort_by_sight(
    page: pypdfium2.PdfPage, objects: Objects, drawn: list[Drawn]
) -> tuple[list[Word], list[Word]]:
    """The words that show, and those in invisible ink, as a scanner's own recognition leaves them."""
    if not drawn or _hides_nothing(page, objects):
        return [word for word, _ in drawn], []
    modes = [pdfium.FPDFTextObj_GetTextRenderMode(handles[0]) for _, handles in drawn]
    # Letters that are a window onto a picture show without drawing anything themselves.
    seen = {id(word) for (word, _), mode in zip(drawn, modes, strict=True) if mode >= _FIRST_CLIPPING_MODE}
    inked = [entry for entry, mode in zip(drawn, modes, strict=True) if mode != _INVISIBLE]
    if inked:
        seen |= _seen(page, objects.texts, inked)
    hidden = [word for (word, _), mode in zip(drawn, modes, strict=True) if mode == _INVISIBLE]
    return [word for word, _ in drawn if id(word) in seen], hidden


def _hides_nothing(page: pypdfium2.PdfPage, objects: Objects) -> bool:
    """Dark, unclipped text that lies on an otherwise empty page needs no drawing."""
    if objects.images or objects.shapes or objects.has_forms or pdfium.FPDFPage_GetAnnotCount(page):
        return False
    sheet = Rect(0, 0, *page.get_size())
    red, green, blue, opacity = (ctypes.c_uint() for _ in range(4))
    edges = [ctypes.c_float() for _ in range(4)]
    for handle in objects.texts:
        is_plain = (
            pdfium.FPDFTextObj_GetTextRenderMode(handle) == _FILLED
            and pdfium.FPDFPageObj_GetFillColor(handle, red, green, blue, opacity)
            and max(red.value, green.value, blue.value) < 128 < opacity.value
            and pdfium.FPDFClipPath_CountPaths(pdfium.FPDFPageObj_GetClipPath(handle)) <= 0
            and not pdfium.FPDFPageObj_CountMarks(handle)  # A mark may name a layer.
            and not pdfium.FPDFPageObj_HasTransparency(handle)
            and pdfium.FPDFPageObj_GetBounds(handle, *edges)
        )
        rect = shown(objects.to_shown, *(edge.value for edge in edges))
        if not is_plain or rect.common(sheet) != rect:
            return False
    return True


def _seen(page: pypdfium2.PdfPage, texts: list[Any], drawn: list[Drawn]) -> set[int]:
    scale = math.sqrt(_PIXELS / max(1, math.prod(page.get_size())))
    seen = set()
    _switch(texts, on=False)
    bare = _picture(page, scale)
    width, height = bare.size
    for group in _passes(drawn):
        handles = list({id(handle): handle for _, own in group for handle in own}.values())
        _switch(handles, on=True)
        ink = ImageChops.difference(bare, _picture(page, scale)).convert("L").tobytes().translate(_IS_INK)
        _switch(handles, on=False)
        for word, _ in group:
            left, top, right, bottom = _core(word).turned(-word.turns)
            start, end = max(0, int(left * scale)), min(width, int(right * scale) + 1)
            rows = range(max(0, int(top * scale)), min(height, int(bottom * scale) + 1))
            for row in rows if start < end else ():
                if ink.find(1, row * width + start, row * width + end) >= 0:
                    seen.add(id(word))
                    break
    _switch(texts, on=True)
    return seen


def _passes(drawn: list[Drawn]) -> list[list[Drawn]]:
    """Text that lies over other text is drawn apart, or hidden words would pass for the visible ones."""
    objects: dict[int, list[Drawn]] = {}
    for entry in drawn:
        objects.setdefault(id(entry[1][0]), []).append(entry)
    passes: list[tuple[list[Drawn], set[tuple[int, int, int]]]] = [([], set()) for _ in range(_MOST_PASSES)]
    for entries in objects.values():
        cells = {
            (word.turns, x, int(word.baseline // 4) + row)
            for word, _ in entries
            for x in range(int(word.left // 4) + 1, int(min(word.right, word.left + 400) // 4))
            for row in (0, -1)
        }
        group, taken = next((found for found in passes if found[1].isdisjoint(cells)), passes[-1])
        group += entries
        taken |= cells
    return [group for group, _ in passes if group]


def _core(word: Word) -> Rect:
    """Without the edges, into which a neighbour may reach. A dot or a dash may stand anywhere."""
    rect = word.rect
    if not any(map(str.isalnum, word.text)):
        return rect
    inset = min(rect.width / 4, word.style.size / 3)
    return Rect(rect.left + inset, word.baseline - 0.6 * word.style.size, rect.right - inset, word.baseline)


def _switch(handles: list[Any], *, on: bool) -> None:
    for handle in handles:
        pdfium.FPDFPageObj_SetIsActive(handle, on)


def _picture(page: pypdfium2.PdfPage, scale: float) -> Image.Image:
    data, width, height = render(page, Box(1), scale)
    return Image.frombytes("RGB", (width, height), data)

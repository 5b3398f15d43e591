"""The text of a PDF page as fragments: stretches of one line without a wide gap, with place and style."""

import ctypes
import math
import re
import unicodedata
from dataclasses import dataclass
from itertools import groupby
from typing import Any, NamedTuple

import pypdfium2.raw as pdfium

from rulespal_desktop.rulebook.importers.cleaning import clean

# TeX and others print "ü" as a "u" and a separate accent, anywhere in the stream.
_ACCENTS = {"¨": "\u0308", "´": "\u0301", "`": "\u0300", "ˆ": "\u0302", "˜": "\u0303", "¸": "\u0327"}
_ACCENTS |= {mark: mark for mark in _ACCENTS.values()}
# PDFium's marks for a hyphen at a line's end, Word's bullets, and the ligatures of TeX's bitmap fonts.
_SUBSTITUTES = {
    "\x02": "-",
    "\ufffe": "-",
    "\xad": "-",
    "\x1b": "ff",
    "\x1c": "fi",
    "\x1d": "fl",
    "\x1e": "ffi",
}
_SUBSTITUTES |= dict.fromkeys("\uf0b7\uf0a7\uf0d8\uf076\uf0fc\uf06c\uf06e", "•")
_BOLD_FONT = re.compile(r"(?i)bold|black|heavy|demi|-medi|cmbx|sfbx|cmssbx")
_ITALIC_FONT = re.compile(r"(?i)ital|oblique|-\w*it$|cmti|sfti")
WIDE_GAP = 0.8  # In font sizes: more than a space, and less than the gutter between columns.


class Style(NamedTuple):
    size: float
    bold: bool
    italic: bool


class Run(NamedTuple):
    text: str
    style: Style


@dataclass(slots=True)
class Fragment:
    left: float
    right: float
    baseline: float  # Grows up the page.
    size: float
    runs: list[Run]

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs)


@dataclass(slots=True)
class _Glyph:
    text: str
    left: float
    right: float
    baseline: float
    style: Style
    spaced: bool


def read_fragments(textpage: Any) -> list[list[Fragment]]:
    """A list for each direction in which the page's text runs, the main one first."""
    directions = sorted(_glyphs(textpage).values(), key=len, reverse=True)
    return [found for glyphs in directions if (found := _fragments(_with_accents(glyphs)))]


def _glyphs(textpage: Any) -> dict[int, list[_Glyph]]:
    found: dict[int, list[_Glyph]] = {}
    box = pdfium.FS_RECTF()
    owner, spaced = None, False
    style, turns, baseline = Style(0, False, False), None, 0.0
    for index in range(pdfium.FPDFText_CountChars(textpage)):
        code = pdfium.FPDFText_GetUnicode(textpage, index)
        char = chr(code) if 0 < code <= 0x10FFFF else "\ufffd"
        if char in " \r\n\t\xa0":
            spaced = True
            continue
        # Style and baseline hold for a whole text object, and asking for them is slow.
        text_object = bytes(pdfium.FPDFText_GetTextObject(textpage, index))
        if text_object != owner:
            owner = text_object
            style, turns, baseline = _setting(textpage, index)
        if turns is not None and pdfium.FPDFText_GetLooseCharBox(textpage, index, box):
            start, end = (box.bottom, box.top) if turns % 2 else (box.left, box.right)
            left, right = (start, end) if turns < 2 else (-end, -start)
            glyph = _Glyph(_SUBSTITUTES.get(char, char), left, right, baseline, style, spaced)
            found.setdefault(turns, []).append(glyph)
        spaced = False
    return found


def _setting(textpage: Any, index: int) -> tuple[Style, int | None, float]:
    """The style, the quarter turns of the text (None for a slanted watermark), and its baseline."""
    matrix, x, y = pdfium.FS_MATRIX(), ctypes.c_double(), ctypes.c_double()
    name, flags = ctypes.create_string_buffer(128), ctypes.c_int()
    pdfium.FPDFText_GetMatrix(textpage, index, matrix)
    pdfium.FPDFText_GetCharOrigin(textpage, index, x, y)
    pdfium.FPDFText_GetFontInfo(textpage, index, name, len(name), flags)
    font = name.value.decode("latin-1")
    # The font's own size is often 1, with the real one in the matrix.
    size = abs(pdfium.FPDFText_GetFontSize(textpage, index)) * math.hypot(matrix.c, matrix.d)
    quarters = math.atan2(matrix.b, matrix.a) / (math.pi / 2)
    if not math.isfinite(size + quarters + x.value + y.value) or abs(quarters - round(quarters)) > 0.2:
        return Style(0, False, False), None, 0
    turns = round(quarters) % 4
    style = Style(max(1, round(size * 2) / 2), bool(_BOLD_FONT.search(font)), bool(_ITALIC_FONT.search(font)))
    return style, turns, (y.value, -x.value, -y.value, x.value)[turns]


def _with_accents(glyphs: list[_Glyph]) -> list[_Glyph]:
    """Puts each loose accent on the letter that it is printed over."""
    kept = []
    carried = False
    for index, glyph in enumerate(glyphs):
        if glyph.text in _ACCENTS and (letter := _letter_under(glyph, glyphs, index)):
            letter.text = letter.text.replace("ı", "i") + _ACCENTS[glyph.text]
            carried = glyph.spaced
            continue
        glyph.spaced |= carried
        carried = False
        kept.append(glyph)
    return kept


def _letter_under(accent: _Glyph, glyphs: list[_Glyph], index: int) -> _Glyph | None:
    middle = (accent.left + accent.right) / 2
    if unicodedata.combining(accent.text) and accent.right - accent.left < 0.1:
        return glyphs[index - 1] if index else None
    for glyph in glyphs[max(0, index - 200) : index + 200]:
        under = glyph.left <= middle <= glyph.right and glyph.text.isalpha() and glyph is not accent
        if under and abs(glyph.baseline - accent.baseline) < glyph.style.size / 2:
            return glyph
    after = glyphs[index + 1] if index + 1 < len(glyphs) else None
    return after if accent.text == "¨" and after and after.text in "aouAOU" and not after.spaced else None


def _fragments(glyphs: list[_Glyph]) -> list[Fragment]:
    groups: list[list[_Glyph]] = []
    for glyph in glyphs:
        last = groups[-1][-1] if groups else None
        size = max(glyph.style.size, last.style.size) if last else 0
        if (
            last
            and abs(glyph.baseline - last.baseline) < size / 2
            and last.left - size / 2 <= glyph.left < last.right + WIDE_GAP * size
        ):
            # An accent that was moved may have left a false space behind.
            if glyph.spaced and glyph.left - last.right > size / 20:
                glyph.text = " " + glyph.text
            groups[-1].append(glyph)
        else:
            groups.append([glyph])

    fragments = {}
    for group in groups:
        runs = [
            Run(text, style)
            for style, same in groupby(group, key=lambda glyph: glyph.style)
            if (text := clean("".join(glyph.text for glyph in same)))
        ]
        middle = group[len(group) // 2]
        fragment = Fragment(group[0].left, group[-1].right, middle.baseline, middle.style.size, runs)
        if fragment.text.strip():
            # Shadowed and outlined type is printed twice, almost in the same place.
            fragments[fragment.text, round(fragment.left / 6), round(fragment.baseline / 6)] = fragment
    return list(fragments.values())

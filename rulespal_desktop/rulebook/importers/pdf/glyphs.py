"""Gathers the characters of a page into words, in the order of the file's tags or else of the file."""

import ctypes
import math
import re
import sys
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import Any, NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium

from rulespal_desktop.rulebook.importers.cleaning import clean
from rulespal_desktop.rulebook.importers.pdf.fonts import Unmapped
from rulespal_desktop.rulebook.importers.pdf.text import Style, Word

# TeX and others print "ü" as a "u" and a separate accent, anywhere in the stream.
_ACCENTS = {"¨": "\u0308", "´": "\u0301", "`": "\u0300", "ˆ": "\u0302", "˜": "\u0303", "¸": "\u0327"}
_ACCENTS |= {mark: mark for mark in _ACCENTS.values()}
_BOLD_FONT = re.compile(r"(?i)bold|black|heavy|demi|-medi(?!um)|-bd|cmbx|sfbx|cmssbx")
_ITALIC_FONT = re.compile(r"(?i)ital|oblique|-\w*it$|cmti|sfti")
_SPACES = frozenset({9, 10, 13, 32, 0xA0, *range(0x2000, 0x200B), 0x202F})
_FILLED_AND_STROKED = 2  # How word processors fake bold type.


class Setting(NamedTuple):
    """What holds for a whole text object."""

    handle: Any
    style: Style
    turns: int | None  # None for slanted text, such as a watermark.
    rank: int  # In the order of the tags.


@dataclass(slots=True)
class _Glyph:
    text: str
    left: float
    right: float
    baseline: float
    setting: Setting
    spaced: bool


Drawn = tuple[Word, list[Any]]  # With the text objects that draw it.


def read_words(
    textpage: Any, to_shown: pypdfium2.PdfMatrix, tags: dict[int, int], unmapped: Unmapped
) -> list[Drawn]:
    glyphs = _with_accents(_glyphs(textpage, to_shown, tags, unmapped))
    _mark_wide_fs(glyphs, unmapped)
    groups: list[list[_Glyph]] = []
    for glyph in glyphs:
        if groups and _touches(last := groups[-1][-1], glyph):
            is_level = last.baseline == glyph.baseline or not _is_raised(last, glyph)
            if is_level and (last.setting is glyph.setting or last.setting.style == glyph.setting.style):
                groups[-1].append(glyph)
                continue
            glyph.spaced = False
        else:
            glyph.spaced = True
        groups.append([glyph])
    # PDFium sorts the pieces of a line from the left of the page, also where the line is upside down.
    rows = groupby(groups, key=lambda group: group[0].setting.turns == 2 and round(group[0].baseline))
    groups = [g for row, same in rows for g in sorted(same, key=lambda g: g[0].left if row else 0)]
    groups.sort(key=lambda group: group[0].setting.rank)
    return [drawn for group in groups if (drawn := _word(group))[0].text]


def _word(glyphs: list[_Glyph]) -> Drawn:
    first = glyphs[0]
    text = "".join([glyph.text for glyph in glyphs])
    text = sys.intern(text if text.isascii() else clean(text).strip())
    right, setting = max([glyph.right for glyph in glyphs]), first.setting
    word = Word(text, first.left, right, first.baseline, setting.style, first.spaced, setting.turns or 0)
    if glyphs[-1].setting is setting:
        return word, [setting.handle]
    return word, list({id(glyph.setting): glyph.setting.handle for glyph in glyphs}.values())


def _mark_wide_fs(glyphs: list[_Glyph], unmapped: Unmapped) -> None:
    """An "f" that takes far more room than the others of its font is a ligature."""
    advances = [
        (glyph, (min(after.left, glyph.right) - glyph.left) / glyph.setting.style.size, after.spaced)
        for before, glyph, after in zip([None, *glyphs], glyphs, glyphs[1:], strict=False)
        if glyph.text == "f" and after.left > glyph.left and not (before and before.left == glyph.left)
    ]
    narrowest: dict[str, float] = {}
    for glyph, advance, _ in advances:
        narrowest[glyph.setting.style.font] = min(advance, narrowest.get(glyph.setting.style.font, advance))
    for glyph, advance, ends_word in advances:
        # Where no letter follows, the width includes the hook that hangs over.
        least, times = (0.52, 1.6) if ends_word else (0.42, 1.35)
        if advance > max(least, times * narrowest[glyph.setting.style.font]):
            glyph.text = unmapped.wide_f(glyph.setting.style.font, advance)


def _touches(last: _Glyph, glyph: _Glyph) -> bool:
    size = glyph.setting.style.size
    if last.setting is not glyph.setting:
        size = max(size, last.setting.style.size)
    # PDFium sees a space wherever an accent or a raised mark made the pen jump.
    widest = size / 20 if glyph.spaced else size / 2
    return (
        last.setting.turns == glyph.setting.turns
        and abs(glyph.baseline - last.baseline) < 0.6 * size
        and last.left - size / 2 <= glyph.left < last.right + widest
    )


def _is_raised(last: _Glyph, glyph: _Glyph) -> bool:
    return abs(glyph.baseline - last.baseline) > glyph.setting.style.size / 4


def _glyphs(
    textpage: Any, to_shown: pypdfium2.PdfMatrix, tags: dict[int, int], unmapped: Unmapped
) -> list[_Glyph]:
    glyphs: list[_Glyph] = []
    ranks = {content: rank for rank, content in enumerate(tags)}
    box, x, y = pdfium.FS_RECTF(), ctypes.c_double(), ctypes.c_double()
    owner, spaced, typed, baseline = None, True, False, 0.0
    setting = Setting(None, Style(1), None, 0)
    for index in range(pdfium.FPDFText_CountChars(textpage)):
        code = pdfium.FPDFText_GetUnicode(textpage, index)
        if code in _SPACES:
            spaced, typed = True, typed or not pdfium.FPDFText_IsGenerated(textpage, index)
            continue
        handle = pdfium.FPDFText_GetTextObject(textpage, index)
        if is_new := bytes(handle) != owner:  # Asking for the style is slow.
            owner = bytes(handle)
            content = pdfium.FPDFPageObj_GetMarkedContentID(handle) if tags else -1
            style, turns = _style_and_turns(textpage, index, handle, to_shown, tags.get(content, 0))
            setting = Setting(handle, style, turns, ranks.get(content, setting.rank))
            (ax, ay, a0), (dx, dy, d0) = _axes(to_shown.get(), turns or 0)
        if setting.turns is None or not pdfium.FPDFText_GetLooseCharBox(textpage, index, box):
            continue
        if is_new or spaced:
            pdfium.FPDFText_GetCharOrigin(textpage, index, x, y)
            baseline = dx * x.value + dy * y.value + d0
        start, end = ax * box.left + ay * box.bottom + a0, ax * box.right + ay * box.top + a0
        if start > end:
            start, end = end, start
        if code == 2 and pdfium.FPDFText_IsHyphen(textpage, index):
            text = "-"
        else:
            guessed = bool(pdfium.FPDFText_HasUnicodeMapError(textpage, index))
            text = unmapped.character(code, setting.style.font, guessed)
        if math.isfinite(start + end + baseline):
            glyph = _Glyph(text, start, end, baseline, setting, spaced)
            if typed and glyphs and glyphs[-1].left < glyph.left:  # An overhang must not swallow the space.
                glyphs[-1].right = min(glyphs[-1].right, glyph.left - setting.style.size / 8)
            glyphs.append(glyph)
        spaced = typed = False
    return glyphs


@lru_cache(16)
def _axes(to_shown: tuple[float, ...], turns: int) -> tuple[tuple[float, ...], tuple[float, ...]]:
    """The factors of the file's x and y, and a constant: for the way along the text, and down from it."""
    a, b, c, d, e, f = to_shown
    ways = (a, c, e), (b, d, f), (-a, -c, -e), (-b, -d, -f)
    return ways[turns], ways[(turns + 1) % 4]


def _style_and_turns(
    textpage: Any, index: int, handle: Any, to_shown: pypdfium2.PdfMatrix, level: int
) -> tuple[Style, int | None]:
    raw, name, flags = pdfium.FS_MATRIX(), ctypes.create_string_buffer(128), ctypes.c_int()
    channels = [ctypes.c_uint() for _ in range(4)]
    pdfium.FPDFText_GetMatrix(textpage, index, raw)
    pdfium.FPDFText_GetFontInfo(textpage, index, name, len(name), flags)
    pdfium.FPDFText_GetFillColor(textpage, index, *channels)
    matrix = pypdfium2.PdfMatrix.from_raw(raw).multiply(to_shown)
    # The font's own size is often 1, with the real one in the matrix.
    size = abs(pdfium.FPDFText_GetFontSize(textpage, index)) * math.hypot(matrix.c, matrix.d)
    quarters = math.atan2(matrix.b, matrix.a) / (math.pi / 2)
    if not math.isfinite(size + quarters) or abs(quarters - round(quarters)) > 0.2:
        return Style(1), None
    font = name.value.decode("latin-1").rpartition("+")[2]
    if not font:  # A bitmap font has no name, and may have any scale.
        font = f"#{pdfium.FPDFText_GetFontSize(textpage, index):.1f}"
    stroked = pdfium.FPDFTextObj_GetTextRenderMode(handle) == _FILLED_AND_STROKED
    red, green, blue = (channel.value // 64 for channel in channels[:3])
    style = _style(max(1, round(size * 2) / 2), font, stroked, red * 16 + green * 4 + blue, level)
    return style, round(quarters) % 4


@lru_cache(1024)
def _style(size: float, font: str, stroked: bool, colour: int, level: int) -> Style:
    bold, italic = stroked or bool(_BOLD_FONT.search(font)), bool(_ITALIC_FONT.search(font))
    return Style(size, bold, italic, font, colour, heading_level=level)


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
        if under and abs(glyph.baseline - accent.baseline) < glyph.setting.style.size / 2:
            return glyph
    after = glyphs[index + 1] if index + 1 < len(glyphs) else None
    if accent.text == "¨" and after and after.text in "aouAOU" and not after.spaced:
        after.left = min(after.left, accent.left)
        return after
    return None

"""Characters that a font does not name: ligatures, ornaments, or all of them if the font is broken."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache

from rulespal_desktop.rulebook.document import SYMBOL
from rulespal_desktop.rulebook.importers.pdf.text import Word

ORNAMENT = "\U000ffffd"  # A dingbat: a bullet if it starts a line, and else an icon.
_FIRST_STAND_IN = 0xF0000
_STAND_IN = re.compile("[\U000f0000-\U000ffffc]")
_ORNAMENT_FONT = re.compile(r"(?i)dingbat|wingding|webding|ornament")
_WORD_BULLETS = "\uf0b7\uf0a7\uf0d8\uf076\uf0fc\uf06c\uf06e"
_CALIBRI_LIGATURES = {"Ɵ": "ti", "Ʃ": "tt", "ƫ": "tti", "ƞ": "tf"}  # Glyph numbers, taken for letters.
_SWAPPED_BYTES = {ord(letter) << 8: letter for letter in "filt"}  # In ligatures from InDesign.
_TEX = {0x10: "“", 0x11: "”", 0x12: "„", 0x15: "–", 0x16: "—", 0xFF: "ß", 0x88: "•"}
_TEX |= {0x1B: "ff", 0x1C: "fi", 0x1D: "fl", 0x1E: "ffi", 0x1F: "ffl"}
# Parts of common words, by which to tell what a glyph stands for.
_STEMS = {
    "fi": "first|five|fin[adei]|field|fig[hu]|fi[lt][lt]|fire|fish|fix|(?<!d)ifi[cez]|[eo]fi[lt]|ufig|^fit"
    "|afi[ks]|fi-$",
    "fl": "flip|fl[aä][gcm]|fl[eo][eow]|fly|fli[ce]|flu[cgs]|aufl[aeö]|pfl|nfli",
    "ff": "ffe[cknr]|^off|[aeiouö]ff(?:[aelnstu]|$)",
    "ffi": "ffic|ffiz",
    "ffl": "uffl|affl",
    "ft": "after|left|[aäu]ft|ift|[eo]fte|lfte|nft",
    "tt": "[aeiou]tt[aeily]|[aiu]tt$",
    "ti": "tion|tim[em]|ti[lv]e|ting|ntil|tig|tisch|tiv",
    "Th": "^Th(e|is|at|ese|ere|en|ey|ose|ree)$",
}
_SHORT_WORD = re.compile("(?i)the|of|and|to|you|is|der|die|das|und|ein|zu|le|la|de|et|el|il|en")


class Unmapped:
    """Gives each unnamed glyph of a book a stand-in, until its words tell what it is."""

    def __init__(self) -> None:
        self._stand_ins: dict[tuple[str, int], str] = {}
        self._guessed: Counter[str] = Counter()

    def character(self, code: int, font: str, guessed: bool) -> str:
        """`guessed`: the font says nothing, so `code` is merely the glyph's number."""
        if guessed:
            self._guessed[font] += 1
        elif 32 < code < 127 and not _is_ornament_font(font):
            return chr(code)
        char = chr(code) if code <= 0x10FFFF else "\ufffd"
        if char in _WORD_BULLETS or _is_ornament_font(font):
            return ORNAMENT
        if char in "\xad\ufffe":
            return "-"
        unnamed = code < 32 or 0x7F <= code < 0xA0 or 0xE000 <= code <= 0xF8FF or char == "\ufffd"
        if unnamed or code >= _FIRST_STAND_IN or (guessed and code >= 0xFF):
            return self._stand_in(font, code)
        return _CALIBRI_LIGATURES.get(char, char)

    def wide_f(self, font: str, width: float) -> str:
        """A ligature of which the font names only the first letter. Its width in ems tells it from others."""
        return self._stand_in(f"{font} {width:.2f}", ord("f"))

    def _stand_in(self, font: str, code: int) -> str:
        count = min(len(self._stand_ins), 0xFFFC)
        return self._stand_ins.setdefault((font, code), chr(_FIRST_STAND_IN + count))

    def broken_fonts(self, words: Iterable[Word]) -> set[str]:
        """The fonts in which the page just read spells nonsense."""
        texts = defaultdict(list)
        for word in words:
            texts[word.style.font].append(word.text)
        guessed, self._guessed = self._guessed, Counter()
        return {font for font, found in texts.items() if _is_nonsense(found, guessed[font])}

    def resolve(self, words: Iterable[Word]) -> None:
        """Writes letters for the stand-ins, or else the sign of an icon."""
        affected = [word for word in words if not word.text.isascii()]
        contexts = defaultdict(set)
        for word in affected:
            for stand_in in _STAND_IN.findall(word.text):
                contexts[stand_in].add(word.text.strip(".,:;!?()"))
        meanings = {
            ord(stand_in): _meaning(stand_in, code, contexts[stand_in])
            for (_, code), stand_in in self._stand_ins.items()
        }
        for word in affected:
            unswapped = word.text.translate(_SWAPPED_BYTES)
            is_latin = not re.search("[\u3000-\u9fff]", unswapped) and len(unswapped) > 1
            word.text = (unswapped if is_latin else word.text).translate(meanings)


@lru_cache(256)
def _is_ornament_font(font: str) -> bool:
    return bool(_ORNAMENT_FONT.search(font))


def _meaning(stand_in: str, code: int, contexts: set[str]) -> str:
    def votes(letters: str) -> float:
        count = 0.5 * (letters == _TEX.get(code))
        for context in contexts:
            place, word = context.index(stand_in), context.replace(stand_in, letters)
            found = re.finditer(_STEMS[letters], word if letters == "Th" else word.lower())
            lengths = [len(match[0]) for match in found if match.start() <= place < match.end()]
            count += 1 + (max(lengths) + len(letters)) / 100 if lengths else 0
        return count

    if code in _TEX and _TEX[code] not in _STEMS:
        return _TEX[code]
    is_f = code == ord("f")
    best = max((letters for letters in _STEMS if letters[0] == "f" or not is_f), key=votes)
    return best if votes(best) >= max(0.5, len(contexts) / 5) else "f" if is_f else SYMBOL


def _is_nonsense(words: list[str], guessed: int) -> bool:
    # Icons come singly or in rows of one kind, and numbers and rows of dots are no words.
    long = [word for word in words if len(set(word)) >= 3 and not re.fullmatch(r"[\d\W]*\d[\d\W]*", word)]
    characters = "".join(long).replace(".", "")
    if len(characters) >= 12 and sum(map(str.isalpha, characters)) < 0.5 * len(characters):
        return ORNAMENT not in characters
    is_guesswork = len(characters) > 150 and guessed > len(characters) / 2
    return is_guesswork and not any(map(_SHORT_WORD.fullmatch, words))

"""From bytes to text that is the same however the file was saved."""

import codecs
import contextlib
import re
import unicodedata

from rulespal_desktop.rulebook.importers.refusals import BINARY, RefusalError

# UTF-32 first: its little-endian mark begins like UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LEGACY_ENCODINGS = ("cp1252", "mac_roman", "cp850")
_LIKELY_LETTERS = "äöüßÄÖÜé„“”‘’–—•…€°×½"
_SAMPLE = 65_536
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1a\x1c-\x1f]")
_TERMINAL_STYLE = re.compile(r"\x1b\[[\d;]*m|.\x08(?=.)")  # Colours, and a manual page's overstruck letters.
_STRAY_BYTE = re.compile("[\udc80-\udcff]")
_LINE_END = re.compile("\r+\n|[\r\x0b\x85\u2028]")
# Controls, soft hyphens, zero-width and direction marks, surrogates, private use, object markers.
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069"
    "\ud800-\uf8ff\ufdd0-\ufdef\ufeff\ufffc\ufffe\uffff]"
)
_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u3000]")
_LIGATURE = re.compile("[\ufb00-\ufb06]")


def decode(data: bytes) -> str:
    text = _TERMINAL_STYLE.sub("", _decode(data).rstrip("\0"))
    sample = text[:_SAMPLE]
    if len(_CONTROL.findall(sample)) > 2 + len(sample) // 50:
        raise RefusalError(BINARY)
    return clean(text)


def clean(text: str) -> str:
    """Unifies line ends, spaces, ligatures and accents, and drops what cannot be seen."""
    text = re.sub("[\f\u2029]", "\n\n", _LINE_END.sub("\n", text))
    text = _SPACE.sub(" ", _INVISIBLE.sub("", text))
    text = _LIGATURE.sub(lambda ligature: unicodedata.normalize("NFKC", ligature[0]), text)
    return unicodedata.normalize("NFC", text)


def _decode(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    sample = data[:_SAMPLE]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if abs(even - odd) > len(sample) // 4:
        return data.decode("utf-16-be" if even > odd else "utf-16-le", "replace")
    with contextlib.suppress(UnicodeDecodeError):
        return data.decode("utf-8-sig")
    mixed = data.decode("utf-8-sig", "surrogateescape")
    if re.search("[äöüßÄÖÜé„“”’–•]", mixed):
        # UTF-8 with a few bytes pasted in from Windows.
        return _STRAY_BYTE.sub(lambda m: bytes([ord(m[0]) - 0xDC00]).decode("cp1252", "replace"), mixed)
    # General detectors guess Baltic or Central European for short German text; ours is German or English.
    readings = (data.decode(encoding, "replace") for encoding in _LEGACY_ENCODINGS)
    return max(readings, key=_likelihood)


def _likelihood(text: str) -> int:
    # Another code page's umlauts come out as quotation marks and capitals in the middle of words.
    misplaced = len(re.findall(r"[a-z][„“”•ÄÖÜ€][a-z]", text))
    return sum(map(text.count, _LIKELY_LETTERS)) - 2 * misplaced

"""From bytes to text, whichever encoding an editor chose for a German or English file."""

import codecs
import contextlib
import re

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
_STRAY_BYTE = re.compile("[\udc80-\udcff]")


def decode_text(data: bytes) -> str:
    """Never fails: what is not text comes out as control and replacement characters."""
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

"""Makes a text the same however it was typed and saved."""

import re
import unicodedata

from rulespal_desktop.files import decode_text
from rulespal_desktop.rulebook.importers.refusals import BINARY, RefusalError

_SAMPLE = 65_536
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1a\x1c-\x1f]")
_TERMINAL_STYLE = re.compile(r"\x1b\[[\d;]*m|.\x08(?=.)")  # Colours, and a manual page's overstruck letters.
_LINE_END = re.compile("\r+\n|[\r\x0b\x85\u2028]")
# Controls, soft hyphens, zero-width and direction marks, surrogates, private use, object markers.
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069"
    "\ud800-\uf8ff\ufdd0-\ufdef\ufeff\ufffc\ufffe\uffff]"
)
_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u3000]")
_LIGATURE = re.compile("[\ufb00-\ufb06]")


def readable_text(data: bytes) -> str:
    text = _TERMINAL_STYLE.sub("", decode_text(data).rstrip("\0"))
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

"""Text that Qt-free code hands to a user, in a language that is chosen only when it is shown.

Messages are `Phrase`s: Qt's lupdate finds each `translate` call, and the same .ts catalogues serve the
window and the command line. Content such as a chapter's story is `Localized`: it brings its own languages.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Literal, get_args

import msgspec

from rulespal_desktop.resources import TRANSLATIONS

Language = Literal["de", "en"]
LANGUAGES: tuple[Language, ...] = get_args(Language)
# Each language goes by its own name, so that it can be found from any other.
LANGUAGE_NAMES: dict[Language, str] = {"de": "Deutsch", "en": "English"}


class Localized(msgspec.Struct, frozen=True):
    de: str
    en: str

    @staticmethod
    def of(text_in: Callable[[Language], str]) -> "Localized":
        return Localized(**{language: text_in(language) for language in LANGUAGES})

    def to(self, language: Language) -> str:
        text: str = getattr(self, language)
        return text


@dataclass(frozen=True)
class Phrase:
    """A message with its arguments. Those may be phrases, localized texts, or tuples to list with commas."""

    context: str
    source: str
    comment: str = ""
    count: int | None = None
    arguments: Mapping[str, object] = field(default_factory=dict, hash=False)

    def format(self, **arguments: object) -> "Phrase":
        return replace(self, arguments={**self.arguments, **arguments})

    def to(self, language: Language) -> str:
        forms = _catalogue(language).get((self.context, self.source, self.comment), (self.source,))
        text = forms[0] if self.count in (None, 1) else forms[-1]
        if self.count is not None:
            text = text.replace("%n", str(self.count))
        if not self.arguments:
            return text
        return text.format_map({name: _render(value, language) for name, value in self.arguments.items()})


def translate(context: str, source: str, comment: str = "", count: int | None = None) -> Phrase:
    """Mark `source` for translation. The arguments are those of `QCoreApplication.translate`."""
    return Phrase(context, source, comment, count)


# Within a sentence a language is named in that sentence's language.
LANGUAGE_WORDS: dict[Language, Phrase] = {
    "de": translate("Languages", "German"),
    "en": translate("Languages", "English"),
}


def language_of(locale_name: str) -> Language | None:
    """The language of a name such as `de_AT.UTF-8` or `en-GB`, if we speak it."""
    code = locale_name.replace("-", "_").partition("_")[0].partition(".")[0].lower()
    return next((language for language in LANGUAGES if language == code), None)


def _render(value: object, language: Language) -> object:
    if isinstance(value, Phrase | Localized):
        return value.to(language)
    if isinstance(value, tuple):
        return ", ".join(str(_render(part, language)) for part in value)
    return value


@cache
def _catalogue(language: Language) -> dict[tuple[str, str, str], tuple[str, ...]]:
    from xml.etree import ElementTree

    catalogue = {}
    for path in sorted(TRANSLATIONS.glob(f"*_{language}.ts")):
        for context in ElementTree.parse(path).iterfind("context"):
            name = context.findtext("name", "")
            for message in context.iterfind("message"):
                nodes = message.findall("translation/numerusform") or message.findall("translation")
                forms = tuple(node.text or "" for node in nodes)
                if forms and all(forms):
                    catalogue[name, message.findtext("source", ""), message.findtext("comment", "")] = forms
    return catalogue

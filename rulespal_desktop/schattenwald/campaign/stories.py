"""A pack's words. Where one language lacks a text, the other stands in."""

from collections.abc import Callable
from typing import NamedTuple

from rulespal_desktop.i18n import LANGUAGES, Language, Localized, translate
from rulespal_desktop.schattenwald.campaign.defects import Defect, in_chapter, quoted
from rulespal_desktop.schattenwald.campaign.entries import Entry, fold
from rulespal_desktop.schattenwald.campaign.files import PackFolder
from rulespal_desktop.schattenwald.campaign.pack import Rank, Words

MAX_TITLE_LENGTH = 80
MAX_TEXT_LENGTH = 2000


class Story(NamedTuple):
    title: Localized
    diplomas: dict[Rank, Localized]
    chapters: list[Words]


def read_story(folder: PackFolder, chapter_count: int, defects: list[Defect]) -> Story:
    """`chapter_count` is 0 if the chapters could not be read, and their words are then skipped."""
    names = {language: f"story.{language}.toml" for language in LANGUAGES}
    present = {language: name for language, name in names.items() if folder.has(name)}
    if not present:
        problem = translate("Pack", "At least one of these files is needed.")
        defects.append(Defect(" / ".join(names.values()), (), problem))
    files = _Editions({language: file for language, name in present.items() if (file := folder.read(name))})
    title = files.title()
    diplomas = files.each(lambda file: file.table("diplomas", "diplomas"))
    praise = {rank: diplomas.text(rank, MAX_TEXT_LENGTH) for rank in Rank}
    chapters = files.each(lambda file: file.table("chapter"))
    words = [_read_words(chapters, number) for number in range(1, chapter_count + 1)]
    if chapter_count:
        for table in chapters.entries.values():
            for key in table.unasked():
                problem = translate("Pack", "There is no such chapter in chapters.toml.")
                table.report(problem, f"[chapter.{quoted(key)}]")
    diplomas.close()
    files.close()
    return Story(title, praise, words)


def _read_words(chapters: "_Editions", number: int) -> Words:
    page = chapters.each(lambda table: table.table(str(number), in_chapter(number)))
    title, keys = page.title(), map(fold, Words.__struct_fields__[1:])
    words = Words(title, *(page.text(key, MAX_TEXT_LENGTH) for key in keys))
    page.close()
    return words


class _Editions:
    """The same table in each language's file."""

    def __init__(self, entries: dict[Language, Entry]) -> None:
        self.entries = entries

    def each(self, step: Callable[[Entry], Entry]) -> "_Editions":
        return _Editions({language: step(entry) for language, entry in self.entries.items()})

    def text(self, key: str, longest: int) -> Localized:
        found = {language: entry.text(key, longest) for language, entry in self.entries.items()}
        other = next(filter(None, found.values()), "")
        return Localized.of(lambda language: found.get(language) or other)

    def title(self) -> Localized:
        title = self.text("title", MAX_TITLE_LENGTH)
        if not title.en:
            for entry in self.entries.values():
                entry.require("title")
        return Localized.of(lambda language: " ".join(title.to(language).split()))

    def close(self) -> None:
        for entry in self.entries.values():
            entry.close()

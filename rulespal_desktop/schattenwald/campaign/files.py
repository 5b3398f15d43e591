"""A pack's folder: finding its files however they are spelled, and reading them however they were saved."""

import re
import tomllib
import unicodedata
from pathlib import Path

from rulespal_desktop.files import decode_text
from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.resources import resource_path
from rulespal_desktop.schattenwald.campaign.defects import Defect, FaultyPackError
from rulespal_desktop.schattenwald.campaign.entries import Entry

MAX_FILE_KIB = 256
# The parser's work grows with the square of the parts in a dotted key.
MAX_DOTS_IN_LINE = 100

_POSITION = re.compile(
    r"(?P<detail>.*) \(at (?:line (?P<line>\d+), column (?P<column>\d+)|end of document)\)"
)


class PackFolder:
    """Adds what goes wrong to `defects`, and goes on."""

    def __init__(self, path: Path, defects: list[Defect]) -> None:
        self._defects = defects
        try:
            # Pointing at one of the pack's files means the pack.
            self.path = (path.parent if path.is_file() else path).resolve()
            self._names = sorted(child.name for child in self.path.iterdir())
        except (OSError, ValueError, RuntimeError) as error:
            problem = translate("Pack", "This is not a folder that can be opened.")
            raise FaultyPackError([Defect(str(path), (), problem)]) from error

    def has(self, name: str) -> bool:
        return bool(self._spellings(name))

    def read(self, name: str) -> Entry | None:
        found = self._spellings(name)
        if not found:
            self._report(name, translate("Pack", "The file is missing."))
        elif len(found) > 1:
            self._report(
                name, translate("Pack", "Keep only one of these files: {names}.").format(names=found)
            )
        elif (text := self._text(found[0])) is not None and (
            table := self._parse(found[0], text)
        ) is not None:
            return Entry(table, found[0], (), self._defects)
        return None

    def _spellings(self, name: str) -> tuple[str, ...]:
        # Notepad adds .txt to a name, and Explorer hides that it did.
        return tuple(found for found in self._names if found.casefold().removesuffix(".txt") == name)

    def _text(self, name: str) -> str | None:
        try:
            path = (self.path / name).resolve(strict=True)
            if not path.is_relative_to(self.path) or not path.is_file():
                self._report(
                    name, translate("Pack", "This is not an ordinary file inside the pack’s folder.")
                )
                return None
            with path.open("rb") as file:
                raw = file.read(MAX_FILE_KIB * 1024 + 1)
        except (OSError, RuntimeError):
            self._report(name, translate("Pack", "The file cannot be read."))
            return None
        if len(raw) > MAX_FILE_KIB * 1024:
            problem = translate("Pack", "The file is larger than {size} KiB.")
            self._report(name, problem.format(size=MAX_FILE_KIB))
            return None
        # Our own campaign is known to be UTF-8, and opens sooner without the detector.
        return _tidy(raw.decode() if self.path == resource_path("campaign").resolve() else decode_text(raw))

    def _parse(self, name: str, text: str) -> dict[str, object] | None:
        too_deep = translate("Pack", "This is nested too deeply.")
        for number, line in enumerate(text.split("\n"), 1):
            if line.count(".") > MAX_DOTS_IN_LINE:
                problem = translate("Pack", "A line may hold at most {most} full stops.")
                self._report(name, problem.format(most=MAX_DOTS_IN_LINE), _line(number))
                return None
        try:
            return tomllib.loads(text)
        except RecursionError:
            self._report(name, too_deep)
        except ValueError as error:
            self._report_syntax(name, text, str(error))
        return None

    def _report_syntax(self, name: str, text: str, message: str) -> None:
        match = _POSITION.fullmatch(message)
        problem = translate(
            "Pack", "This is not valid TOML ({detail}). Check the quotes, commas and brackets."
        )
        problem = problem.format(detail=(match["detail"] if match else message)[:80])
        if match:
            self._report(name, problem, _line(int(match["line"] or text.rstrip().count("\n") + 1)))
        else:
            self._report(name, problem)

    def _report(self, name: str, problem: Phrase, *place: Phrase) -> None:
        self._defects.append(Defect(name, place, problem))


def _line(number: int) -> Phrase:
    return translate("Pack", "line {number}").format(number=number)


def _tidy(text: str) -> str:
    # Text copied from a web page brings no-break spaces, which nobody can see and TOML refuses.
    text = text.replace("\N{NO-BREAK SPACE}", " ")
    return unicodedata.normalize("NFC", re.sub(r"\r\n?", "\n", text))

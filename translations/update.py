"""Extract the strings of each area into its .ts catalogues and compile them.

python translations/update.py [AREA ...]
"""

import subprocess
import sys
import sysconfig
from pathlib import Path

from rulespal_desktop.i18n import LANGUAGES

HERE = Path(__file__).resolve().parent
PACKAGE = HERE.parent / "rulespal_desktop"
SOURCE_LANGUAGE = "en"

# A file belongs to the area with the longest matching prefix.
AREAS = {
    "shell": ("",),
    "kit": ("ui/kit/", "cli/main.py", "cli/console.py", "cli/play.py"),
    "installing": ("cli/display", "cli/menu_entry"),
    "search": ("rulebook/search", "rulebook/chat", "rulebook/semantic", "cli/books", "cli/search", "cli/ask"),
    "reader": (
        "rulebook/",
        "ui/rulebook/",
        "ui/typeset/",
        "ui/services/rulebooks/",
        "storage/kept_file",
        "storage/books/",
        "cli/read",
    ),
    "schattenwald": ("schattenwald/", "cli/simulate"),
    "campaign": ("schattenwald/campaign/", "schattenwald/record", "ui/schattenwald/", "cli/schattenwald/"),
    "box": ("ui/schattenwald/forest_box/",),
    "table": ("ui/schattenwald/table/", "ui/schattenwald/models/"),
    "koettel": ("koettel_alarm/", "ui/koettel_alarm/"),
    "printing": (
        "ui/printing/",
        "ui/schattenwald/printouts/",
        "ui/schattenwald/helper/",
        "cli/print",
        "schattenwald/tabletop/",
    ),
}


def sources(area: str) -> list[Path]:
    return [path for path in sorted(PACKAGE.rglob("*.py")) if _area_of(path) == area]


def update(area: str, folder: Path = HERE) -> None:
    files = [str(path) for path in sources(area)]
    for language in LANGUAGES:
        catalogue = folder / f"{area}_{language}.ts"
        # The source language needs a catalogue for its plurals alone.
        scope = ["-pluralonly"] if language == SOURCE_LANGUAGE else []
        languages = ["-source-language", SOURCE_LANGUAGE, "-target-language", language]
        _run(
            "lupdate", "-no-obsolete", "-locations", "none", *scope, *languages, *files, "-ts", str(catalogue)
        )
        _run("lrelease", str(catalogue))


def _area_of(path: Path) -> str:
    name = path.relative_to(PACKAGE).as_posix()
    matches = (
        (len(start), area) for area, starts in AREAS.items() for start in starts if name.startswith(start)
    )
    return max(matches)[1]


def _run(tool: str, *arguments: str) -> None:
    program = Path(sysconfig.get_path("scripts"), f"pyside6-{tool}")
    subprocess.run([program, "-silent", *arguments], check=True)


if __name__ == "__main__":
    for name in sys.argv[1:] or AREAS:
        update(name)

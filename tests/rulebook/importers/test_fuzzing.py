"""Damaged copies of good files are imported or refused. `--fuzz-minutes 10` gives each importer that long."""

import contextlib
import faulthandler
import gc
import io
import itertools
import time
import zipfile
from pathlib import Path
from random import Random

import pytest
from support.imports import saved

from rulespal_desktop.errors import UserError
from rulespal_desktop.resources import resource_path
from rulespal_desktop.rulebook.importers.draft import Recognition
from rulespal_desktop.rulebook.importers.files import read_rulebook

HERE = Path(__file__).parent
SHORT_RUN = 25
HUNG_AFTER_SECONDS = 120
MARKDOWN = resource_path("rulebooks", "koettel-alarm", "de.md").read_bytes()[:3000]
TYPED = b"RULES\n=====\n\n1. Setup\n\n  a) One card   2   3\n  b) Two car-\nds  4   5\n\n"
TEXT = TYPED + MARKDOWN.replace(b"#", b"")
HTML = (
    b"<title>T</title><main><h1 id=a>Game</h1><h2><button aria-expanded>Setup</button></h2>"
    b"<p hidden>One<sup>2</sup><ol start=3><li><a href=#a>card</a><ul><li><img alt=coin></ul></ol>"
    b"<blockquote>[!TIP] Go</blockquote><pre> x</pre><table><caption>c<tr><th colspan=2>a<tr>"
    b"<td rowspan=2>1<td>2</table><p class=MsoList style='margin-left:1in'>o b"
)
SIGNS = b"< > </ | - # * [ ]( ` \t \n \n\n 0 -1 99999 1e9 / ( & \x00 \xff \xc2\xb2 1. <td> <li> <table> q Q"
PIECES = [*SIGNS.split(b" "), b" "]


def samples(kind):
    if kind == "pdf":
        files = [path.read_bytes() for path in sorted(HERE.parent.rglob("*.pdf"))]
        return [content for content in files if len(content) < 60_000]
    texts = {"txt": [TEXT], "md": [MARKDOWN], "html": [HTML]}
    return texts.get(kind) or [path.read_bytes() for path in sorted(HERE.parent.rglob(f"*.{kind}"))]


def damaged(content, chance):
    data = bytearray(content)
    for _ in range(chance.choice((1, 3, 12))):
        start = chance.randrange(len(data) + 1)
        end = start + chance.choice((0, 1, 1, 8, 200))
        repeated = data[start:end] * chance.randrange(2, 30)
        data[start:end] = chance.choice((b"", chance.choice(PIECES), chance.randbytes(1), repeated))
    return bytes(data)


def damaged_inside(content, chance):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as source, zipfile.ZipFile(file, "w") as archive:
        for name in source.namelist():
            is_text = name in ("content.xml", "word/document.xml")
            archive.writestr(name, damaged(source.read(name), chance) if is_text else source.read(name))
    return file.getvalue()


@pytest.mark.parametrize("kind", ["txt", "md", "html", "pdf", "docx", "odt"])
def test_a_damaged_file_is_imported_or_refused(kind, tmp_path, request):
    originals, imported = samples(kind), 0
    deadline = time.monotonic() + 60 * request.config.getoption("--fuzz-minutes")
    for seed in itertools.count():
        if seed >= SHORT_RUN and time.monotonic() > deadline:
            break
        chance = Random(seed)
        original = chance.choice(originals)
        content = (damaged_inside if original.startswith(b"PK") else damaged)(original, chance)
        faulthandler.dump_traceback_later(HUNG_AFTER_SECONDS, exit=True, file=2)
        try:
            with contextlib.suppress(UserError):
                read_rulebook(saved(tmp_path, f"a.{kind}", content), recognition=Recognition(postponed=True))
                imported += 1
        finally:
            faulthandler.cancel_dump_traceback_later()
            gc.collect(0)  # The tests switch the collector off, and a parsed Word file is full of cycles.
    print(f"{kind}: {seed} files, {imported} imported, {time.process_time():.0f} CPU seconds")
    assert imported, "no damaged file got past the first check"

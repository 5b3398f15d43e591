"""Uses an installed copy as a German family would: `python3 packaging/smoke_test.py dist/rulespal/rulespal`.

It sees only what a user sees: output, files and windows. On Linux it plays with real keys under Xvfb.
Elsewhere it checks only that the window's process starts and stays up.
With `--meaning` after the program, it also downloads the chat's models (690 MB) and asks with them.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from environments import ROOT, tell

_PATIENCE, _DOWNLOAD_PATIENCE = 90, 1800
_NOT_INHERITED = ("DISPLAY", "PYTHON", "QT_", "RULESPAL_", "WAYLAND_", "XDG_", "VIRTUAL_ENV")
_FIRST_MOVES = {"schattenwald": "d", "koettel-alarm": "space"}


class Installed:
    """A `rulespal` command whose user has `home` as home folder."""

    def __init__(self, command: Sequence[str | Path], home: Path, *, windows: bool = False) -> None:
        self.command, self.home, self.windows = list(command), home, windows or sys.platform == "win32"
        kept = {name: value for name, value in os.environ.items() if not name.startswith(_NOT_INHERITED)}
        self.environment = kept | {"HOME": str(home), "LANGUAGE": "de", "LC_ALL": "C.UTF-8"}
        if self.windows:
            self.environment["RULESPAL_HOME"] = str(home)
        if windows:  # Under Wine even a command without a window needs the display.
            self.environment["DISPLAY"] = os.environ["DISPLAY"]

    def start(self, *arguments: str | Path) -> "subprocess.Popen[str]":
        return subprocess.Popen(
            [*self.command, *arguments],
            cwd=self.home,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )

    def output(self, *arguments: str | Path) -> str:
        return _finish(self.start(*arguments), " ".join(map(str, arguments)))

    def records(self, *arguments: str | Path) -> list[dict[str, Any]]:
        return [json.loads(line) for line in self.output(*arguments, "--json").splitlines()]

    def moves_in(self, game: str) -> int:
        """By the profile on disk, which is rewritten after every move."""
        for profile in self.home.glob("**/profiles/*/profile.json"):
            lines = self.start("replay", profile, "--json").communicate(timeout=_PATIENCE)[0].splitlines()
            return sum(record["moves"] for record in map(json.loads, lines) if record["game"] == game)
        return 0

    def xdotool(self, *arguments: str) -> str:
        return subprocess.run(
            ["xdotool", *arguments], env=self.environment, capture_output=True, text=True
        ).stdout


def expect(claim: str, holds: object) -> None:
    if not holds:
        raise SystemExit(f"FAILED: {claim}")
    tell(f"ok: {claim}")


def use(app: Installed) -> None:
    _read_and_print(app)
    _import_office_files(app)
    for game in _FIRST_MOVES:
        expect(
            f"bots play {game}", app.records("simulate", game, "--games", "1", "--seed", "1")[0]["games"] == 1
        )
    if sys.platform != "linux":
        process = app.start()
        time.sleep(10)
        alive = process.poll() is None
        process.kill()
        errors = process.communicate()[1]
        expect(f"the app stays up {errors}".strip(), alive and "Traceback" not in errors)
        return
    if app.windows:
        _use_the_window(app)
        return
    refused = app.start()
    expect(
        "with no display, it says so", "keine Anzeige" in refused.communicate()[1] and refused.returncode == 1
    )
    with virtual_screen() as display:
        app.environment["DISPLAY"] = display
        _use_the_window(app)


def _use_the_window(app: Installed) -> None:
    for arguments in ((), ("read", "schattenwald")):
        with open_window(app, *arguments):
            pass
    book = app.home / "Igel.md"
    book.write_text("# Igelrennen\n\n## Ziel\n\nDer langsamste Igel gewinnt.\n", encoding="utf-8")
    with open_window(app, "open", str(book)):
        expect("the window imports a book", _eventually(lambda: "Igelrennen" in app.output("books")))
    for game, key in _FIRST_MOVES.items():
        _play_a_move(app, game, key)


def _read_and_print(app: Installed) -> None:
    expect("it speaks German", "Aufruf" in app.output("--help"))
    for language, word in (("de", "Rucksaecke"), ("en", "backpacks")):
        expect(f"a search finds {word}", app.records("search", "schattenwald", word, "--lang", language))
    expect("the chat answers", app.records("ask", "schattenwald", "Wer fängt an?")[0]["passages"])
    bonus, rules = app.home / "Bonusseite.pdf", app.home / "Köttel-Regeln.pdf"
    app.output("print", "bonus", "--out", bonus)
    expect("the bonus page prints", bonus.read_bytes().startswith(b"%PDF") and bonus.stat().st_size > 20_000)
    app.output("print", "rulebook", "koettel-alarm", "--out", rules)
    page = app.home / "Drachen.html"
    page.write_text("<h1>Drachen</h1><h2>Ziel</h2><p>Wer zuerst drei Eier ausbrütet, gewinnt.</p>", "cp1252")
    for file, word in ((rules, "Würfel"), (page, "ausbrütet")):
        (book,) = app.records("import", file)
        expect(f"{file.name} is imported and searched", app.records("search", book["id"], word))
    pictures = shutil.copy(ROOT / "packaging/scan.pdf", app.home)
    output, warning = app.start("import", pictures, "--json").communicate(timeout=_PATIENCE)
    expect(f"a scan is imported with one warning: {warning}", output and warning.count("\n") == 1)
    scan = json.loads(output)
    hit = app.records("search", scan["id"], "bridge")[0]
    expect("a scan is recognised", "20 coins" in hit["snippet"] and hit["recognised"] and hit["page"] == 1)


def _ask_by_meaning(app: Installed) -> None:
    rules = app.home / "English.pdf"
    app.output("print", "rulebook", "koettel-alarm", "--lang", "en", "--out", rules)
    (book,) = app.records("import", rules)
    question = "Womit schieben wir den Schafmist ins Loch?"
    asking = app.start("ask", book["id"], question, "--meaning", "--json")
    best = json.loads(_finish(asking, "ask --meaning", _DOWNLOAD_PATIENCE))["passages"][0]
    expect(
        f"by meaning, an English PDF answers “{question}”: {best['sentence']}",
        best["language"] == "en" and "pitchfork" in best["text"],
    )


def _import_office_files(app: Installed) -> None:
    sentence = "Wer zuerst drei Laternen anzündet, gewinnt."
    word, open_document = app.home / "Laternen.docx", app.home / "Fackeln.odt"
    with zipfile.ZipFile(word, "w") as archive:
        space = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
        body = f"<body><p><r><t>{sentence}</t></r></p></body>"
        archive.writestr("word/document.xml", f'<document xmlns="{space}">{body}</document>')
    shutil.copy(ROOT / "tests/rulebook/importers/files/torches.odt", open_document)
    for file, found in ((word, "anzündet"), (open_document, "Fackeln")):
        (book,) = app.records("import", file)
        expect(f"{file.name} is imported and searched", app.records("search", book["id"], found))


def _play_a_move(app: Installed, game: str, key: str) -> None:
    with open_window(app, "play", game, "--seats", "human,human", "--seed", "1"):
        before = app.moves_in(game)
        # Pressed again and again, since the table may still be setting itself up.
        moved = _eventually(lambda: app.xdotool("key", key) or app.moves_in(game) > before)
        expect(f"a move in {game} is played and saved", moved)


@contextmanager
def open_window(app: Installed, *arguments: str) -> Iterator[None]:
    name = " ".join(("rulespal", *arguments))
    process = app.start(*arguments)

    def shown() -> list[str]:
        return app.xdotool("search", "--onlyvisible", "--name", "RulesPal$").split()

    try:
        _eventually(lambda: shown() or process.poll() is not None)
        if process.poll() is not None:
            _finish(process, name)
        expect(f"`{name}` opens a window", shown())
        app.xdotool("windowfocus", "--sync", shown()[0])
        yield
        _eventually(lambda: process.poll() is not None or app.xdotool("key", "ctrl+q", "sleep", "1"))
        _finish(process, name)
    finally:
        process.kill()


@contextmanager
def virtual_screen(size: str = "1600x900") -> Iterator[str]:
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", f"{size}x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        assert server.stdout
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


def _finish(process: "subprocess.Popen[str]", name: str, patience: int = _PATIENCE) -> str:
    """Any word on standard error is a failure: that is where Qt warns of a part that was trimmed away."""
    output, errors = process.communicate(timeout=patience)
    if process.returncode or errors:
        raise SystemExit(f"FAILED: `{name}` ended with {process.returncode}:\n{errors}")
    return output


def _eventually(condition: Callable[[], object]) -> bool:
    deadline = time.monotonic() + _PATIENCE
    while not (met := bool(condition())) and time.monotonic() < deadline:
        time.sleep(0.3)
    return met


if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[2:] not in ([], ["--meaning"]):
        raise SystemExit(__doc__)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        installed = Installed([Path(sys.argv[1]).absolute()], Path(folder))
        if sys.argv[2:]:
            _ask_by_meaning(installed)
        use(installed)

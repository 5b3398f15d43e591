"""Installs a wheel of the checkout, and then its last commit by git, and uses each copy.

Each goes into a clean environment outside the checkout, where a file missing from the package shows.
"""

import sys
import tempfile
from pathlib import Path

from environments import ROOT, call, create, install, program, tell
from smoke_test import Installed, expect, use


def try_copy(folder: Path, *, as_wheel: bool) -> None:
    environment, home = folder / "my environment", folder / "home"
    home.mkdir()
    create(environment)
    if as_wheel:
        call(program(environment, "python"), "-m", "pip", "wheel", "--quiet", "--no-deps", "-w", folder, ROOT)
    install(environment, next(folder.glob("*.whl")) if as_wheel else f"git+{ROOT.as_uri()}")
    app = Installed([program(environment, "rulespal")], home)
    use(app)
    if sys.platform == "linux":
        app.output("menu-entry")
        entry = home / ".local/share/applications/rulespal.desktop"
        call("desktop-file-validate", entry)
        expect("the menu entry starts this copy", str(environment) in entry.read_text(encoding="utf-8"))


if __name__ == "__main__":
    for as_wheel in (True, False):
        tell("A wheel:" if as_wheel else "From git:")
        with tempfile.TemporaryDirectory() as folder:
            try_copy(Path(folder), as_wheel=as_wheel)

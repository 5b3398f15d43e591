"""Gathers the licence of everything in the bundle. A part without one stops the build."""

import re
import shutil
import subprocess
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

from environments import ROOT

_LOADER = "pyinstaller"  # Its boot loader is the executable. Its licence has an exception for that.
_QT_PACKAGES = re.compile(r"pyside6|shiboken6", re.IGNORECASE)
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_APACHE = ROOT / "packaging" / "Apache-2.0.txt"
_APACHE_WITHOUT_TEXT = {"sentencepiece", "tokenizers"}  # Their wheels lack the licence's text.


def write_notices(folder: Path, bundle: Path) -> None:
    shutil.copytree(ROOT / "packaging" / "licences", folder / "Qt")
    qt, version = folder / "Qt" / "Qt.txt", metadata.version("PySide6-Essentials")
    qt.write_text(qt.read_text().format(version=version, series=version.rpartition(".")[0]))
    _copy(ROOT / "LICENSE", folder / "RulesPal" / "LICENSE")
    _copy(ROOT / "resources" / "fonts" / "OFL.txt", folder / "Averia Serif Libre" / "OFL.txt")
    for name in ("LICENSE.txt", "NOTICE.txt"):
        _copy(ROOT / "resources" / "recognition" / name, folder / "Tesseract" / name)
    homes = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    _copy_all("Python", [file for home in homes for file in home.glob("LICENSE*.txt")], folder)
    for name in sorted({*_dependencies("rulespal-desktop"), _LOADER}):
        if not _QT_PACKAGES.match(name):
            files = [file for file in metadata.files(name) or () if _LICENCE_FILE.search(file.as_posix())]
            texts = [Path(file.locate()) for file in files] or _stand_in(name)
            _copy_all(f"{name} {metadata.version(name)}", texts, folder)
    if sys.platform == "linux":
        for library in (bundle / "_internal").glob("lib*.so*"):
            if not library.is_symlink() and not library.name.startswith("libpython"):
                _copy_all(library.name.partition(".")[0], _debian_copyright(library.name), folder)


def _stand_in(name: str) -> list[Path]:
    if name == "cobble":  # By mammoth's author, under the same licence.
        return [Path(file.locate()) for file in metadata.files("mammoth") or () if file.name == "LICENSE"]
    return [_APACHE] * (name in _APACHE_WITHOUT_TEXT)


def _dependencies(name: str) -> set[str]:
    """All that is installed for a package, directly or not."""
    found = set()
    for requirement in metadata.requires(name) or ():
        needed = re.split(r"[^\w.-]", requirement)[0]
        if "extra ==" not in requirement and any(metadata.distributions(name=needed)):
            found |= {metadata.distribution(needed).name, *_dependencies(needed)}
    return found


def _debian_copyright(library: str) -> list[Path]:
    owners = subprocess.run(["dpkg-query", "--search", f"*/{library}"], capture_output=True, text=True)
    return [
        Path("/usr/share/doc", line.partition(":")[0], "copyright") for line in owners.stdout.splitlines()[:1]
    ]


def _copy_all(part: str, files: list[Path], folder: Path) -> None:
    if not files:
        raise SystemExit(f"Found no licence for {part}.")
    for file in files:
        target = folder / part / file.name
        _copy(file, target.with_name(f"{file.parent.name}-{file.name}") if target.exists() else target)


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)

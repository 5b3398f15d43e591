"""Installs dist/'s .deb with apt into a minimal Debian that has no Python, uses it, and removes it.

Run as root, on Debian with debootstrap, Xvfb and xdotool. The new system comes from this
machine's own apt source, and is deleted afterwards.
"""

import os
import shutil
import sys
import tempfile
from pathlib import Path

from debian_root import create_root, inside
from environments import ROOT, call
from smoke_test import Installed, expect, use

_USER, _USER_ID = "familie", 1000


def trial(package: Path, root: Path, home: Path) -> None:
    """The home folder has one path inside and outside, so that the smoke test can look into it."""
    create_root(root)

    def as_root(*command: str | Path) -> None:
        call(*inside(root, *command, shared=home), DEBIAN_FRONTEND="noninteractive", LC_ALL="C.UTF-8")

    def our_files() -> list[Path]:
        return [path for top in ("usr", "etc", "opt") for path in (root / top).rglob("*[Rr]ules[Pp]al*")]

    as_root("useradd", "--uid", str(_USER_ID), "--home-dir", home, _USER)
    os.chown(home, _USER_ID, _USER_ID)
    shutil.copy(package, root / "tmp")
    as_root("apt-get", "install", "-qqy", "--no-install-recommends", f"/tmp/{package.name}")
    expect("apt installed it, and no Python", our_files() and not list((root / "usr/bin").glob("python*")))
    call("desktop-file-validate", root / "usr/share/applications/rulespal.desktop")
    call("appstreamcli", "validate", "--no-net", *(root / "usr/share/metainfo").glob("*rulespal*"))

    use(Installed(inside(root, "rulespal", shared=home, user=_USER_ID), home))

    def saves() -> dict[Path, bytes]:
        return {path: path.read_bytes() for path in (home / ".local/share/RulesPal").rglob("*.json")}

    before = saves()
    expect("the saves belong to the ordinary user", {path.stat().st_uid for path in before} == {_USER_ID})
    as_root("apt-get", "purge", "-qqy", "rulespal")
    expect("removing it leaves nothing of it", not our_files())
    expect("and leaves the saves as they were", saves() == before)


if __name__ == "__main__":
    packages = list((ROOT / "dist").glob("*.deb"))
    if sys.platform != "linux" or os.geteuid() or len(packages) != 1:
        raise SystemExit(f"{__doc__}\nBuild the package first: python3 packaging/build.py")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "home").mkdir()
        trial(packages[0], Path(folder, "root"), Path(folder, "home"))

"""The .deb: the bundle under /usr/lib, with a command, a menu entry, icons and AppStream data.

It has no maintainer scripts and owns nothing in a home folder, so removing it leaves every save.
"""

import os
import platform
import re
import shutil
import subprocess
from pathlib import Path

from environments import ROOT, call

from rulespal_desktop import __version__
from rulespal_desktop.cli import system_libraries as system
from rulespal_desktop.resources import resource_path

_GLIBC = re.compile(r"(ld-linux.*|lib(c|dl|m|pthread|resolv|rt|util))\.so\.\d+")
_METAINFO = "org.rulespal.RulesPal.metainfo.xml"
_CONTROL = """\
Package: rulespal
Version: {version}
Architecture: {architecture}
Maintainer: {maintainer}
Installed-Size: {kibibytes}
Depends: libc6 (>= {glibc}), {depends}
Recommends: {recommends}
Suggests: speech-dispatcher, speech-dispatcher-espeak-ng
Section: games
Priority: optional
Description: board games for the family, with rulebooks that answer questions
 Play Schattenwald and Köttel-Alarm alone, together or with computer players.
 Read, search and ask their rulebooks in German and English, add your own
 rulebooks, and print them. An unofficial adaptation.
"""


def build_deb(bundle: Path, icons: Path, tree: Path, destination: Path) -> Path:
    shutil.rmtree(tree, ignore_errors=True)
    _lay_out(bundle, icons, tree)
    outside = _libraries_from_outside(bundle)
    if unknown := outside - {*system.REQUIRED, *system.OPTIONAL}:
        raise SystemExit(f"cli/system_libraries.py names no package for {', '.join(sorted(unknown))}.")
    required = {name: package for name, package in system.REQUIRED.items() if name in outside}
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    control = _CONTROL.format(
        version=__version__,
        architecture=architecture,
        maintainer=os.environ.get(
            "DEB_MAINTAINER", "The RulesPal Desktop project <rulespal@example.invalid>"
        ),
        kibibytes=sum(path.lstat().st_size for path in tree.rglob("*")) // 1024,
        glibc=platform.libc_ver()[1],
        depends=", ".join(system.packages(required)),
        recommends=", ".join(system.packages(system.OPTIONAL)),
    )
    _place(tree / "DEBIAN/control").write_text(control, encoding="utf-8")
    call("chmod", "-R", "u=rwX,go=rX", tree)
    package = destination / f"rulespal_{__version__}_{architecture}.deb"
    call("dpkg-deb", "--root-owner-group", "-Zxz", "-z2", "--build", tree, package)
    return package


def _lay_out(bundle: Path, icons: Path, tree: Path) -> None:
    share = tree / "usr/share"
    shutil.copytree(bundle, tree / "usr/lib/rulespal", symlinks=True)
    _place(tree / "usr/bin/rulespal").symlink_to("../lib/rulespal/rulespal")
    shutil.copy(resource_path("desktop", "rulespal.desktop"), _place(share / "applications/rulespal.desktop"))
    shutil.copy(ROOT / "packaging/linux" / _METAINFO, _place(share / "metainfo" / _METAINFO))
    shutil.copy(ROOT / "packaging/linux/rulespal-mime.xml", _place(share / "mime/packages/rulespal.xml"))
    theme = share / "icons/hicolor"
    shutil.copy(resource_path("art", "app-icon.svg"), _place(theme / "scalable/apps/rulespal.svg"))
    for icon in icons.glob("*.png"):
        shutil.copy(icon, _place(theme / f"{icon.stem}x{icon.stem}/apps/rulespal.png"))
    others = "\nThe licences of Qt, Python, the font and the other parts are in /usr/lib/rulespal/licences.\n"
    _place(share / "doc/rulespal/copyright").write_bytes((ROOT / "LICENSE").read_bytes() + others.encode())


def _libraries_from_outside(bundle: Path) -> set[str]:
    """What the bundle's programs and libraries link to and do not find in it, the C library aside."""
    libraries = list(bundle.rglob("*.so*"))
    listing = subprocess.check_output(["readelf", "--dynamic", bundle / "rulespal", *libraries], text=True)
    linked = set(re.findall(r"\(NEEDED\).*\[(.+)\]", listing)) - {library.name for library in libraries}
    return {name for name in linked if not _GLIBC.fullmatch(name)}


def _place(file: Path) -> Path:
    file.parent.mkdir(parents=True, exist_ok=True)
    return file

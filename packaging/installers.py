"""Makes the icons and the bundle, and wraps the bundle for this system. Runs in the build's environment."""

import platform
import shutil
import subprocess
import sys
from pathlib import Path

from debian_package import build_deb
from environments import ROOT, call, tell
from notices import write_notices
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from rulespal_desktop import __version__
from rulespal_desktop.resources import resource_path

BUILD, DIST = ROOT / "build", ROOT / "dist"
ICONS = BUILD / "icons"
_MIB = 1024 * 1024
_LARGEST_DOWNLOAD = 150 * _MIB


def make_icons() -> None:
    ICONS.mkdir(parents=True, exist_ok=True)
    drawing = QSvgRenderer(str(resource_path("art", "app-icon.svg")))
    sizes = {f"{size}.png": size for size in (16, 24, 32, 48, 64, 128, 256, 512)}
    for name, size in (sizes | {"rulespal.ico": 256, "rulespal.icns": 1024}).items():
        image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(0)
        with QPainter(image) as painter:
            drawing.render(painter)
        if not image.save(str(ICONS / name)):
            raise SystemExit(f"Qt could not write {name}.")


def make_bundle() -> Path:
    shutil.rmtree(DIST, ignore_errors=True)
    places = ("--distpath", DIST, "--workpath", BUILD / "pyinstaller")
    call(
        sys.executable,
        "-m",
        "PyInstaller",
        "--clean",
        "--log-level=WARN",
        *places,
        ROOT / "packaging/rulespal.spec",
    )
    bundle = DIST / "rulespal"
    for library in bundle.rglob("libjbig*.so*"):
        if not library.is_symlink():
            hollow_out(library)
    write_notices(bundle / "licences", bundle)
    return bundle


def hollow_out(library: Path) -> None:
    """Keeps the names that others link to, and none of the code.

    Tesseract's Linux wheel brings JBIG-KIT, which is under the GPL, for a kind of TIFF that we never open.
    """
    names = subprocess.check_output(["nm", "--dynamic", "--defined-only", "-j", library], text=True).split()
    call("as", "-o", empty := BUILD / "empty.o", "/dev/null")
    exports = [f"--defsym={name}=1" for name in names if name.startswith("jbg")]
    call("ld", "-shared", "-z", "noexecstack", "-soname", library.name, *exports, "-o", library, empty)


def wrap_for_linux(bundle: Path, stem: str) -> list[Path]:
    # A Python built from source carries its debugging symbols.
    internal = bundle / "_internal"
    for library in (*internal.glob("libpython*"), *internal.glob("*/lib-dynload/*.so")):
        call("strip", "--strip-unneeded", library)
    archive = DIST / f"{stem}.tar.xz"
    call("tar", "--owner=0", "--group=0", "-cJf", archive, "-C", DIST, bundle.name, XZ_OPT="-T0 -2")
    return [archive, build_deb(bundle, ICONS, BUILD / "deb", DIST)]


def wrap_for_windows(bundle: Path, stem: str) -> list[Path]:
    archive = shutil.make_archive(str(DIST / stem), "zip", DIST, bundle.name)
    compiler = shutil.which("iscc") or r"C:\Program Files (x86)\Inno Setup 6\ISCC.exe"
    call(compiler, f"/DVersion={__version__}", f"/F{stem}-setup", ROOT / "packaging/windows/rulespal.iss")
    return [Path(archive), DIST / f"{stem}-setup.exe"]


def wrap_for_macos(bundle: Path, stem: str) -> list[Path]:
    volume, image = BUILD / "volume", DIST / f"{stem}.dmg"
    shutil.rmtree(volume, ignore_errors=True)
    app = DIST / "RulesPal.app"
    shutil.copytree(bundle / "licences", app / "Contents/Resources/licences")
    # Adding files broke PyInstaller's ad hoc signature, without which Apple silicon runs nothing.
    call("codesign", "--force", "--deep", "--sign", "-", app)
    shutil.copytree(app, volume / app.name, symlinks=True)
    (volume / "Applications").symlink_to("/Applications")
    call("hdiutil", "create", "-volname", "RulesPal", "-srcfolder", volume, "-format", "ULFO", image)
    return [image]


def main() -> None:
    make_icons()
    if "--bundle-only" in sys.argv:
        make_bundle()
        return
    wrap = {"win32": wrap_for_windows, "darwin": wrap_for_macos}.get(sys.platform, wrap_for_linux)
    system = platform.system().lower().replace("darwin", "macos")
    files = wrap(make_bundle(), f"rulespal-{__version__}-{system}-{platform.machine().lower()}")
    for file in files:
        tell(f"{file.relative_to(ROOT)}: {file.stat().st_size / _MIB:.1f} MiB")
    if any(file.stat().st_size > _LARGEST_DOWNLOAD for file in files):
        raise SystemExit(
            f"A download may be at most {_LARGEST_DOWNLOAD // _MIB} MiB: see packaging/trimming.py."
        )


if __name__ == "__main__":
    main()

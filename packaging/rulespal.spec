# PyInstaller's recipe for all three systems. packaging/build.py runs it, after making the icons.
import sys
import tomllib
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules, copy_metadata

sys.path.insert(0, SPECPATH)
from environments import OLDEST_MACOS, ROOT
from trimming import UNUSED_MODULES, is_needed

from rulespal_desktop import __version__
from rulespal_desktop.i18n import LANGUAGES

PROFILE_TYPE = "org.rulespal.profile"
# We load commands, games and importers by name, and the others import from compiled code.
UNTRACEABLE = ("rulespal_desktop", "chardet", "tesserocr")
ICONS = ROOT / "build" / "icons"
project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
bundled = project["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]

analysis = Analysis(
    [str(Path(SPECPATH, "launcher.py"))],
    pathex=[str(ROOT)],
    # odfdo reads its own version when it is imported.
    datas=[*((str(ROOT / source), target) for source, target in bundled.items()), *copy_metadata("odfdo")],
    hiddenimports=["_cffi_backend", *(name for each in UNTRACEABLE for name in collect_submodules(each))],
    excludes=UNUSED_MODULES,
)
archive = PYZ(analysis.pure)
icon = {"win32": str(ICONS / "rulespal.ico"), "darwin": str(ICONS / "rulespal.icns")}.get(sys.platform)


def executable(name, *, console):
    # UTF-8 mode: a bundle started in the C locale must still cope with “Köttel-Alarm”.
    options = [("X utf8", None, "OPTION")]
    return EXE(archive, analysis.scripts, options, exclude_binaries=True, name=name, console=console, icon=icon)


executables = [executable("rulespal", console=sys.platform != "darwin")]
if sys.platform == "win32":
    executables.append(executable("rulespal-gui", console=False))
files = [entry for entry in (*analysis.binaries, *analysis.datas) if is_needed(*entry[:2])]
folder = COLLECT(*executables, files, name="rulespal")
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="RulesPal.app",
        icon=icon,
        version=__version__,
        bundle_identifier="org.rulespal.RulesPal",
        info_plist={
            "CFBundleLocalizations": list(LANGUAGES),
            "LSApplicationCategoryType": "public.app-category.board-games",
            "LSMinimumSystemVersion": OLDEST_MACOS,
            "NSHighResolutionCapable": True,
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": PROFILE_TYPE,
                    "UTTypeConformsTo": ["public.data"],
                    "UTTypeTagSpecification": {"public.filename-extension": ["rulespal"]},
                }
            ],
            "CFBundleDocumentTypes": [
                {"CFBundleTypeRole": "Viewer", "LSHandlerRank": rank, "LSItemContentTypes": types}
                for rank, types in (("Owner", [PROFILE_TYPE]), ("Alternate", ["public.content"]))
            ],
        },
    )

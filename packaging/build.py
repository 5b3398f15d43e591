"""Builds this system's installers into dist/: `python3 packaging/build.py`.

Linux (Debian or Ubuntu): a .deb and a portable archive. Windows: a setup program and a zip file.
macOS: a disk image.
"""

import shutil
import sys

from environments import ROOT, call, keep_current, offer_packages, program

ENVIRONMENT = ROOT / "build" / "environment"
LINUX_TOOLS = {"readelf": "binutils", "xz": "xz-utils"}


def main() -> None:
    if sys.platform == "linux":
        if not shutil.which("dpkg-deb"):
            raise SystemExit("The Linux installers are built on Debian or Ubuntu.")
        sys.path.insert(0, str(ROOT))
        from rulespal_desktop.cli import system_libraries as system

        tools = [package for tool, package in LINUX_TOOLS.items() if not shutil.which(tool)]
        offer_packages(tools + system.packages(system.missing({**system.REQUIRED, **system.OPTIONAL})))
    keep_current(ENVIRONMENT, "bundle")
    call(program(ENVIRONMENT, "python"), ROOT / "packaging" / "installers.py")


if __name__ == "__main__":
    main()

"""Python environments from the pinned versions, and Debian's packages. Needs nothing installed."""

import hashlib
import importlib.util
import os
import platform
import shutil
import subprocess
import sys
import sysconfig
import venv
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PINS = ROOT / "packaging" / "constraints.txt"
# By the tags of the pinned wheels.
OLDEST_MACOS = "15.0"
_OLDEST_GLIBC = {"x86_64": "2.34", "aarch64": "2.39"}


def tell(message: str) -> None:
    """On standard error, since standard output may be a script's JSON."""
    print(message, file=sys.stderr, flush=True)


def call(*command: str | Path, **environment: str) -> None:
    """Run a step of setting up. It reads none of our input, and a failure ends the script."""
    step = subprocess.run(command, env=os.environ | environment, stdin=subprocess.DEVNULL, stdout=sys.stderr)
    if step.returncode:
        raise SystemExit(f"This step failed: {' '.join(map(str, command))}")


def program(environment: Path, name: str) -> Path:
    return environment / "Scripts" / f"{name}.exe" if os.name == "nt" else environment / "bin" / name


def create(environment: Path) -> None:
    require_wheels()
    if not importlib.util.find_spec("ensurepip"):
        offer_packages([f"python3.{sys.version_info.minor}-venv"])
    try:
        venv.create(environment, clear=True, with_pip=True, symlinks=os.name != "nt")
    except subprocess.CalledProcessError:
        raise SystemExit(f"{sys.executable} cannot make an environment: its venv module lacks pip.") from None


def install(environment: Path, *requirements: str | Path) -> None:
    pip = (program(environment, "python"), "-m", "pip", "--disable-pip-version-check")
    call(*pip, "install", "--quiet", "--constraint", PINS, *requirements)


def keep_current(environment: Path, extra: str = "") -> None:
    """Install the checkout, editable, unless that is done and nothing has changed since."""
    origin, made_from = environment / "origin.txt", os.fsencode(f"{sys.version} {ROOT}")
    if not (origin.exists() and origin.read_bytes() == made_from and program(environment, "python").exists()):
        create(environment)
        origin.write_bytes(made_from)
    stamp = environment / f"installed-{extra or 'app'}.txt"
    recipe = hashlib.sha256(PINS.read_bytes() + (ROOT / "pyproject.toml").read_bytes()).digest().hex()
    if not (stamp.exists() and stamp.read_text() == recipe):
        tell(f"Installing the pinned packages into {environment}. This takes a minute, once.")
        _link_relatively(environment)
        install(environment, "--editable", f"{ROOT}[{extra}]" if extra else ROOT)
        _link_relatively(environment)
        stamp.write_text(recipe)


def _link_relatively(environment: Path) -> None:
    """Python reads this file in the locale's encoding, and dies of an umlaut in the checkout's path."""
    for link in environment.glob("[Ll]ib/**/site-packages/*rulespal_desktop.pth"):
        link.write_text(f"{os.path.relpath(ROOT, link.parent)}\n", encoding="ascii")


def require_wheels() -> None:
    """Elsewhere pip would try to compile Qt and the other pinned packages, and fail after pages of output."""
    machine = "32-bit" if sys.maxsize < 2**32 else platform.machine().lower()
    if sys.platform == "win32":
        fits = sysconfig.get_platform() == "win-amd64"
        needed = "a 64-bit Python for x86 processors, which Windows 11 on Arm can run too"
    elif sys.platform == "darwin":
        fits = machine == "arm64" and _version(platform.mac_ver()[0]) >= _version(OLDEST_MACOS)
        needed = f"a Mac with Apple silicon, macOS {OLDEST_MACOS} or newer, and a Python made for it"
    else:
        library, version = platform.libc_ver()
        oldest = _OLDEST_GLIBC.get(machine)
        fits = bool(library == "glibc" and oldest and _version(version) >= _version(oldest))
        needed = "a 64-bit Linux with glibc 2.34 or newer, or 2.39 on Arm"
    if not fits:
        raise SystemExit(f"RulesPal cannot be installed here, since the packages that it uses need {needed}.")


def _version(text: str) -> list[int]:
    return [int(part) for part in text.split(".") if part.isdecimal()]


def offer_packages(packages: Sequence[str]) -> None:
    """Install as root; otherwise show the line and ask. The caller goes on either way."""
    if not packages or sys.platform != "linux" or not shutil.which("apt-get"):
        return
    steps = [["apt-get", "update"], ["apt-get", "install", "-y", "--no-install-recommends", *packages]]
    if os.geteuid() == 0:
        tell(f"Installing system packages: {' '.join(packages)}")
    else:
        steps = [["sudo", *step] for step in steps]
        tell("Some system packages are missing. This installs them:")
        tell("  " + " && ".join(" ".join(step) for step in steps))
        if not (sys.stdin.isatty() and _agrees("Run it now? [y/N] ")):
            return
    for step in steps:
        subprocess.run(
            step,
            env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"},
            stdin=subprocess.DEVNULL,
            stdout=sys.stderr,
        )


def _agrees(question: str) -> bool:
    print(question, end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes", "j", "ja")

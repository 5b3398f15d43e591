"""Runs `./run test` on the last commit, in a minimal Debian that has only Python.

Run as root, on Debian with debootstrap. Arguments that are not listed here go to `./run test`.
"""

import argparse
import ast
import os
import shutil
import ssl
import subprocess
import sys
import tempfile
from pathlib import Path

from debian_root import create_root, inside
from environments import ROOT, call

_CHECKOUT = "rulespal"
_CERTIFICATES = "etc/outside-certificates.pem"


def way_to_packages(root: Path) -> dict[str, str]:
    """With these variables pip inside uses the index and the certificates that pip uses here."""
    listing = subprocess.run([sys.executable, "-m", "pip", "config", "list"], capture_output=True, text=True)
    pairs = (line.partition("=") for line in listing.stdout.splitlines())
    # Reversed, because the list begins with the variables, which outrank the files.
    settings = {key.rpartition(".")[2]: ast.literal_eval(value) for key, _, value in reversed([*pairs])}
    variables = {name: value for name, value in os.environ.items() if name.lower().endswith("_proxy")}
    for name in settings.keys() & {"index-url", "proxy", "trusted-host", "default-timeout"}:
        variables[f"PIP_{name.upper().replace('-', '_')}"] = settings[name]
    if certificates := settings.get("cert") or ssl.get_default_verify_paths().cafile:
        shutil.copy(certificates, root / _CERTIFICATES)
        variables["PIP_CERT"] = f"/{_CERTIFICATES}"
    return variables


def check_out(checkout: Path) -> None:
    """Replaces all but the environment that an earlier run has made there."""
    checkout.mkdir(exist_ok=True)
    call("rm", "-rf", *(path for path in checkout.iterdir() if path.name != ".venv"))
    archive = subprocess.check_output(["git", "-C", ROOT, "archive", "HEAD"])
    subprocess.run(["tar", "-x", "-C", checkout], input=archive, check=True)


def trial(root: Path, arguments: list[str]) -> int:
    if not (root / "usr/bin/python3").is_symlink():
        create_root(root, "python3")
    check_out(root / _CHECKOUT)
    variables = {"PATH": "/usr/sbin:/usr/bin:/sbin:/bin", "HOME": "/root", **way_to_packages(root)}
    command = inside(root, f"/{_CHECKOUT}/run", "test", *arguments, shared=Path("/dev"))
    return subprocess.run(command, env=variables).returncode


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--root", type=Path, help="keep the system in this folder, or use the one kept there")
    options, arguments = parser.parse_known_args()
    if sys.platform != "linux" or os.geteuid():
        raise SystemExit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(trial((options.root or Path(folder, "root")).resolve(), arguments))

"""A minimal Debian in a folder, from this machine's own apt source. Needs root and debootstrap."""

import platform
import subprocess
from pathlib import Path

from environments import call


def create_root(root: Path, *packages: str) -> None:
    release = platform.freedesktop_os_release()["VERSION_CODENAME"]
    asking = ["apt-get", "indextargets", "--format", "$(REPO_URI)", f"Codename: {release}", "Component: main"]
    sources = subprocess.check_output(asking, text=True).split()
    if not sources:
        raise SystemExit(f"apt knows no source for {release}. Run `apt-get update`.")
    included = [f"--include={','.join(packages)}"] if packages else []
    call("debootstrap", "--variant=minbase", *included, release, root, sources[0])


def inside(root: Path, *command: str | Path, shared: Path, user: int = 0) -> list[str | Path]:
    """The command line that runs `command` in the root, where the folder `shared` has its outside path.

    The mounts belong to the one command, so none is left to be deleted with the root.
    """
    script = (
        'mkdir -p "$1$2" && mount -t proc proc "$1/proc" && mount --rbind "$2" "$1$2"'
        ' && shift 2 && exec chroot "$@"'
    )
    who = f"--userspec={user}:{user}"
    return ["unshare", "--mount", "sh", "-c", script, "sh", root, shared, who, root, *command]

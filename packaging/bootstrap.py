"""What `run` and `run.cmd` do: set up whatever is missing, then start the app or the tests."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from environments import ROOT, keep_current, offer_packages, program

ENVIRONMENT = ROOT / ".venv"
COMMANDS_WITHOUT_QT = {
    "books",
    "contents",
    "search",
    "ask",
    "import",
    "chapters",
    "check",
    "simulate",
    "replay",
}
TEST_TOOLS = {"Xvfb": "xvfb", "xdotool": "xdotool", "pdftotext": "poppler-utils"}

TEST_FILES = {"/usr/share/i18n/locales/tr_TR": "locales"}


def missing_packages(*, testing: bool) -> list[str]:
    sys.path.insert(0, str(ROOT))
    from rulespal_desktop.cli import system_libraries as system

    wanted = system.packages(system.missing(system.REQUIRED))
    if testing:
        wanted += [package for tool, package in TEST_TOOLS.items() if not shutil.which(tool)]
        wanted += [package for file, package in TEST_FILES.items() if not Path(file).exists()]
    # Sound and printers come along where we may install, but are not worth a question at every start.
    if wanted or os.geteuid() == 0:
        wanted += system.packages(system.missing(system.OPTIONAL))
    return wanted


def become(*command: str | Path) -> None:
    if os.name == "nt":
        # exec on Windows would hand the prompt back while the program still runs.
        sys.exit(subprocess.run(command).returncode)
    os.execv(command[0], command)


def main(arguments: list[str]) -> None:
    testing = arguments[:1] == ["test"]
    if sys.platform == "linux" and not {*COMMANDS_WITHOUT_QT, "--help", "--version"} & {*arguments[:3]}:
        offer_packages(missing_packages(testing=testing))
    keep_current(ENVIRONMENT, "dev" if testing else "")
    if testing:
        os.chdir(ROOT)
        # Many tests start the app, which would compile itself anew each time.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        become(program(ENVIRONMENT, "python"), "-m", "pytest", "-n", "auto", *arguments[1:])
    become(program(ENVIRONMENT, "python"), "-P", "-m", "rulespal_desktop", *arguments)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except OSError as error:
        sys.exit(f"Cannot set RulesPal up in {ROOT}: {error}")
    except KeyboardInterrupt:
        sys.exit(130)

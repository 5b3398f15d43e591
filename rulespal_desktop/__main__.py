"""`python -m rulespal_desktop` is the `rulespal` command."""

import sys

from rulespal_desktop.cli.main import main

if __name__ == "__main__":
    sys.exit(main())

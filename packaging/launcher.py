"""The script that the bundle's executables run."""

import multiprocessing
import sys

if __name__ == "__main__":
    # A worker process of a bundle is this same executable.
    multiprocessing.freeze_support()
    from rulespal_desktop.cli.main import main

    sys.exit(main())

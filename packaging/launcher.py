"""The script that the bundle's executables run."""

import multiprocessing
import os
import sys

if __name__ == "__main__":
    # A worker process of a bundle is this same executable.
    multiprocessing.freeze_support()
    # The loader has read our library path by now. A file manager that we start must not inherit it.
    if sys.platform == "linux":
        os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG", "")
    from rulespal_desktop.__main__ import start

    sys.exit(start())

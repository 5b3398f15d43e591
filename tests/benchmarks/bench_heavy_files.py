"""Heavy markup under a 1 GiB cap: just within the limits, a tenth of that, and far beyond.

Each import runs in a fork of one process that has loaded the importers. Times are CPU seconds, and memory is
what the import adds. Ratios divide by at least 0.1 s and 5 MiB, below which there is only noise.
"""

import json
import os
import resource
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))
from support.heavy_files import SHAPES
from support.imports import saved

from rulespal_desktop.errors import UserError
from rulespal_desktop.storage.books.importing import import_file
from rulespal_desktop.storage.books.library import Library

CAP = 2**30
BEYOND = {"spans.html": 3_400_000, "table.md": 650_000, "short-rows.md": 2_000, "lines.txt": 1_400_000}


def take_in(name, size):
    with tempfile.TemporaryDirectory() as folder:
        path = saved(Path(folder), name, SHAPES[name][0](size))
        before = time.process_time(), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        try:
            import_file(Library(Path(folder, "books")), path)
            outcome = "imported"
        except UserError:
            outcome = "refused"
        memory = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before[1]
        return outcome, time.process_time() - before[0], memory / 1024


def measure(name, size):
    reader, writer = os.pipe()
    if not os.fork():
        try:
            resource.setrlimit(resource.RLIMIT_AS, (CAP, CAP))
            resource.setrlimit(resource.RLIMIT_CPU, (30, 30))
            os.write(writer, json.dumps(take_in(name, size)).encode())
        finally:
            os._exit(0)
    os.close(writer)
    os.wait()
    return json.loads(os.read(reader, 1000) or '["FAILED", 0, 0]')


if __name__ == "__main__":
    for name in sys.argv[1:] or SHAPES:
        take_in(name, 1)
        most = SHAPES[name][1]
        tenth, whole, beyond = (
            measure(name, size) for size in (-(-most // 10), most, BEYOND.get(name, 210_000))
        )
        ratios = f"{whole[1] / max(tenth[1], 0.1):.1f} and {whole[2] / max(tenth[2], 5):.1f} times a tenth"
        print(
            f"{name}: {whole[0]} in {whole[1]:.1f} s and {whole[2]:.0f} MiB, {ratios}; "
            f"beyond the limit {beyond[0]} in {beyond[1]:.1f} s and {beyond[2]:.0f} MiB",
            flush=True,
        )

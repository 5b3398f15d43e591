"""A progress bar for work that reports how much of it is done, from 0 to 1."""

import contextlib
from collections.abc import Callable, Iterator

from rulespal_desktop.cli.console import Console


@contextlib.contextmanager
def progress_bar(console: Console) -> Iterator[Callable[[float], None]]:
    from tqdm import tqdm

    shape = "{percentage:3.0f}%|{bar}| {remaining}"
    with tqdm(total=1, disable=console.as_json or None, leave=False, delay=0.5, bar_format=shape) as bar:

        def show(share: float) -> None:
            bar.update(share - bar.n)

        yield show

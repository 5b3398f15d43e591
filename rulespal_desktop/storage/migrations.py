"""The format version, and the steps that bring older files up to it.

A new field with a default needs no step. For any other change, append a function to `STEPS`,
which raises the version, and add that version's files to tests/storage/fixtures/.
"""

from collections.abc import Callable, Sequence
from typing import Any

Step = Callable[[str, Any], Any]
"""Takes a format's name and its content as plain JSON values; returns the next version's."""

STEPS: tuple[Step, ...] = ()
"""`STEPS[0]` leads from version 1 to version 2, and so on."""

VERSION = len(STEPS) + 1


def upgrade(name: str, content: object, version: int, steps: Sequence[Step] = STEPS) -> object:
    """Bring `content`, written as `version` of the format `name`, up to date."""
    for step in steps[version - 1 :]:
        content = step(name, content)
    return content

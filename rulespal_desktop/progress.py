"""How slow work reports back."""

from collections.abc import Callable

Progress = Callable[[float], None]
"""Is told how much of the work is done, from 0 to 1. To cancel the work, it raises."""

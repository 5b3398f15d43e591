"""Which way up words stand on a page, so that a piece of it can be shown readably."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from rulespal_desktop.rulebook.placement import Box


def turned(box: Box, turns: int) -> Box:
    """Where it stands after so many quarter turns of its page, clockwise."""
    for _ in range(turns % 4):
        box = Box(box.page, 1 - box.bottom, box.left, 1 - box.top, box.right)
    return box


def turns_to_read(words: Sequence[Box]) -> int:
    """The quarter turns after which most of these words follow each other from left to right."""
    # A list of single words runs downwards too, but its words are wide.
    are_tall = sum(word.bottom - word.top for word in words) > sum(word.right - word.left for word in words)
    votes = Counter(
        turns
        for turns in (range(4) if are_tall else (0, 2))
        for word, following in pairwise(turned(word, turns) for word in words)
        if word.top < (following.top + following.bottom) / 2 < word.bottom and following.left > word.left
    )
    return max(votes, key=votes.__getitem__, default=0)

"""Who gathers which task: as a person has said, or else whoever has come furthest with it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rulespal_desktop.schattenwald.actions import Claim
from rulespal_desktop.schattenwald.pieces import Ingredient, Player, SpecialRule
from rulespal_desktop.schattenwald.view import View

Tiles = tuple[Ingredient, ...]


class Share(NamedTuple):
    task: int
    tiles: Tiles
    owner: int | None
    """None for a task that nobody has begun or claimed."""
    able: tuple[int, ...]
    """The seats that have, or could collect, each of its guarded ingredients."""
    gatherers: tuple[tuple[int, Tiles], ...] = ()
    """The owner and any seat that may finish it just as well, each with what it lacks."""


class Division(NamedTuple):
    seats: int
    shares: tuple[Share, ...]
    """One for each open task."""


class _OpenTask(NamedTuple):
    number: int
    tiles: Tiles
    claimant: int | None
    firm: bool
    able: tuple[int, ...]


def divide(view: View) -> Division:
    tasks = (
        _OpenTask(
            number,
            task.ingredients,
            view.claims[number],
            number in view.firm_claims,
            _able(view, task.ingredients),
        )
        for number, task in enumerate(view.tasks)
        if view.done_by[number] is None
    )
    return _divide(tuple(tasks), tuple([seat.backpack for seat in view.seats]), view.silent)


def _able(view: View, tiles: Tiles) -> tuple[int, ...]:
    able = everybody = tuple(range(len(view.seats)))
    for tile, spirit in view.guards:
        if tile in tiles:
            wearers = [n for n in everybody if spirit in view.seats[n].amulets]
            wearers = wearers or [n for n in everybody if None in view.seats[n].amulets]
            able = tuple([n for n in able if n in wearers or tile in view.seats[n].backpack])
    return able or everybody


def next_claim(view: View) -> Claim | None:
    """A companion says which task it is gathering, and lets go of one that another is further with."""
    if view.silent:
        return None
    companions = [n for n, seat in enumerate(view.seats) if seat.player not in (Player.HUMAN, Player.RANDOM)]
    before_the_silence = SpecialRule.SPEAKING_FORBIDDEN in view.rules
    # Those that have an owner come first, so that nobody takes a second task while another has none.
    for share in sorted(divide(view).shares, key=lambda share: share.owner is None):
        claimant = view.claims[share.task]
        if share.task in view.firm_claims:
            continue
        if share.owner in companions and share.owner != claimant:
            return Claim(share.owner, share.task, share.owner)
        if claimant is None:
            # This is the last chance to agree, so each takes one task and leaves the rest to the people.
            idle = [seat for seat in companions if seat not in view.claims and seat in share.able]
            if before_the_silence and share.owner is None and idle:
                return Claim(idle[0], share.task, idle[0])
        elif share.owner != claimant and not (before_the_silence and share.owner is None):
            return Claim(claimant, share.task, None)
    return None


@lru_cache(maxsize=16)
def _divide(tasks: tuple[_OpenTask, ...], backpacks: tuple[Tiles, ...], silent: bool) -> Division:
    packs = [list(backpack) for backpack in backpacks]
    owners = {
        task: (task.claimant, _take(task.tiles, packs[task.claimant]))
        for task in tasks
        if task.firm and task.claimant is not None
    }
    bids = sorted(
        (len(missing), -len(task.tiles), place, seat != task.claimant, seat)
        for seat, pack in enumerate(packs)
        for place, task in enumerate(tasks)
        if pack and seat in task.able and len(missing := _take(task.tiles, list(pack))) < len(task.tiles)
    )
    for _, _, place, _, seat in bids:
        task = tasks[place]
        if task not in owners and any(tile in packs[seat] for tile in task.tiles):
            owners[task] = seat, _take(task.tiles, packs[seat])

    for task in tasks:
        if task not in owners and len(task.able) == 1:
            owners[task] = task.able[0], _take(task.tiles, packs[task.able[0]])

    def share(task: _OpenTask) -> Share:
        if task not in owners:
            # With the backpacks covered, what was agreed is all that there is to go by.
            if silent and task.claimant is not None:
                return Share(
                    task.number, task.tiles, task.claimant, task.able, ((task.claimant, task.tiles),)
                )
            return Share(task.number, task.tiles, None, task.able)
        owner, lacking = owners[task]
        rivals = [
            (seat, missing)
            for seat, pack in enumerate(packs)
            if seat != owner
            and not task.firm
            and seat in task.able
            and len(missing := _take(task.tiles, list(pack))) <= len(lacking)
        ]
        return Share(task.number, task.tiles, owner, task.able, ((owner, lacking), *rivals))

    return Division(len(packs), tuple(map(share, tasks)))


def _take(needed: Sequence[Ingredient], pack: list[Ingredient]) -> Tiles:
    """Take what `pack` has of the needed tiles out of it, and say what is missing."""
    missing = []
    for tile in needed:
        if tile in pack:
            pack.remove(tile)
        else:
            missing.append(tile)
    return tuple(missing)

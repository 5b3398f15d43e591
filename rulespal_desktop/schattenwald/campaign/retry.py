"""Help after a loss: first one that fits the cause, then all at once, and more with each further loss."""

from collections import Counter
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.schattenwald.campaign.pack import Cause, Chapter, Help
from rulespal_desktop.schattenwald.campaign.progress import Progress
from rulespal_desktop.schattenwald.pieces import MAX_DROPS, Ingredient, SpecialRule, Spirit
from rulespal_desktop.schattenwald.setup import Setup, Task

_FITTING = {
    Cause.CARDS: (Help.INGREDIENT, Help.SHORTCUT, Help.DROP, Help.SAND),
    Cause.SPIRITS: (Help.DROP, Help.INGREDIENT, Help.SHORTCUT, Help.SAND),
    Cause.SAND: (Help.SAND, Help.DROP, Help.INGREDIENT, Help.SHORTCUT),
}
_LOSSES_FOR_ALL = 2
_STEPS_SKIPPED = 2
_SHORTEST_PATH = 2


class RetryHelp(Struct, frozen=True):
    """What the team takes. `ingredients` is each seat's choice, should it take those."""

    kinds: tuple[Help, ...] = ()
    ingredients: tuple[Ingredient, ...] = ()


class Offer(Struct, frozen=True):
    setup: Setup
    """As it would be played without help."""
    losses: int
    kinds: tuple[Help, ...]
    """The one that best fits the last loss comes first."""

    @property
    def together(self) -> bool:
        """Whether the team may take them all, and not just one."""
        return self.losses >= _LOSSES_FOR_ALL

    @property
    def suggestion(self) -> RetryHelp:
        kinds = self.kinds if self.together else self.kinds[:1]
        goal = self._shortened() if Help.SHORTCUT in kinds else self.setup
        return RetryHelp(kinds, _scarcest_tiles(goal))

    def toggled(self, choice: RetryHelp, kind: Help | None) -> RetryHelp:
        """The choice after pressing on `kind`. None stands for no help."""
        if kind is None or not self.together:
            return replace(choice, kinds=(kind,) if kind else ())
        return replace(choice, kinds=tuple(k for k in self.kinds if (k in choice.kinds) != (k is kind)))

    def granted(self, choice: RetryHelp) -> Setup:
        """The setup with as much of this choice as is on offer."""
        kinds = [kind for kind in self.kinds if kind in choice.kinds][: None if self.together else 1]
        setup = self._shortened() if Help.SHORTCUT in kinds else self.setup
        if Help.INGREDIENT in kinds:
            setup = replace(setup, starting_ingredients=choice.ingredients)
        if Help.DROP in kinds:
            setup = replace(setup, extra_drop=True, drops=(setup.drops or 0) + self._drops - 1)
        if Help.SAND in kinds:
            setup = replace(setup, hourglass_seconds=self._seconds)
        return replace(setup, helped=bool(kinds))

    def describe(self, kind: Help) -> Phrase:
        match kind:
            case Help.INGREDIENT:
                return translate("Retry", "Everyone starts with one ingredient of their choice.")
            case Help.DROP:
                return translate("Retry", "You start with %n more magic drop(s).", "", self._drops)
            case Help.SAND:
                about = translate("Retry", "The hourglass runs for {minutes}:{seconds} minutes.")
                return about.format(minutes=self._seconds // 60, seconds=f"{self._seconds % 60:02}")
            case Help.SHORTCUT:
                short = self._shortened()
                if steps := _path_length(self.setup) - _path_length(short):
                    return translate("Retry", "The path is %n step(s) shorter.", "", steps)
                tasks = len(self.setup.tasks) - len(short.tasks)
                return translate("Retry", "You have %n task(s) fewer.", "", tasks)

    @property
    def _more(self) -> int:
        return max(0, self.losses - _LOSSES_FOR_ALL)

    @property
    def _drops(self) -> int:
        return min(self.losses, MAX_DROPS - self.setup.starting_drops)

    @property
    def _seconds(self) -> int:
        """Half as much again for each loss."""
        return (self.setup.hourglass_seconds or 0) * (2 + self.losses) // 2

    def _shortened(self) -> Setup:
        setup = self.setup
        if length := _path_length(setup):
            kept = max(_SHORTEST_PATH, length - _STEPS_SKIPPED - max(0, self.losses - 1))
            spirits = setup.spirit_path
            # A spirit path keeps both its ends.
            spirits = (*spirits[:-1][: kept - 1], *spirits[-1:])
            return replace(setup, ingredient_path=setup.ingredient_path[:kept], spirit_path=spirits)
        return replace(setup, tasks=setup.tasks[: max(1, len(setup.tasks) - 1 - self._more)])


def offer_of(chapter: Chapter, progress: Progress, setup: Setup) -> Offer:
    return offer_after(
        chapter, setup, progress.losses_in_a_row(chapter), progress.tally(chapter.number).cause
    )


def offer_after(chapter: Chapter, setup: Setup, losses: int, cause: Cause | None) -> Offer:
    """What the red ending offers, as far as it can be used. A tile that no task could use becomes a drop."""
    if losses >= _LOSSES_FOR_ALL:
        named = set(Help)
    else:
        named = {Help.DROP if kind is Help.INGREDIENT and not setup.tasks else kind for kind in chapter.retry}
    usable = {
        Help.INGREDIENT: bool(setup.tasks),
        Help.DROP: setup.drops is not None and setup.starting_drops < MAX_DROPS,
        Help.SAND: setup.hourglass_seconds is not None,
        Help.SHORTCUT: (_path_length(setup) > _SHORTEST_PATH)
        if _path_length(setup)
        else len(setup.tasks) > 1,
    }
    kinds = (kind for kind in _FITTING[cause or Cause.CARDS] if losses and kind in named and usable[kind])
    return Offer(setup, losses, tuple(kinds))


def help_name(kind: Help) -> Phrase:
    return {
        Help.INGREDIENT: translate("Retry", "A tile each"),
        Help.DROP: translate("Retry", "Extra drop"),
        Help.SHORTCUT: translate("Retry", "Shortcut"),
        Help.SAND: translate("Retry", "More sand"),
    }[kind]


def _path_length(setup: Setup) -> int:
    return len(setup.ingredient_path or setup.spirit_path)


def _scarcest_tiles(setup: Setup) -> tuple[Ingredient, ...]:
    """For each seat, the scarcest tile of a task of its own that its amulets then let it finish."""
    if not setup.tasks:
        return ()
    guardians = setup.guardians
    needed = Counter(tile for task in setup.tasks for tile in task.ingredients)
    offered = Counter(tile for card in setup.cards for tile in card.ingredients)
    # Nobody can tell yet where a swap will take the amulets.
    hands = () if SpecialRule.AMULET_SWAP in setup.rules else setup.amulets
    begun: list[tuple[Task, Ingredient]] = []

    def merit(amulets: tuple[Spirit, ...], start: tuple[Task, Ingredient]) -> tuple[float, ...]:
        task, tile = start
        rest = Counter(task.ingredients) - Counter([tile])
        can_finish = all(guardians[each] in amulets for each in rest if each in guardians)
        # A rare tile comes to its amulet's wearer by itself, while every task competes for a common one.
        scarcity = needed[tile] / max(1, offered[tile]) / (2 if tile in guardians else 1)
        return can_finish, -sum(task is other for other, _ in begun), scarcity

    starts = [(task, tile) for task in setup.tasks for tile in task.ingredients]
    for amulets in hands or ((),) * setup.seats:
        begun.append(max(starts, key=partial(merit, amulets)))
        needed[begun[-1][1]] -= 1
    return tuple(tile for _, tile in begun)

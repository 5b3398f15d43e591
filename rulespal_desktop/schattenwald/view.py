"""All that a seat may know and do. A view holds no undrawn card, and no list of the chapter's cards."""

from enum import StrEnum

from msgspec import Struct

from rulespal_desktop.schattenwald.actions import Action, Glimpse, Pin
from rulespal_desktop.schattenwald.looking import glimpses_left, sight_of
from rulespal_desktop.schattenwald.pieces import Ingredient, Perk, Player, SpecialRule, Spirit
from rulespal_desktop.schattenwald.rules.apply import legal_actions
from rulespal_desktop.schattenwald.rules.checks import refusal_of
from rulespal_desktop.schattenwald.rules.turns import swap_cost
from rulespal_desktop.schattenwald.scene import Sight
from rulespal_desktop.schattenwald.setup import Card, Task
from rulespal_desktop.schattenwald.sight import OWL, Thing
from rulespal_desktop.schattenwald.special import units
from rulespal_desktop.schattenwald.special.owls import must_point
from rulespal_desktop.schattenwald.special.paths import Path, ways_ahead
from rulespal_desktop.schattenwald.special.seeing import helpers_look_freely
from rulespal_desktop.schattenwald.special.simultaneous import patience_ends
from rulespal_desktop.schattenwald.state import Hourglass, Note, Outcome, Peek, PeekKind, Report, State


class OwlCall(StrEnum):
    POINT = "point"
    """The call must point at the owl."""
    BLIND = "blind"
    """Any point will do, since the caller cannot see the card."""


class BoxView(Struct, frozen=True):
    number: int
    face: int
    frames: tuple[int, int, int]
    compartments: tuple[int, ...]
    """Where each of its cards stands, foremost first."""
    sight: Sight | None
    """None while it is closed to the viewer."""
    reports: tuple[Report, ...]
    glimpses_left: int
    earlier_holders: tuple[int, ...]


class SeatView(Struct, frozen=True):
    player: Player
    box: BoxView
    covered: bool
    """Then its backpack seems empty and its amulets lie face down."""
    backpack: tuple[Ingredient, ...]
    amulets: tuple[Spirit | None, ...]
    """None for one that lies face down."""
    owls: int
    offer: tuple[Ingredient, ...]
    may_complete: bool
    fitting_tasks: tuple[int, ...]
    """The tasks that it may complete right now."""
    swaps: int
    swap_cost: int

    @property
    def in_the_forest(self) -> bool:
        return self.may_complete or bool(self.offer)


class View(Struct, frozen=True, kw_only=True):
    """A person plays all human seats, so the view from one of those speaks for them all."""

    seat: int
    seats: tuple[SeatView, ...]
    turn: int | None
    strict_turns: bool
    outcome: Outcome | None
    actions: tuple[Action, ...]
    """What the viewer can do now, in the form that `legal_actions` gives."""
    tasks_at_stake: tuple[int, ...]
    """What the viewer could complete with the card just drawn, and would skip by moving on."""
    rules: tuple[SpecialRule, ...]
    tasks: tuple[Task, ...]
    done_by: tuple[int | None, ...]
    claims: tuple[int | None, ...]
    """For each task, the seat that is to gather it."""
    firm_claims: tuple[int, ...]
    """The tasks whose owner a person has named."""
    guards: tuple[tuple[Ingredient, Spirit], ...]
    """Only the wearer of that spirit's amulet can collect that ingredient."""
    path: Path
    """As printed on the page."""
    path_found: int
    path_reversed: bool
    ways_ahead: tuple[Path, ...]
    spirits: tuple[Spirit, ...]
    """The kinds that the amulets and the path show to be about."""
    owls_per_seat: int
    owl_call: OwlCall | None
    drops: int | None
    """None in a chapter without drops."""
    drops_spent: int
    hourglass: Hourglass | None
    clock: int
    discard: tuple[Card, ...]
    has_backpacks: bool
    helpers_look_freely: bool
    """Under Eyes Closed: a glimpse has no fixed angle, time or number."""
    restless: bool
    """Without turns: a seat that is left alone draws by itself."""
    silent: bool
    may_talk: bool
    """And so to pin notes: in the silence, only during a whisper."""
    peek: Peek | None
    perks_left: tuple[Perk, ...]

    @property
    def pinnable(self) -> tuple[Thing, ...]:
        return (*Ingredient, *self.spirits, *([OWL] if self.owls_per_seat else []))

    def pins(self, holder: int) -> tuple[Note, ...]:
        """The person's own notes on this box."""
        reports = self.seats[holder].box.reports
        return next((r.notes for r in reports if self.seats[r.author].player is Player.HUMAN), ())

    def pinning(self, holder: int, note: Note) -> Pin:
        """The action that puts this note on the box, or takes it off if it is there."""
        pins = self.pins(holder)
        others = tuple(pin for pin in pins if pin.symbol != note.symbol)
        return Pin(self.seat, holder, others if note in pins else (*others, note))


def view(state: State, seat: int) -> View:
    setup, numbers = state.setup, range(len(state.seats))
    own = [n for n in numbers if state.seats[n].is_human] if state.seats[seat].is_human else [seat]
    seats = tuple([_seat_view(state, seat, number) for number in numbers])
    owls, spirits = setup.owls_per_seat, set(setup.spirit_path).union(*setup.amulets)
    owners = {claim.task: claim.owner for claim in state.claims}
    return View(
        seat=seat,
        seats=seats,
        turn=state.turn,
        strict_turns=setup.strict_turns,
        outcome=state.outcome,
        actions=legal_actions(state, own) + _glimpse_to_help(state, own),
        tasks_at_stake=_tasks_at_stake(state, [n for n in own if not seats[n].covered]),
        rules=setup.rules,
        tasks=setup.tasks,
        done_by=state.done_by,
        guards=setup.guards,
        claims=tuple(map(owners.get, range(len(setup.tasks)))),
        firm_claims=tuple([claim.task for claim in state.claims if claim.by_person]),
        path=setup.ingredient_path or setup.spirit_path,
        path_found=state.path_found,
        path_reversed=state.path_reversed,
        ways_ahead=ways_ahead(state),
        spirits=tuple([spirit for spirit in Spirit if spirit in spirits]),
        owls_per_seat=owls,
        owl_call=(OwlCall.POINT if must_point(setup) else OwlCall.BLIND) if owls else None,
        drops=None if setup.drops is None else state.drops,
        drops_spent=setup.starting_drops - state.drops,
        hourglass=state.hourglass,
        clock=state.clock,
        discard=tuple([setup.cards[number] for number in state.discard]),
        has_backpacks=SpecialRule.NO_BACKPACKS not in setup.rules,
        helpers_look_freely=helpers_look_freely(state),
        restless=bool(patience_ends(state, ())),
        silent=state.silent,
        may_talk=state.may_talk,
        peek=state.peek,
        perks_left=state.perks_left,
    )


def _seat_view(state: State, viewer: int, number: int) -> SeatView:
    seat, box = state.seats[number], state.seats[number].box
    covered = not state.outcome and any(
        rule.covers(state, viewer, number) for rule in units(state.setup.rules)
    )
    return SeatView(
        player=seat.player,
        box=BoxView(
            number=box.number,
            face=box.face,
            frames=box.frames,
            compartments=tuple([card.compartment for card in box.cards]),
            sight=sight_of(state, viewer, number),
            reports=box.reports,
            glimpses_left=glimpses_left(state, number),
            earlier_holders=box.earlier_holders,
        ),
        covered=covered,
        backpack=() if covered else seat.backpack,
        amulets=(None,) * len(seat.amulets) if covered else _amulets(state, viewer, number),
        owls=len(seat.owls),
        offer=seat.offer,
        may_complete=seat.may_complete,
        fitting_tasks=state.tasks_fitting(seat.backpack) if seat.may_complete and not covered else (),
        swaps=seat.swaps,
        swap_cost=swap_cost(state, number) if state.silent else 0,
    )


def _amulets(state: State, viewer: int, number: int) -> tuple[Spirit | None, ...]:
    seat, peek = state.seats[number], state.peek
    shown = state.outcome or (peek and peek.kind is PeekKind.AMULETS)
    if not state.face_down or shown or (viewer == number and not seat.is_human):
        return seat.amulets
    return tuple([None if amulet in state.face_down else amulet for amulet in seat.amulets])


def _glimpse_to_help(state: State, own: list[int]) -> tuple[Action, ...]:
    """The helpers say when they are ready to look into another's box."""
    turn = state.turn
    if turn is None or turn in own or not glimpses_left(state, turn):
        return ()
    return () if refusal_of(state, Glimpse(turn)) else (Glimpse(turn),)


def _tasks_at_stake(state: State, own: list[int]) -> tuple[int, ...]:
    tasks: set[int] = set()
    for seat in (state.seats[number] for number in own):
        if seat.may_complete:
            tasks.update(state.tasks_fitting(seat.backpack))
        for ingredient in seat.offer:
            tasks.update(state.tasks_fitting((*seat.backpack, ingredient)))
    return tuple(sorted(tasks))

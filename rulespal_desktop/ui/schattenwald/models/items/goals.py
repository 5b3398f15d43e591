"""What the chapter asks for: tasks, a path or owls."""

from collections import Counter
from dataclasses import dataclass

from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.schattenwald.pieces import Animal, Spirit
from rulespal_desktop.schattenwald.setup import Task
from rulespal_desktop.schattenwald.words.mentions import mention
from rulespal_desktop.schattenwald.words.names import name_of
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.schattenwald import pictures
from rulespal_desktop.ui.schattenwald.models.session import Session


@dataclass(frozen=True)
class Share:
    """How many of a task's tiles one seat has."""

    seat: int
    portrait: str
    have: int
    claimed: bool


@dataclass(frozen=True)
class TaskRow:
    name: str
    number: int
    task: Task
    done: bool
    shares: tuple[Share, ...]
    guardians: tuple[Spirit | None, ...]
    """For each ingredient, the spirit on whose cards alone it is found."""


@dataclass(frozen=True)
class GoalProgress:
    heading: str
    share: float
    helped: tuple[Animal, ...]


@dataclass(frozen=True)
class StepRow:
    name: str
    number: int
    art: str
    found: bool
    next: bool


def task_rows(session: Session) -> list[TaskRow]:
    view, guardians, rows = session.view, session.guardians, []
    for number, task in enumerate(view.tasks):
        done = view.done_by[number] is not None
        words = (
            translate("Goals", "{animal}: done") if done else translate("Goals", "{animal} needs: {things}")
        )
        name = say(words.format(animal=name_of(task.animal), things=tuple(map(name_of, task.ingredients))))
        shares = () if done else _shares(session, number)
        needed = len(task.ingredients)
        said = (
            say(_in_words(each).format(name=session.names[each.seat], have=each.have, all=needed))
            for each in shares
        )
        rare = translate("Goals", "{thing}: only on cards that hide {spirit}")
        guarded = (
            say(rare.format(thing=name_of(tile), spirit=mention(guardians[tile])))
            for tile in dict.fromkeys(task.ingredients)
            if tile in guardians and not done
        )
        rows.append(
            TaskRow(
                ". ".join([name, *guarded, *said]),
                number,
                task,
                done,
                shares,
                tuple(map(guardians.get, task.ingredients)),
            )
        )
    return rows


def _shares(session: Session, task: int) -> tuple[Share, ...]:
    """Whoever has claimed it first, and then whoever has most."""
    view = session.view
    wanted, owner = Counter(view.tasks[task].ingredients), view.claims[task]
    counts = ((Counter(seat.backpack) & wanted).total() for seat in view.seats)
    shares = (Share(seat, session.portraits[seat], have, seat == owner) for seat, have in enumerate(counts))
    involved = (share for share in shares if share.have or share.claimed)
    return tuple(sorted(involved, key=lambda share: (not share.claimed, -share.have)))


def _in_words(share: Share) -> Phrase:
    if share.claimed:
        return translate("Goals", "{name} is gathering this, and has {have} of {all}")
    return translate("Goals", "{name} has {have} of {all}")


def step_rows(session: Session) -> list[StepRow]:
    view = session.view
    last, rows = len(view.path) - 1, []
    for number, thing in enumerate(view.path):
        walked = last - number if view.path_reversed else number
        either_end = len(view.ways_ahead) > 1 and number == last
        found, is_next = walked < view.path_found, walked == view.path_found or either_end
        if session.unlaid:
            is_next = number == session.unlaid.step
            found = found and not is_next
        words = translate("Goals", "Step {number}: {thing}")
        if found:
            words = translate("Goals", "Step {number}: {thing}, found")
        elif is_next:
            words = translate("Goals", "Step {number}: {thing}, needed now")
        name = say(words.format(number=number + 1, thing=name_of(thing)))
        rows.append(StepRow(name, number, pictures.of(thing), found, is_next))
    return rows


def goal_progress(session: Session) -> GoalProgress:
    view = session.view
    done = (
        len(view.tasks) - view.done_by.count(None) + view.path_found + sum(seat.owls for seat in view.seats)
    )
    wanted = len(view.tasks) + len(view.path) + view.owls_per_seat * len(view.seats)
    helped = (task.animal for task, seat in zip(view.tasks, view.done_by, strict=True) if seat is not None)
    return GoalProgress(_heading(session), done / max(1, wanted), tuple(helped))


def _heading(session: Session) -> str:
    view = session.view
    if view.tasks:
        done = len(view.tasks) - view.done_by.count(None)
        return say(translate("Goals", "Tasks: {done} of {all} done").format(done=done, all=len(view.tasks)))
    words = translate("Goals", "The path: {done} of {all} found").format(
        done=view.path_found, all=len(view.path)
    )
    return say(words if view.path else translate("Goals", "Find the owls"))

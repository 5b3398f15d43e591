"""What the chapter asks for: tasks, a path or owls."""

from dataclasses import dataclass

from rulespal_desktop.i18n import translate
from rulespal_desktop.schattenwald.setup import Task
from rulespal_desktop.schattenwald.words.names import name_of
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.schattenwald import pictures
from rulespal_desktop.ui.schattenwald.models.session import Session


@dataclass(frozen=True)
class TaskRow:
    name: str
    number: int
    task: Task
    done: bool


@dataclass(frozen=True)
class StepRow:
    name: str
    art: str
    found: bool
    next: bool


def task_rows(session: Session) -> list[TaskRow]:
    view, rows = session.view, []
    for number, task in enumerate(view.tasks):
        done = view.done_by[number] is not None
        words = (
            translate("Goals", "{animal}: done") if done else translate("Goals", "{animal} needs: {things}")
        )
        name = say(words.format(animal=name_of(task.animal), things=tuple(map(name_of, task.ingredients))))
        rows.append(TaskRow(name, number, task, done))
    return rows


def step_rows(session: Session) -> list[StepRow]:
    view = session.view
    last, rows = len(view.path) - 1, []
    for number, thing in enumerate(view.path):
        walked = last - number if view.path_reversed else number
        either_end = len(view.ways_ahead) > 1 and number == last
        found, is_next = walked < view.path_found, walked == view.path_found or either_end
        words = translate("Goals", "Step {number}: {thing}")
        if found:
            words = translate("Goals", "Step {number}: {thing}, found")
        elif is_next:
            words = translate("Goals", "Step {number}: {thing}, needed now")
        name = say(words.format(number=number + 1, thing=name_of(thing)))
        rows.append(StepRow(name, pictures.of(thing), found, is_next))
    return rows


def goal_heading(session: Session) -> str:
    view = session.view
    if view.tasks:
        done = len(view.tasks) - view.done_by.count(None)
        return say(translate("Goals", "Tasks: {done} of {all} done").format(done=done, all=len(view.tasks)))
    words = translate("Goals", "The path: {done} of {all} found").format(
        done=view.path_found, all=len(view.path)
    )
    return say(words if view.path else translate("Goals", "Find the owls"))

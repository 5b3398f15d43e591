"""A person at the Schattenwald table of the real process, with a real mouse."""

import msgspec
from support.waiting import eventually

from rulespal_desktop.schattenwald import actions
from rulespal_desktop.schattenwald.rules.apply import apply
from rulespal_desktop.schattenwald.solver.search import solve
from rulespal_desktop.schattenwald.state import State

TABLE = "window().page.table"


def state_shown(desktop):
    text = desktop.ask(f"__import__('msgspec').json.encode({TABLE}.session.game.state).decode()")
    return msgspec.json.decode(text, type=State)


def tile(desktop, rack, ingredient):
    pieces = f"(p for p in {TABLE}.view.{rack}.pieces if p.load and p.load.ingredient == '{ingredient}')"
    return desktop.wait_for(f"on_screen(next({pieces}, None))")


def tab(desktop, holder):
    box = f"{TABLE}.view.box_area.box_of({holder})"
    return desktop.wait_for(f"{box} and on_screen({box}, {box}.tab_rect().center().toPoint().toTuple())")


def play_by_naming_seats(desktop, before_a_card=lambda holder: None):
    """Follows a winning line without its swaps and stand-stills. Returns the gestures for each card."""
    state, gestures, holder = state_shown(desktop), [], None
    for action in solve(state).line:
        before, (state, _) = state, apply(state, action)
        match action:
            case actions.StandStill():
                continue
            case actions.Swap(other=holder):
                continue
            case actions.Draw(seat=seat):
                holder = seat if holder is None else holder
                before_a_card(holder)
                gestures.append(0)
                desktop.drag(tab(desktop, holder), f"seat-{seat + 1}", steps=3)
                holder = None
            case actions.Collect(seat=seat, ingredient=ingredient):
                desktop.drag(tile(desktop, "card.tiles", ingredient), f"backpack-{seat + 1}", steps=2)
            case actions.Complete(seat=seat, task=task):
                source = tile(desktop, f"seats[{seat}].backpack", before.setup.tasks[task].ingredients[0])
                desktop.drag(
                    source, desktop.ask(f"on_screen({TABLE}.view.page.tasks.pieces[{task}])"), steps=2
                )
            case actions.EndTurn():
                desktop.click("end-turn")
        gestures[-1] += 1
        eventually(lambda expected=state: state_shown(desktop).seats == expected.seats)
    return gestures

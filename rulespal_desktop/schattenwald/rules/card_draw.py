"""Going into the forest. A card is revealed, then come the hourglass, the spirit, and what the card gives."""

from rulespal_desktop.schattenwald import events
from rulespal_desktop.schattenwald.actions import Draw
from rulespal_desktop.schattenwald.looking import scene_in
from rulespal_desktop.schattenwald.pieces import Spirit
from rulespal_desktop.schattenwald.rules.step import Step
from rulespal_desktop.schattenwald.special import units
from rulespal_desktop.schattenwald.state import Box


def draw_card(step: Step, draw: Draw) -> None:
    box = step.state.seats[draw.seat].box
    scene = scene_in(step.state, box)
    card = scene.card
    step.change_seat(draw.seat, box=Box(box.number, box.frames, box.cards[1:]), swaps=0)
    step.change(discard=(*step.state.discard, box.cards[0].number))
    step.tell(events.CardDrawn(draw.seat, card, scene))

    if card.hourglass:
        _check_the_sand(step)
    if step.state.outcome:
        return
    startled = card.spirit is not None and not _ward_off(step, draw.seat, card.spirit)
    if step.state.outcome:
        return

    rules = units(step.state.setup.rules)
    for rule in rules:
        rule.after_draw(step, draw, scene, startled)
    if not any(rule.claim(step, draw, scene, startled) for rule in rules) and not startled:
        offer = tuple([tile for tile in dict.fromkeys(card.ingredients) if step.state.supply(tile)])
        step.change_seat(draw.seat, offer=offer)


def _check_the_sand(step: Step) -> None:
    hourglass, now = step.state.hourglass, step.state.clock
    if hourglass is None:
        return
    penalty = hourglass.penalty(now)
    step.tell(events.SandChecked(not penalty))
    if not penalty:
        return
    step.pay(penalty, events.Debt.SAND_RAN_OUT)
    if not step.state.outcome:
        step.change(hourglass=hourglass.flipped(now))
        step.tell(events.HourglassFlipped(None))


def _ward_off(step: Step, seat: int, spirit: Spirit) -> bool:
    if spirit in step.state.seats[seat].amulets:
        step.tell(events.WardedOff(seat, spirit))
        return True
    step.tell(events.Startled(seat, spirit))
    step.pay(1, events.Debt.SPIRIT)
    return False

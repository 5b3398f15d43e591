"""One recorded game a chapter, as text: a change to the rules shows up as a diff.

After a deliberate change to the rules, the deal or the campaign, record them anew:

    python tests/support/playthroughs.py
"""

from pathlib import Path

from rulespal_desktop.schattenwald import actions
from rulespal_desktop.schattenwald.bots.simulation import simulate
from rulespal_desktop.schattenwald.campaign.loading import bundled_pack
from rulespal_desktop.schattenwald.game import Game
from rulespal_desktop.schattenwald.looking import scene_in
from rulespal_desktop.schattenwald.pieces import Ingredient, Player
from rulespal_desktop.schattenwald.sight import OWL
from rulespal_desktop.schattenwald.words.log import describe

FOLDER = Path(__file__).parents[1] / "schattenwald" / "playthroughs"
NAMES = ("Ada", "Bo", "Cem", "Dot")
VERBS = {
    "stand": actions.StandStill,
    "swap": actions.Swap,
    "draw": actions.Draw,
    "collect": actions.Collect,
    "complete": actions.Complete,
    "end": actions.EndTurn,
    "flip": actions.FlipHourglass,
    "glimpse": actions.Glimpse,
}


def path_of(chapter):
    return FOLDER / f"chapter-{chapter:02}.txt"


def written(game, seed):
    """The deal, then each move after ">" with its time and what came of it."""
    state, setup = game.opening, game.setup
    lines = [f"chapter {game.chapter} seats {setup.seats} seed {seed}", ""]
    lines += [f"rule: {rule}" for rule in setup.rules]
    lines += [
        f"task {n}: {task.animal} needs {' '.join(task.ingredients)}" for n, task in enumerate(setup.tasks)
    ]
    lines += [f"path: {' '.join(path)}" for path in (setup.ingredient_path, setup.spirit_path) if path]
    lines += [f"drops: {state.drops}", ""]
    for name, seat in zip(NAMES, state.seats, strict=False):
        lines.append(f"{name} has the amulets: {' '.join(seat.amulets) or 'none'}")
        lines += [f"  {_card(setup.cards[boxed.number], boxed.compartment)}" for boxed in seat.box.cards]
    lines.append("")
    for action, _, events in game.replay():
        # What companions say depends on the art, and changes nothing.
        if not isinstance(action, actions.Pin | actions.Claim | actions.LookAway):
            told = " ".join(line.to("en") for event in events if (line := describe(event, NAMES)))
            lines.append(f"> {action.at / 1000:7.3f} {_move(action):<25} | {told}")
    return "\n".join(lines) + "\n"


def replayed(text):
    """Deal and play by the first line and the moves alone, and write the game down again."""
    first, *lines = text.splitlines()
    chapter, seats, seed = map(int, first.split()[1::2])
    game = Game.start(
        bundled_pack().chapter(chapter).setup(seats), [Player.CAREFUL] * seats, seed, chapter=chapter
    )
    for line in lines:
        if line.startswith(">"):
            game, _ = game.play(_action(game.state, *line[1:].partition("|")[0].split()))
    return game, written(game, seed)


def _card(card, compartment):
    words = [*card.ingredients, card.spirit, card.owl and "owl", card.hourglass and "hourglass"]
    return f"{('front', 'middle', 'back')[compartment]:<7}{' '.join(filter(None, words))}"


def _move(action):
    verb = next(verb for verb, kind in VERBS.items() if isinstance(action, kind))
    match action:
        case actions.Swap(other=other):
            verb += f" {NAMES[other]}"
        case actions.Collect(ingredient=detail) | actions.Complete(task=detail):
            verb += f" {detail}"
        case actions.Draw(owl_at=(_, _)):
            verb += " owl"
    return f"{NAMES[action.seat]} {verb}"


def _action(state, seconds, name, verb, *details):
    seat = NAMES.index(name)
    arguments = [_argument(state, seat, detail) for detail in details]
    return VERBS[verb](seat, *arguments, at=round(float(seconds) * 1000))


def _argument(state, seat, word):
    if word == "owl":
        spot = next(spot for spot in scene_in(state, state.seats[seat].box).spots if spot.what is OWL)
        return float(spot.x), float(spot.y)
    return NAMES.index(word) if word in NAMES else int(word) if word.isdecimal() else Ingredient(word)


if __name__ == "__main__":
    for each in bundled_pack().chapters:
        count = 2 + each.number % 3
        played = simulate(each.setup(count), [Player.CAREFUL] * count, each.number, each.number)
        path_of(each.number).write_text(written(played, each.number), "utf-8", newline="\n")

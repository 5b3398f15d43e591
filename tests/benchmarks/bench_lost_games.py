"""How soon the open cards prove a lost chapter, and what asking costs after each move.

python tests/benchmarks/bench_lost_games.py
"""

import time
from statistics import median

from rulespal_desktop.schattenwald.bots.simulation import simulate
from rulespal_desktop.schattenwald.campaign.loading import bundled_pack
from rulespal_desktop.schattenwald.pieces import Player
from rulespal_desktop.schattenwald.solver.review import turning_point
from rulespal_desktop.schattenwald.solver.shortage import shortage
from rulespal_desktop.schattenwald.state import Outcome


def main():
    costs, unaware, aware = [], [], []
    for chapter in bundled_pack().chapters:
        for seats in (2, 3, 4):
            game = simulate(chapter.setup(seats), [Player.CAREFUL] * seats, seed=seats)
            left_at_proof = None
            for _, state, _ in game.replay():
                start = time.process_time()
                proof = None if state.outcome else shortage(state)
                costs.append(time.process_time() - start)
                if proof and left_at_proof is None:
                    left_at_proof = state.cards_left
            assert not (left_at_proof is not None and game.outcome is Outcome.WON)
            if game.outcome is Outcome.OUT_OF_CARDS and (point := turning_point(game)):
                left = len(game.setup.cards) - point.cards_drawn
                unaware.append(left)
                aware.append(left - (left_at_proof or 0))
    print(f"{len(aware)} games lost for lack of cards. Cards drawn after no win was left, median and most:")
    print(
        f"  to the last card {median(unaware)}, {max(unaware)}; to the notice {median(aware)}, {max(aware)}"
    )
    print(f"CPU ms a move: median {1000 * median(costs):.2f}, most {1000 * max(costs):.1f}")


if __name__ == "__main__":
    main()

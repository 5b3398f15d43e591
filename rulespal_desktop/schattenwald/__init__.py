"""Schattenwald without a window: its pieces, rules, campaign, solver and companions.

`deal` turns a `Setup` into a `State`, `apply` is the only way to change one, and `view` and `look`
say what a seat may know of it. `game.Game` keeps the actions, for undo and replays.
"""

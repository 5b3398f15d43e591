"""Köttel-Alarm without a window.

`apply` is the one way a game changes. The physics of `meadow` decides nothing: what it finds enters the
rules as actions, so a log can be checked without simulating again. `match` runs both on one clock, for the
window and for `simulation` alike. A `terrain` is a meadow as data.
Only `meadow`, `match`, `simulation` and what they use import pymunk.
"""

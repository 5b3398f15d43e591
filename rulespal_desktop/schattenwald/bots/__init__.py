"""Companions and hints.

`companions` gets only `Senses`: views and looks, never a game or its state. `eyes` turns looks into
fallible notes, `weighing` says what a card is worth to each seat, `choosing` picks a move, and `talk` puts
it into words.
"""

"""Companions and hints.

`companions` gets only `Senses`: views and looks, never a game or its state. `eyes` turns looks into
fallible notes, `dividing` shares the tasks out, `weighing` says what a card is worth to each seat, and
`choosing` picks a move. `talk` puts it into a companion's words, and `clues` into a hint's three steps.
"""

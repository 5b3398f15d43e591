"""Companions and hints.

Only `companions` holds a `State`, and hands on nothing of it but views and looks. `eyes` turns looks into
fallible notes, `weighing` says what a card is worth to each seat, `choosing` picks a move, and `talk` puts
it into words.
"""

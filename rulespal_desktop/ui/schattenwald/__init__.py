"""Schattenwald in the window: the adventure book, the table and the forest box.

`screen` leads from the book to the table and back, and `adventure` keeps the profile's record for both.
`pictures`, `paint`, `look` and `binding` are what the two have in common to draw with.
"""

"""Köttel-Alarm in the window.

`models` runs and saves the match and reads the person's gestures, without widgets. `match_view` shows it:
each frame, `meadow.scene` turns the match into sprites, and `meadow.view` repaints those that differ.
`narrator` tells it to those who listen, and `screen` holds the `signs` up in front.
"""

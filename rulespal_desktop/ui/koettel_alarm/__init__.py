"""Köttel-Alarm in the window.

`screen` puts the parts together and `table` runs a match at them. Each frame, `scene` turns the match into a
list of sprites, and `meadow_view` repaints those that differ from the last frame's.
"""

"""The forest box on screen: a paper theatre that tilts.

`view.ForestBoxView` shows a `scene.BoxScene` and reports gestures. `pictures` draws a box or a
card's front into a pixmap, for the table's animations.
"""

"""Everything Qt. Widgets show models and decide nothing: the rules live in the packages below.

`shell` is the window, `kit` what all screens share, and each other package one feature.
"""

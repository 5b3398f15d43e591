"""Whether a position can still be won by a team that sees every card and takes no time.

Standing still and swapping are free, so any seat can draw any box's foremost card. `planning` therefore
only has to match cards to needs; `search` plays a plan through the real rules, and branches where that fails.
"""

"""Searching from the window: the field, the hits, and the thread that finds them."""

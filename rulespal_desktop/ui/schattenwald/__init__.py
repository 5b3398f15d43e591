"""Schattenwald in the window: the adventure book, the table and the forest box."""

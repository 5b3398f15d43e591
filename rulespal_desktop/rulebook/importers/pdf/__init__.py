"""Reads a PDF in three steps: `fragments` of text, `layout` into reading order, then `structure`."""

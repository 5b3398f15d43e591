"""Bots at the fork, and whole games of them."""

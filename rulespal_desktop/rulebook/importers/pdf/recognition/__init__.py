"""Reads text out of pictures."""

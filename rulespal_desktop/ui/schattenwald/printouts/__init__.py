"""Schattenwald on paper."""

"""Köttel-Alarm on paper."""

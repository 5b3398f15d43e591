"""What every screen shares: art, type, motion, sound, language, dialogs and background tasks."""

FINGER = 44
"""The smallest target for a finger, in logical pixels."""

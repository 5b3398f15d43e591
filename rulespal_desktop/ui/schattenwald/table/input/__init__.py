"""From the mouse and the keys to the interaction."""

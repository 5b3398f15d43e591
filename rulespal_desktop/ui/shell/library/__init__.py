"""The start screen: the games, the imported rulebooks, and who is playing."""

"""Motion that follows the events. The game never waits for it."""

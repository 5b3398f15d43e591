"""From the command to the first paint, and back out: the loop, the one instance, and the collector."""

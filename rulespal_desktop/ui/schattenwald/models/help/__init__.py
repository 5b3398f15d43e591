"""What the table offers when a team is stuck: hints, and an end to a lost chapter."""

"""What helps a child at the table: lessons, the pointing hand and the voice."""

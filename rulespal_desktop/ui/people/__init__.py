"""The roster, a person's page, and seating by portraits: shared by the shell and the games."""
